"""Database URLs as hosting providers write them."""

import shutil
import sqlite3
import ssl
from types import SimpleNamespace

import pytest

from app.errors import SetupError
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from scripts.harness.postgres import Postgres, free_port
from scripts.harness.proxies import certificate


@pytest.fixture(scope="module")
def with_tls():
    with Postgres() as postgres:
        certificate(postgres.folder, "localhost")
        if postgres.as_owner:
            shutil.chown(postgres.folder / "privkey.pem", "postgres")
        for setting, value in (
            ("ssl_cert_file", "../fullchain.pem"),
            ("ssl_key_file", "../privkey.pem"),
            ("ssl", "on"),
        ):
            postgres.sql(f"ALTER SYSTEM SET {setting} = '{value}'")
        postgres.sql("CREATE USER owner SUPERUSER PASSWORD 'p@ss/w?rd x'")
        rules = postgres.folder / "data" / "pg_hba.conf"
        rules.write_text(f"host all owner all scram-sha-256\n{rules.read_text()}")
        postgres.crash()
        postgres.start()
        yield postgres


@pytest.fixture(autouse=True)
def no_roots_are_named(monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "")
    monkeypatch.delenv("SSL_CERT_FILE")


async def is_encrypted(url):
    async with Database(url) as database:
        await migrate(database)
        return (await database.run_directly("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"))[0][0]


@pytest.mark.parametrize(
    "rest",
    [
        "{here}/postgres?sslmode=prefer&channel_binding=prefer",
        "{here}/postgres?connect_timeout=10&keepalives=1&keepalives_idle=30&gssencmode=disable",
        "{here}/postgres?ssl=true",
        "{here}/postgres?sslrootcert=system&sslmode=verify-full",
        "{here}/postgres?sslmode=require&channel_binding=require",
        "{here}/postgres?options=-c%20statement_timeout%3D9000&application_name=mine",
        "127.0.0.1:{unused},{here}/postgres?target_session_attrs=read-write",
    ],
)
async def test_what_libpq_accepts_works(with_tls, monkeypatch, rest):
    own_roots = SimpleNamespace(cafile=str(with_tls.folder / "fullchain.pem"))
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: own_roots)
    rest = rest.format(here=f"localhost:{with_tls.port}", unused=free_port())
    assert await is_encrypted(f"postgres://owner:p%40ss%2Fw?rd x@{rest}")


@pytest.mark.parametrize(
    ("option", "named"),
    [
        ("sslrootcert=system", "certificate"),
        ("sslmode=verify-full&sslrootcert=system", "certificate"),
        ("sslmode=require&sslrootcert=system", "weak sslmode"),
        ("sslmode=verify-full", "certificate"),
        ("ssl=verify-full", '"ssl"'),
        ("sslmode=verify-full&ssl=true", "Keep only sslmode"),
        ("pgbouncer=true", '"pgbouncer"'),
        ("channel_binding=require", "channel binding"),
        ("gssencmode=require", "GSSAPI|gssencmode"),
        ("require_auth=scram-sha-256", "scram-sha-256"),
        ("client_encoding=latin1", "client_encoding"),
        ("sslmode=always", "sslmode"),
    ],
)
async def test_what_cannot_be_honoured_safely_is_named(with_tls, option, named):
    with pytest.raises(SetupError, match=named):
        await is_encrypted(f"postgres://postgres@localhost:{with_tls.port}/postgres?{option}")


async def test_a_connection_that_was_dropped_while_idle_is_made_again_before_it_is_used(postgres):
    async with Database(postgres.new_database()) as database:
        ((pid,),) = await database.run_directly("SELECT pg_backend_pid()")
        postgres.sql(f"SELECT pg_terminate_backend({pid}, 5000)")
        assert await database.run_directly("SELECT 1") == [(1,)]


async def test_ssl_true_never_falls_back_to_plain_text(postgres):
    with pytest.raises(SetupError, match="SSL"):
        await is_encrypted(f"{postgres.new_database()}?ssl=true")


@pytest.mark.parametrize(
    ("url", "place"),
    [
        ("postgresql://me:a%2Fb#c@db:5432/x", "postgresql://me@db:5432/x"),
        (" POSTGRES://db:5432/x?user=me@corp&password=a\n", "postgresql://me@corp@db:5432/x"),
        ("postgresql+asyncpg:///dorehami", "postgresql:///dorehami"),
    ],
)
def test_a_password_is_never_shown(url, place):
    assert Database(url).place == place


@pytest.mark.parametrize("password", ["a/hunter2", "12/hunter2", "a@hunter2", "hunter2%", "hunter2%ff"])
def test_a_password_that_libpq_would_misread_is_explained_and_not_shown(password):
    with pytest.raises(SetupError, match="In a password, write") as refused:
        Database(f"postgresql://me:{password}@db:5432/x")
    assert "hunter2" not in str(refused.value)


async def test_a_database_that_cannot_hold_persian_is_named(postgres):
    postgres.sql("CREATE DATABASE western ENCODING LATIN1 TEMPLATE template0")
    with pytest.raises(SetupError, match="LATIN1"):
        await is_encrypted(f"postgresql://postgres@127.0.0.1:{postgres.port}/western")


def test_an_old_sqlite_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"needs 3\.35"):
        Database(f"sqlite:///{tmp_path}/site.db")

"""Database URLs as hosting providers write them."""

import shutil
import sqlite3
from urllib.parse import urlsplit

import pytest

from app.errors import SetupError
from app.store.addresses import address_in
from app.store.database import Database
from app.store.migrate import migrate
from tests.support.postgres import Postgres, free_port
from tests.support.proxies import certificate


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
        postgres.crash()
        postgres.start()
        yield postgres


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
    monkeypatch.setenv("SSL_CERT_FILE", str(with_tls.folder / "fullchain.pem"))
    rest = rest.format(here=f"localhost:{with_tls.port}", unused=free_port())
    assert await is_encrypted(f"postgres://postgres:p%40ss/w?rd@{rest}")


@pytest.mark.parametrize(
    ("option", "named"),
    [
        ("sslrootcert=system", "certificate"),
        ("channel_binding=require", "channel_binding"),
        ("gssencmode=require", "gssencmode"),
        ("require_auth=scram-sha-256", "require_auth"),
        ("sslmode=always", "sslmode"),
    ],
)
async def test_what_cannot_be_honoured_safely_is_named(with_tls, option, named):
    with pytest.raises(SetupError, match=named):
        await is_encrypted(f"postgres://postgres@localhost:{with_tls.port}/postgres?{option}")


async def test_ssl_true_never_falls_back_to_plain_text(postgres):
    with pytest.raises(SetupError, match="SSL"):
        await is_encrypted(f"{postgres.new_database()}?ssl=true")


@pytest.mark.parametrize(
    ("url", "password", "place"),
    [
        ("postgresql://me:a/b#c@db:5432/x", "a%2Fb%23c", "postgresql://me@db:5432/x"),
        ("postgresql://me:12/b@db/x", "12%2Fb", "postgresql://me@db/x"),
        ("postgresql+asyncpg://db:5432/x?user=me@corp&password=a", None, "postgresql://db:5432/x"),
        ("postgresql:///dorehami", None, "postgresql:///dorehami"),
    ],
)
def test_a_password_is_read_whole_and_never_shown(url, password, place):
    address = address_in(url)
    assert (urlsplit(address.url).password, address.place) == (password, place)


def test_an_old_sqlite_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"needs 3\.35"):
        address_in(f"sqlite:///{tmp_path}/site.db")

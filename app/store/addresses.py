"""What DATABASE_URL names: a SQLite file, or a Postgres in libpq's own form."""

import re
import sqlite3
import ssl
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from app.errors import SetupError

MALFORMED = "DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:PORT/NAME or sqlite:///PATH."
# For RETURNING.
_OLDEST_SQLITE = (3, 35)
# asyncpg reads the rest of the URL. It would hand these to the server, which knows none of them. They only tune a
# connection, and our own time limits do that job. Any other that asyncpg lacks is refused by the server, by name.
_TUNING = (
    *("connect_timeout", "tcp_user_timeout", "keepalives", "keepalives_idle", "keepalives_interval"),
    *("keepalives_count", "load_balance_hosts", "fallback_application_name", "client_encoding"),
    *("sslcompression", "sslsni", "channel_binding"),
)
_LOGIN = re.compile(r"([^:/?@]*(:(?!\d+[/,?][^@]*=)[^@]*)?)@")
_DEMANDS_NOTHING = {("gssencmode", "disable"), ("gssencmode", "prefer"), ("sslcertmode", "allow"), ("ssl", "false")}


@dataclass(frozen=True)
class PostgresAddress:
    url: str
    place: str
    """With no password."""
    tls: ssl.SSLContext | None
    connect_seconds: int | None


def address_in(url: str) -> PostgresAddress | Path:
    scheme, _, rest = url.strip().partition("://")
    try:
        if scheme.partition("+")[0].lower() in ("postgres", "postgresql"):
            return _postgres(rest)
        if scheme.partition("+")[0] == "sqlite" and (file := make_url(url).database) and file != ":memory:":
            return _sqlite(Path(file).expanduser())
    except (ArgumentError, ValueError):
        pass
    raise SetupError(MALFORMED)


def _postgres(rest: str) -> PostgresAddress:
    # A password can hold signs that would end a URL's host, so it is set aside first.
    found = _LOGIN.match(rest)
    login, at, server = (found[1], "@", rest[found.end() :]) if found else ("", "", rest)
    parts = urlsplit(f"//{server}")
    if "@" in parts.netloc:
        raise SetupError("DATABASE_URL has an @ in its password. Write it as %40.")
    options = dict(option for option in parse_qsl(parts.query) if option not in _DEMANDS_NOTHING)
    if options.pop("ssl", None):
        options.setdefault("sslmode", "require")
    place = f"postgresql://{login.partition(':')[0]}{at}{parts.netloc}{parts.path}"
    tls = None
    if options.get("sslrootcert") == "system":
        tls = _verifying(options)
    elif options.get("channel_binding") == "require" and not options.get("sslmode", "").startswith("verify"):
        # asyncpg has no channel binding. Checking the certificate keeps out the same impostor.
        tls, place = _verifying(options), f"{place} (for channel_binding=require, its certificate must be valid)"
    kept = urlencode({name: value for name, value in options.items() if name not in _TUNING})
    login = login.translate({ord(sign): f"%{ord(sign):02X}" for sign in "/?#[]"})
    url = f"postgresql://{login}{at}{parts.netloc}{parts.path}?{kept}"
    return PostgresAddress(url, place, tls, max(0, int(options.get("connect_timeout", 0))) or None)


def _verifying(options: dict[str, str]) -> ssl.SSLContext:
    authority = options.pop("sslrootcert", "system")
    try:
        context = ssl.create_default_context(cafile=None if authority == "system" else authority)
        if "sslcert" in options:
            context.load_cert_chain(options["sslcert"], options.get("sslkey"), options.get("sslpassword"))
    except OSError as error:
        raise SetupError(f"A certificate in DATABASE_URL cannot be read: {error.strerror}.") from None
    return context


def _sqlite(file: Path) -> Path:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise SetupError(f"This Python has SQLite {sqlite3.sqlite_version}, and Dorehami needs 3.35 or later.")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"Cannot make the folder {file.parent} for the database: {error.strerror}.") from None
    return file

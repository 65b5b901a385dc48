"""Starts the server, after checking all that can be said in one clear line."""

import asyncio
import ipaddress
import os
import socket
import sys
import tempfile
from contextlib import ExitStack

import ifaddr
import segno
import uvicorn
from starlette.types import ASGIApp

from app.config import Settings, load_settings
from app.errors import SetupError
from app.main import create_app
from app.ops import connection_limits, logs
from app.ops.proxies import BehindProxies
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from app.store.database.postgres import is_postgres

_EVERY_ADDRESS = ("0.0.0.0", "::")
_NOT_WIFI = ("docker", "br-", "veth", "virbr", "tun", "utun")


def serve(settings: Settings, host: str, port: int, workers: int, greeting: bool) -> None:
    _require_free(host, port)
    # On Windows, psycopg works with this kind of loop only.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        made = runner.run(_prepare(settings.database_url, workers))
    if greeting:
        greet(settings, host, port)
    if made:
        print(f"This is a new site, with no rooms yet. Its database is {made}", flush=True)
    with ExitStack() as cleanup:
        if settings.metrics and workers > 1:
            # Whichever worker is asked adds up the files of all of them.
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = cleanup.enter_context(tempfile.TemporaryDirectory())
        uvicorn.run(
            f"{__name__}:worker_app",
            factory=True,
            # One worker would listen on `::` for IPv6 alone. An empty host means both kinds.
            host="" if host == "::" and workers == 1 else host,
            port=port,
            workers=workers,
            loop=event_loop(sys.platform, settings.database_url),
            log_config=logs.configuration(settings.log_level),
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=5,
            # On a slow machine a worker takes longer than the usual five seconds to load, and would be killed for good.
            timeout_worker_healthcheck=30,
            **connection_limits.UVICORN_OPTIONS,
        )


def worker_app() -> ASGIApp:
    """The database has been migrated, so a worker that is replaced can start even while the database is down."""
    settings = load_settings()
    return BehindProxies(create_app(settings, migrates=False), settings)


def event_loop(platform: str, database_url: str) -> str:
    """On Windows, psycopg works only with the selector loop, which dies at 512 sockets. So SQLite is spared it."""
    return "asyncio:SelectorEventLoop" if platform == "win32" and is_postgres(database_url) else "auto"


def greet(settings: Settings, host: str, port: int) -> None:
    own = "localhost" if host in _EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    print(f"Dorehami is at {settings.public_url or f'http://{own}:{port}'}")
    addresses = local_addresses() if host in _EVERY_ADDRESS and not settings.public_url else []
    for address in addresses:
        print(f"On your network: http://{address}:{port}")
    if addresses:
        draws_blocks = "utf" in (sys.stdout.encoding or "").lower()
        segno.make_qr(f"http://{addresses[0]}:{port}").terminal(compact=draws_blocks, border=2)
    sys.stdout.flush()


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for home Wi-Fi first."""
    found = [
        (adapter.nice_name.startswith(_NOT_WIFI), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ((parsed := ipaddress.ip_address(ip.ip)).is_loopback or parsed.is_link_local)
    ]
    return [address for _, _, address in sorted(found)]


def _require_free(host: str, port: int) -> None:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server(
            (host, port), family=family, dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6()
        ).close()
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise SetupError(f"Cannot listen on {host} port {port}: {reason}. Try another --port or --host.") from None


async def _prepare(database_url: str, workers: int) -> str | None:
    """Returns where the database is, if it was empty. That may be a mistyped path, or a file that was lost."""
    async with Database(database_url, patient=True) as database:
        if workers > 1 and not database.postgres:
            raise SetupError("SQLite serves one worker only. Set DATABASE_URL to Postgres, or drop --workers.")
        if (file := database.file) and not file.path.exists() and (saved := file.newest_rescued()):
            raise SetupError(f"{file.path} is gone, and its rooms were saved in {saved}. Rename that, or delete it.")
        if file:
            file.make_room_to_open()
        return database.place if await migrate(database) is None else None

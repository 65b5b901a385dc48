"""Real nginx, Caddy and PgBouncer on loopback."""

import os
import signal
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from scripts.harness.missing import program
from scripts.harness.postgres import free_port
from scripts.harness.server import ROOT


@contextmanager
def listening(command, port, log=os.devnull, **options):
    with (
        Path(log).open("w") as out,
        subprocess.Popen(command, stdout=out, stderr=out, process_group=0, **options) as process,
    ):
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            assert process.poll() is None, f"{command[0]} did not start"
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def certificate(folder, name="test"):
    """Signed by itself, in `fullchain.pem`, with its key in `privkey.pem`."""
    request = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} -keyout privkey.pem"
    command = [program("openssl"), *request.split(), "-addext", f"subjectAltName=DNS:{name}", "-out", "fullchain.pem"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def unverified():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


def nginx(folder, port, app_port, changes=(), name="test"):
    """The set-up in deploy/, with its ports and its certificate changed."""
    certificate(folder, name)
    site = (ROOT / "deploy" / "nginx.conf").read_text().replace("/etc/letsencrypt/live/example.org", str(folder))
    for old, new in (("listen 443", f"listen 127.0.0.1:{port}"), (":8000", f":{app_port}"), *changes):
        assert old in site
        site = site.replace(old, new)
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    http = f"access_log {folder}/access; {scratch}\n{site}"
    main = f"daemon off; master_process off; pid {folder}/pid; error_log {folder}/errors; events {{}} http {{ {http} }}"
    (folder / "nginx.conf").write_text(main)
    return listening([program("nginx"), "-c", folder / "nginx.conf", "-e", folder / "errors"], port)


def caddy(folder, address, app_ports, policy="header X-Party"):
    """The set-up in deploy/ at this address. For https it signs its own certificate, which needs no network."""
    site = (ROOT / "deploy" / "Caddyfile").read_text().replace("example.org {", f"{address} {{\nbind 127.0.0.1")
    site = site.replace("proxy 127.0.0.1:8000", "proxy " + " ".join(f"127.0.0.1:{port}" for port in app_ports))
    options = "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n"
    (folder / "Caddyfile").write_text(options + site.removeprefix("{").replace("header X-Party\n", f"{policy}\n"))
    env = {"HOME": str(folder), "PATH": os.environ["PATH"]}
    command, port = [program("caddy"), "run", "--config", "Caddyfile"], int(address.rpartition(":")[2])
    return listening(command, port, folder / "log", cwd=folder, env=env)


@contextmanager
def pgbouncer(postgres, mode, pool_size):
    """Otherwise as it comes. Yields its port."""
    port, folder = free_port(), postgres.folder
    (folder / "users").write_text('"postgres" ""\n')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\npool_mode = {mode}\nauth_type = trust\nauth_file = users\n"
        f"default_pool_size = {pool_size}\n"
    )
    with listening([program("pgbouncer"), "pgbouncer.ini"], port, cwd=folder, **postgres.as_owner):
        yield port

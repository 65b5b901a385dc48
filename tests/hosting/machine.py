"""A server with a real systemd, in a container that has no network."""

import fcntl
import os
import shutil
import signal
import ssl
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil

from scripts.harness.api import client
from scripts.harness.missing import program, unavailable
from scripts.harness.server import ROOT
from tests.hosting.image import CERTIFICATE_AUTHORITY, DOOR, lay_out_empty_server
from tests.support.disk import small_disk

# In memory, since apt flushes every file that it writes. About a quarter of it is used.
_DISK_MEGABYTES = 4000
_ENVIRONMENT = {
    "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
    "HOME": "/root",
    "LANG": "C.UTF-8",
}
_SHIPPED = ("app", "deploy", "migrations", "static", "templates", "pyproject.toml", "constraints.txt", "README.md")


class Machine:
    """The last release that was installed by hand is in /root/old, and this one is in /root/new."""

    def __init__(self, disk):
        self.disk = disk
        self._container = None

    def boot(self):
        options = ("--private-network", "--resolv-conf=off", "--register=no", "--keep-unit", "--link-journal=no")
        command = [program("systemd-nspawn", "systemd-container"), "--directory", self.disk, *options, "--boot"]
        console = self.disk.with_name("console")
        with console.open("w") as out:
            self._container = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=out, stderr=out)
        deadline = time.monotonic() + 180
        while not self._has_booted():
            assert self._container.poll() is None, console.read_text()
            assert time.monotonic() < deadline, console.read_text()
            time.sleep(0.2)

    def _has_booted(self):
        try:
            (self._init,) = (one for one in psutil.Process(self._container.pid).children() if one.name() == "systemd")
        except (ValueError, psutil.Error):
            return False
        return self._shell("systemctl is-system-running").stdout.strip() in ("running", "degraded")

    def shut_down(self):
        self._container.send_signal(signal.SIGTERM)
        try:
            self._container.wait(120)
        except subprocess.TimeoutExpired:
            self._init.kill()
            self._container.wait()
            raise

    def reboot(self):
        self.shut_down()
        self.boot()

    def run(self, script, status=0):
        """As root, in /root. Returns all that it printed."""
        done = self._shell(f"cd /root\n{script}")
        if done.returncode != status:
            print(self._shell("journalctl --no-pager --lines 40").stdout)
        assert done.returncode == status, done.stdout
        return done.stdout

    def _shell(self, script):
        command = [program("nsenter", "util-linux"), "--all", "--target", str(self._init.pid), "bash", "-ec", script]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.run(command, env=_ENVIRONMENT, text=True, timeout=600, **pipes)

    def browser(self, path=""):
        """A client of port 443, which checks the certificate."""
        trust = ssl.create_default_context(cafile=self.disk / CERTIFICATE_AUTHORITY / "root.crt")
        # No connection is kept, since the tests restart what is at its other end.
        limits = httpx.Limits(max_keepalive_connections=0)
        transport = httpx.AsyncHTTPTransport(uds=str(self.disk / DOOR), verify=trust, limits=limits)
        return client(f"https://localhost{path}", transport=transport)


@contextmanager
def new_machine():
    if os.geteuid() != 0:
        unavailable("A container", "Run the tests as root.")
    program("systemd-nspawn", "systemd-container")
    # Two containers at once would share their control groups, and stop each other's services.
    with (
        Path("/run/lock/dorehami-tests").open("w") as lock,
        tempfile.TemporaryDirectory() as folder,
        small_disk(Path(folder), _DISK_MEGABYTES),
    ):
        fcntl.flock(lock, fcntl.LOCK_EX)
        machine = Machine(Path(folder, "disk"))
        lay_out_empty_server(machine.disk)
        (source := machine.disk / "root" / "new").mkdir()
        for name in _SHIPPED:
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
        try:
            machine.boot()
            yield machine
        finally:
            machine.shut_down()

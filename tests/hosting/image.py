"""The disk of an empty server of this machine's own distribution. It is built once, and kept in .cache.

The server has no network, so the packages and wheels that it may ask for lie in /srv, where apt and pip look for them.
"""

import hashlib
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.harness.missing import program, unavailable
from scripts.harness.server import ROOT

LAST_INSTALLED_BY_HAND = "10626a3"
CERTIFICATE_AUTHORITY = "srv/caddy/caddy/pki/authorities/local"
DOOR = "srv/door"

_PACKAGES = ("python3-venv", "libpq5", "caddy", "nginx-light", "postgresql")
_FILES = {
    "etc/hosts": "127.0.0.1 localhost server\n",
    "etc/hostname": "server\n",
    "etc/apt/sources.list": "deb [trusted=yes] file:/srv/packages ./\n",
    "etc/pip.conf": "[global]\nno-index = true\nfind-links = /srv/wheels\n",
    # For `localhost`, Caddy signs its own certificate. It finds an authority here that the server already trusts.
    "etc/systemd/system/caddy.service.d/authority.conf": (
        "[Service]\nEnvironment=XDG_DATA_HOME=/srv/caddy\nExecStartPre=+/bin/chown -R caddy /srv/caddy\n"
    ),
    # The tests reach port 443 through a socket in the file system.
    "etc/systemd/system/door.socket": f"[Socket]\nListenStream=/{DOOR}\n[Install]\nWantedBy=sockets.target\n",
    "etc/systemd/system/door.service": "[Service]\nExecStart=/lib/systemd/systemd-socket-proxyd 127.0.0.1:443\n",
}


def output_of(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def lay_out_empty_server(disk):
    """It is kept as an archive, so that tools which walk the project's folder do not walk a whole system."""
    recipe = b"".join(file.read_bytes() for file in (Path(__file__), ROOT / "constraints.txt"))
    archive = ROOT / ".cache" / "servers" / f"{hashlib.sha256(recipe).hexdigest()[:16]}.tar"
    disk.mkdir()
    if archive.exists():
        output_of("tar", "--extract", "--numeric-owner", "--file", archive, cwd=disk)
        return
    _install_system(disk)
    _add_old_release(disk / "root" / "old")
    _add_wheels(disk)
    _add_certificate_authority(disk)
    shutil.rmtree(archive.parent, ignore_errors=True)
    archive.parent.mkdir(parents=True)
    output_of("tar", "--create", "--numeric-owner", "--file", archive.with_name("unfinished"), ".", cwd=disk)
    archive.with_name("unfinished").rename(archive)


def _install_system(image):
    suite = platform.freedesktop_os_release().get("VERSION_CODENAME")
    sources = output_of(program("apt-get", "apt"), "indextargets", "--format", "$(REPO_URI)", f"Release: {suite}")
    mirror = next(iter(sources.split()), None) or unavailable("This system's mirror", "Run `apt update`.")
    components = "main,universe" if platform.freedesktop_os_release()["ID"] == "ubuntu" else "main"
    options = ("--variant=minbase", f"--components={components}", "--include=systemd,systemd-sysv,dbus,ca-certificates")
    output_of(program("debootstrap"), *options, suite, image, mirror)
    output_of("chroot", image, "apt-get", "clean")
    output_of("chroot", image, "apt-get", "update")
    output_of("chroot", image, "apt-get", "install", "--download-only", "--yes", "--no-install-recommends", *_PACKAGES)
    packages = (image / "var/cache/apt/archives").rename(image / "srv/packages")
    index = output_of(program("apt-ftparchive", "apt-utils"), "packages", ".", cwd=packages)
    (packages / "Packages").write_text(index)
    (image / "var/cache/apt/archives/partial").mkdir(parents=True)
    for name, text in _FILES.items():
        (image / name).parent.mkdir(parents=True, exist_ok=True)
        (image / name).write_text(text)
    output_of("chroot", image, "systemctl", "enable", "door.socket")
    # They would take apt's lock at a random time.
    output_of("chroot", image, "systemctl", "mask", "apt-daily.timer", "apt-daily-upgrade.timer")


def _add_old_release(folder):
    folder.mkdir()
    with tempfile.NamedTemporaryFile() as archive:
        output_of("git", "archive", "--output", archive.name, LAST_INSTALLED_BY_HAND, cwd=ROOT)
        output_of("tar", "--extract", "--file", archive.name, cwd=folder)


def _add_wheels(image):
    # The server's Python is the same as this system's, which need not be the one that runs the tests.
    pip = (sys.executable, "-m", "pip", "--python", "/usr/bin/python3", "wheel", "--wheel-dir", image / "srv/wheels")
    for source in (ROOT, image / "root" / "old"):
        output_of(*pip, "--constraint", source / "constraints.txt", source, "hatchling")
    for own in (image / "srv/wheels").glob("dorehami-*"):
        own.unlink()


def _add_certificate_authority(image):
    (folder := image / CERTIFICATE_AUTHORITY).mkdir(parents=True)
    key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 3650"
    authority = f"req -x509 {key} -subj /CN=authority -addext keyUsage=keyCertSign -keyout root.key -out root.crt"
    for_nginx = (
        f"req -x509 {key} -subj /CN=localhost -CA root.crt -CAkey root.key -addext subjectAltName=DNS:localhost "
        "-addext basicConstraints=CA:FALSE -keyout privkey.pem -out fullchain.pem"
    )
    for request in (authority, for_nginx):
        output_of(program("openssl"), *request.split(), cwd=folder)
    (live := image / "etc/letsencrypt/live/localhost").mkdir(parents=True)
    for file in folder.glob("*.pem"):
        file.rename(live / file.name)
    shutil.copy(folder / "root.crt", image / "usr/local/share/ca-certificates")
    output_of("chroot", image, "update-ca-certificates")

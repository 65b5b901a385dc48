"""A small file system of its own, which a test can really fill."""

import subprocess
from contextlib import contextmanager, suppress

from scripts.harness.missing import unavailable


@contextmanager
def small_disk(folder, megabytes):
    folder.mkdir(exist_ok=True)
    if subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", folder]).returncode:
        unavailable("A small disk", "Run the tests as a user who may mount a tmpfs.")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def fill(folder, leaving=0):
    """Returns the file that takes up the space."""
    file = folder / "filler"
    with suppress(OSError), file.open("ab", buffering=0) as out:
        while True:
            out.write(bytes(2**20))
    with file.open("ab") as out:
        out.truncate(file.stat().st_size - leaving)
    return file

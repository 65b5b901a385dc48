"""Each phone takes about seven connections, and a Mac's terminal lets a process open only 256 files."""

import sys
from contextlib import suppress

# macOS may refuse more than the second, even where its hard limit is "unlimited".
_WANTED = (65536, 10240)


def allow_many_open_files() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _WANTED:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if soft != resource.RLIM_INFINITY and soft < allowed:
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return

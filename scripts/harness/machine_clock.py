"""A wall clock that a test can set for a server's process alone, through libfaketime."""

from pathlib import Path

from scripts.harness.missing import unavailable


class MachineClock:
    def __init__(self, folder):
        library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
        self._file, self.ahead = folder / "clock", 0
        self.step(0)
        self.env = {
            "LD_PRELOAD": str(library or unavailable("libfaketime", "Run `apt install faketime`.")),
            "FAKETIME_TIMESTAMP_FILE": str(self._file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
        }

    def step(self, seconds):
        self.ahead += seconds
        next_reading = self._file.with_suffix(".new")
        next_reading.write_text(f"{self.ahead:+d}\n")
        next_reading.replace(self._file)

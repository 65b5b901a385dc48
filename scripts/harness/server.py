"""The real `dorehami serve`, in a process of its own."""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

from typer.testing import CliRunner

from app.cli import cli
from scripts.harness import repeatable
from scripts.harness.postgres import free_port

ROOT = Path(__file__).parents[2]
DOREHAMI = (sys.executable, "-m", "app")
GONE_FOR_GOOD = set()
"""The ports of servers whose test is over. A page may be open for a moment longer."""
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def environment(database_url, **settings):
    own = {name: value for name, value in os.environ.items() if not name.startswith("DOREHAMI_")}
    chosen = {"rate_limits": "off", "bot_delay": 0, **settings}
    return {**own, "DATABASE_URL": database_url, **{f"DOREHAMI_{k.upper()}": str(v) for k, v in chosen.items()}}


def dorehami(*arguments, database_url="", env=None, **settings):
    """Runs a command to its end."""
    env = environment(database_url, **settings) | (env or {})
    return subprocess.run(
        [*DOREHAMI, *map(str, arguments)], env=env, cwd=ROOT, capture_output=True, text=True, timeout=90
    )


async def run(database_url, *arguments, status=0):
    """Runs a command in this process, which is quicker."""
    invoke = CliRunner().invoke
    done = await asyncio.to_thread(
        invoke, cli, list(map(str, arguments)), env={"DATABASE_URL": database_url}, catch_exceptions=False
    )
    assert done.exit_code == status, done.output
    return done.output


class Server:
    """`command` is followed by `serve` and the port, unless it has a `{port}` of its own."""

    def __init__(self, database_url, *arguments, command=None, cwd=ROOT, quiet=False, env=None, **settings):
        self._quiet = quiet
        self.database_url = database_url
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        GONE_FOR_GOOD.discard(f":{self.port}/")
        if command is None:
            is_under_test = repeatable.FOLDER_VARIABLE in os.environ
            command = (sys.executable, "-m", repeatable.__name__) if is_under_test else DOREHAMI
        if not any("{port}" in str(word) for word in command):
            command = [*command, "serve", "--port", "{port}"]
        self._command = [str(word).replace("{port}", str(self.port)) for word in (*command, *arguments)]
        self._cwd = cwd
        self._environment = environment(database_url, **settings) | (env or {})
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.process = None

    def __enter__(self):
        if self.process is None:
            self.start()
        return self

    def __exit__(self, *_):
        GONE_FOR_GOOD.add(f":{self.port}/")
        self.kill()
        log = self.log
        self._log.close()
        if not self._quiet or '"stack"' in log:
            print(log[-6000:])
        assert "Traceback" not in log
        assert '"stack"' not in log

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def forget_log(self):
        """For a test that makes the server fail on purpose."""
        self._log.truncate(0)

    def launch(self):
        self.process = subprocess.Popen(
            self._command, env=self._environment, cwd=self._cwd, stdout=self._log, stderr=self._log, process_group=0
        )

    def wait_until_healthy(self):
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), _DIRECT.open(f"{self.url}/healthz", timeout=2):
                return
            time.sleep(0.05)
        self.kill()
        raise AssertionError(f"the server did not start:\n{self.log}")

    def start(self):
        self.launch()
        self.wait_until_healthy()

    def kill(self):
        """`kill -9`, for the server and whatever it started."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

import os
from pathlib import Path

import pytest

from app.domain.games.registry import register
from scripts.harness import repeatable
from scripts.harness.api import client
from scripts.harness.browser import Browsers, chromium
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

register("tests.domain.games.which_hand")

DATABASES = ("postgres", "sqlite")
SLOW_FOLDERS = [Path(__file__).parent / name for name in ("browser", "compat", "hosting", "ops")]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if any(map(item.path.is_relative_to, SLOW_FOLDERS)) and not item.get_closest_marker("quick"):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def draws(tmp_path_factory):
    """Set up before the fixtures that start a server or deal a match."""
    with pytest.MonkeyPatch.context() as patches:
        patches.setenv(repeatable.FOLDER_VARIABLE, str(tmp_path_factory.mktemp("draws")))
        for target, stand_in in repeatable.STAND_INS.items():
            patches.setattr(target, stand_in)
        repeatable.begin("before any test")
        yield


@pytest.fixture(autouse=True)
def repeatable_deals(request):
    repeatable.begin(f"{os.environ.get('DEALS', '')} {request.node.nodeid}")


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


def new_database(request, tmp_path_factory):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path_factory.mktemp('sqlite') / 'site.db'}"


@pytest.fixture(params=DATABASES)
def database_url(request, tmp_path_factory):
    """An empty database of each kind."""
    return new_database(request, tmp_path_factory)


@pytest.fixture(scope="session", params=DATABASES)
def server(request, tmp_path_factory):
    """A running server on each kind of database, shared by the tests that leave it running."""
    with Server(new_database(request, tmp_path_factory)) as running:
        yield running


@pytest.fixture
async def http(server):
    async with client(server.url) as session:
        yield session


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One running server, for tests of pages, where the kind of database makes no difference."""
    with Server(f"sqlite:///{tmp_path_factory.mktemp('site') / 'site.db'}") as running:
        yield running


@pytest.fixture
async def web(site):
    async with client(site.url) as session:
        yield session


@pytest.fixture(scope="session")
async def browser():
    async with chromium() as running:
        yield running


@pytest.fixture
async def browsers(browser):
    async with Browsers(browser) as opened:
        yield opened

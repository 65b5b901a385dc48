"""Routes are tested in this process."""

import pytest

from tests.conftest import DATABASES, new_database
from tests.support.in_process import InProcess, with_movable_clock


@pytest.fixture(scope="package", params=DATABASES)
async def server(request, tmp_path_factory):
    async with InProcess(new_database(request, tmp_path_factory)) as running:
        yield running


@pytest.fixture
async def http(server):
    async with server.client() as session:
        yield session


@pytest.fixture(scope="package")
async def site(tmp_path_factory):
    async with InProcess(f"sqlite:///{tmp_path_factory.mktemp('site') / 'site.db'}") as running:
        yield running


@pytest.fixture
async def web(site):
    async with site.client() as session:
        yield session


@pytest.fixture
async def own(tmp_path):
    """A site for one test, whose clock it may move."""
    async with with_movable_clock(f"sqlite:///{tmp_path}/site.db") as running:
        yield running


@pytest.fixture
async def api(own):
    async with own.client() as session:
        yield session

"""What is shipped to browsers, and how a page learns that it is of another release."""

import gzip
import mimetypes
import re
import shutil

import httpx
import pytest
from selectolax.lexbor import LexborHTMLParser

from app.folders import shipped
from app.web.render import assets
from app.web.routes.static_files import static_app
from scripts.harness.api import Table, client

IMPORTED = re.compile(r'(?m)^import (?:[^;]+ from )?"(.+)";')


async def with_their_imports(web, paths):
    files, waiting = {}, [web.base_url.join(path) for path in paths]
    while waiting:
        if (url := waiting.pop()) not in files:
            files[url] = (await web.get(url)).raise_for_status()
            waiting += map(url.join, IMPORTED.findall(files[url].text))
    return list(files.values())


async def page_and_files(web, table, who):
    page = await web.get(f"/r/{table.code}?lang=fa", headers=table.headers(who))
    return page, await with_their_imports(web, re.findall(r'(?:src|href)="(/static/[^"]+)"', page.text))


async def test_a_first_visit_is_under_80_kb(web):
    table = await Table.open(web, players=6)
    page, files = await page_and_files(web, table, None)
    async with table.socket(path=f"/r/{table.code}/ws?lang=fa") as socket:
        first_frame = (await socket.recv()).encode()
    assert len(files) >= 3
    assert sum(response.num_bytes_downloaded for response in (page, *files)) + len(first_frame) < 80_000


async def test_a_players_files_are_all_there_compressed_and_kept_for_good(web):
    page, files = await page_and_files(web, await Table.open(web, players=6, start=True), 0)
    assert any(response.url.path.endswith("/staging.js") for response in files)
    assert sum(response.num_bytes_downloaded for response in (page, *files)) < 80_000
    for response in files:
        assert re.match(r"/static/[0-9a-f]{12}/", response.url.path)
        assert "immutable" in response.headers["cache-control"]
        assert response.headers["x-content-type-options"] == "nosniff"
        assert response.num_bytes_downloaded <= len(gzip.compress(response.content))


async def test_all_that_the_socket_needs_is_preloaded_and_fits_in_one_round_of_requests(web):
    page = LexborHTMLParser((await web.get(f"/r/{(await Table.open(web)).code}")).text)
    needed = await with_their_imports(web, [page.css_first("script[type=module][async]").attributes["src"]])
    preloaded = {link.attributes["href"] for link in page.css("[rel=modulepreload]")}
    assert {response.url.path for response in needed} == preloaded
    assert len(preloaded) + len(page.css("[rel=stylesheet]")) <= 6


async def test_the_service_worker_has_one_address_for_good_and_is_not_kept(web):
    address = LexborHTMLParser((await web.get("/")).text).body.attributes["data-worker"]
    response = await web.get(address)
    assert (address, response.status_code) == ("/static/service-worker.js", 200)
    assert response.headers["cache-control"] == "no-cache"


async def test_another_releases_files_and_what_lies_outside_the_folder_are_not_found(web):
    stylesheet = LexborHTMLParser((await web.get("/")).text).css_first("[rel=stylesheet]").attributes["href"]
    prefix = stylesheet.removesuffix("/site.css")
    for path in ("/static/000000000000/js/page.js", f"{prefix}/js", f"{prefix}/%2e%2e/pyproject.toml", prefix):
        response = await web.get(path)
        assert (response.status_code, response.headers["x-frame-options"]) == (404, "DENY"), path


async def test_a_script_keeps_its_type_whatever_the_system_calls_it(monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    shipping = assets.Assets(None)
    async with client("http://site", transport=httpx.ASGITransport(static_app(shipping))) as http:
        for address in (shipping.address("js/page.js"), "service-worker.js"):
            assert (await http.get(f"/{address}")).headers["content-type"].endswith("/javascript")


@pytest.mark.parametrize("changed", ["static/js/table/scenes.js", "static/css/10-theme.css", "templates/base.html"])
def test_a_release_is_named_by_its_static_files_and_templates_wherever_they_lie(monkeypatch, tmp_path, changed):
    before = assets.Assets(None).release
    for folder in ("static", "templates"):
        shutil.copytree(shipped(folder), tmp_path / folder)
    monkeypatch.setattr(assets, "shipped", tmp_path.joinpath)
    assert assets.Assets(None).release == before
    with (tmp_path / changed).open("a") as file:
        file.write(" ")
    assert assets.Assets(None).release != before


@pytest.mark.parametrize("screen", ["", "/tv"])
async def test_a_page_of_another_release_or_of_none_is_told_by_its_poll_to_reload(web, screen):
    table = await Table.open(web)
    path = f"/r/{table.code}{screen}"
    release = LexborHTMLParser((await web.get(path)).text).css_first("#connection").attributes["data-release"]

    def reloads(frame):
        return LexborHTMLParser(frame).css_first('#connection > meta[http-equiv=refresh][content="0"]') is not None

    for query, is_told in ((f"?release={release}", False), ("?release=0", True), ("", True)):
        polled = (await web.get(f"{path}/live{query}")).text
        assert (reloads(polled), 'id="stage"' in polled) == (is_told, True)

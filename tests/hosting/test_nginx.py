import shutil
import subprocess
from contextlib import contextmanager

import segno
from playwright.async_api import expect

from tests.support.api import CHEESE, client
from tests.support.browser import PLAIN_HOST, create_room, join, until_live
from tests.support.missing import unavailable
from tests.support.postgres import free_port
from tests.support.server import ROOT, Server


@contextmanager
def nginx(folder, port, app_port):
    """The set-up in deploy/, with only its ports and its certificate changed."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program or not shutil.which("openssl"):
        unavailable("nginx or openssl", "Run `apt install nginx openssl`.")
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout privkey.pem"
    subprocess.run(
        ["openssl", *certificate.split(), "-out", "fullchain.pem"], cwd=folder, check=True, capture_output=True
    )
    site = (ROOT / "deploy" / "nginx.conf").read_text().replace("/etc/letsencrypt/live/example.org", str(folder))
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{app_port}")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ access_log off; {scratch}\n{site} }}"
    (folder / "nginx.conf").write_text(main)
    with subprocess.Popen([program, "-c", folder / "nginx.conf", "-e", folder / "errors"]) as process:
        try:
            yield
        finally:
            process.terminate()


async def test_at_a_sub_path_behind_nginx_with_tls(browsers, tmp_path):
    port = free_port()
    public = f"https://{PLAIN_HOST}:{port}/games"
    settings = {"public_url": public, "trusted_proxies": "127.0.0.1", "metrics": "on"}
    with Server(f"sqlite:///{tmp_path}/site.db", **settings) as server, nginx(tmp_path, port, server.port):
        host, guest = [await browsers.page(cdn=cdn, ignore_https_errors=True) for cdn in ("served", "refused")]
        addresses, failures = [], []
        for page in (host, guest):
            page.on("request", lambda request: addresses.append(request.url))
            page.on("websocket", lambda socket: addresses.append(socket.url.replace("wss:", "https:")))
            page.on("response", lambda response: response.status < 400 or failures.append(response.url))

        link = await create_room(host, public, CHEESE, "Sara")
        assert link == f"{public}/r/{link[-9:]}"
        await expect(host.locator("#room-link")).to_have_text(link)
        drawn = await host.get_attribute("#invitation .qr .qrline", "d")
        assert drawn in segno.make_qr(link).svg_inline(border=3)
        await join(guest, link, "Ali")
        await until_live(host)
        await host.click("#start")
        await expect(guest.locator(".ring")).to_have_css("display", "grid")
        await guest.click("#other-language")
        await expect(guest.locator("html")).to_have_attribute("lang", "fa")

        assert {(cookie["path"], cookie["secure"]) for cookie in await guest.context.cookies()} == {("/games", True)}
        links = await guest.locator("a[href], link[href]").evaluate_all("all => all.map(link => link.href)")
        assert not [url for url in addresses + links if not url.startswith((public, "https://cdn.jsdelivr.net"))]
        assert not failures
        for page in (host, guest):
            await page.close()
        async with client(f"https://127.0.0.1:{port}") as outside, client(server.url) as inside:
            assert [(await outside.get(path)).status_code for path in ("/games/metrics", "/games/metrics/")] == [
                404,
                404,
            ]
            assert "dorehami_rooms_created_total 1.0" in (await inside.get("/metrics")).text

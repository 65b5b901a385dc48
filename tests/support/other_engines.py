"""WebKit, which is Safari's engine, and Firefox, through Selenium."""

import os
import shutil
import signal
import subprocess
import threading
import time
import urllib.request
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from scripts.harness.browser import FIXED_FONTS
from scripts.harness.cdn import cdn_file
from scripts.harness.missing import unavailable
from scripts.harness.postgres import free_port
from scripts.harness.server import ROOT


@contextmanager
def _driven(command, options):
    port = free_port()
    process = subprocess.Popen(
        [*command, f"--port={port}"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        process_group=0,
        env=os.environ | FIXED_FONTS,
    )
    address, direct = f"http://127.0.0.1:{port}", urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        for _ in range(200):
            with suppress(OSError), direct.open(f"{address}/status"):
                break
            time.sleep(0.05)
        direct_connection = ClientConfig(address, proxy=Proxy({"proxyType": ProxyType.DIRECT}))
        with webdriver.Remote(RemoteConnection(client_config=direct_connection), options=options) as driver:
            yield driver
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def webkit():
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (browser and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        unavailable("WebKit", "Run `apt install webkit2gtk-driver xvfb`.")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    return _driven(["xvfb-run", "--auto-servernum", "WebKitWebDriver"], options)


def firefox():
    browser = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver") or shutil.which("geckodriver", path=ROOT / ".cache/geckodriver/bin")
    if not (browser and driver):
        unavailable("Firefox", "Run `apt install firefox-esr`, and put geckodriver on the PATH.")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 0)
    return _driven([driver], options)


class _CdnFiles(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Type", "text/javascript" if self.path.endswith(".js") else "font/woff2")
        self.end_headers()
        self.wfile.write(cdn_file(self.path[1:]))

    def log_message(self, *_):
        pass


@contextmanager
def local_cdn():
    """Selenium cannot answer a page's requests for it, so the CDN's files are served on loopback."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _CdnFiles) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()

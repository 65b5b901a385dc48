"""A stand-in for a browser's push service, on loopback. It checks each push's signature, and decrypts it."""

import json
import os
import select
import socket
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import StreamRequestHandler, ThreadingTCPServer

import http_ece
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from scripts.harness.api import eventually


def encoded(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


class Phone:
    """One subscription. `answers` are the statuses and headers that its next pushes get, before 201 for all others."""

    def __init__(self, endpoint):
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(public), "auth": encoded(self.secret)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}
        self.answers, self.tries, self.got, self._read = [], [], [], 0
        self.tokens = []

    async def subscribe(self, table, who, language="en"):
        answer = await table.http.put(
            f"{table.path}/push?lang={language}", json=self.subscription, headers=table.headers(who)
        )
        assert answer.status_code == 204, answer.text
        return self

    async def next(self):
        async def has_more():
            return len(self.got) > self._read

        await eventually(has_more, 30)
        self._read += 1
        return self.got[self._read - 1]


class PushService:
    """With `certificates`, a folder that holds a certificate for `localhost` and its key, it speaks https."""

    def __init__(self, certificates=None):
        self._phones, self.faults, service = {}, [], self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                try:
                    status, headers = service._take(
                        self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"]))
                    )
                except Exception as fault:
                    service.faults.append(fault)
                    status, headers = 400, {}
                self.send_response(status)
                for header in headers.items():
                    self.send_header(*header)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.port = self._server.server_port
        self.origin = f"https://localhost:{self.port}" if certificates else f"http://127.0.0.1:{self.port}"
        if certificates:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(certificates / "fullchain.pem", certificates / "privkey.pem")
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        assert not self.faults

    def phone(self):
        path = f"/phone/{len(self._phones)}"
        self._phones[path] = Phone(self.origin + path)
        return self._phones[path]

    def _take(self, path, headers, body):
        phone = self._phones[path]
        signed = dict(part.strip().split("=") for part in headers["Authorization"].removeprefix("vapid ").split(","))
        signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(signed["k"] + "=="))
        claims = jwt.decode(signed["t"], signer, ["ES256"], audience=self.origin, options={"require": ["exp", "sub"]})
        assert claims["sub"].startswith(("mailto:", "https://"))
        assert (headers["Content-Encoding"], int(headers["TTL"]) > 0, len(headers["Topic"])) == ("aes128gcm", True, 32)
        message = json.loads(http_ece.decrypt(body, private_key=phone.key, auth_secret=phone.secret))
        phone.tokens.append(signed["t"])
        phone.tries.append(time.monotonic())
        if phone.answers:
            return phone.answers.pop(0)
        phone.got.append({**message, "signed by": signed["k"], "topic": headers["Topic"]})
        return 201, {}


class SocksProxy:
    """A SOCKS 5 proxy on loopback, which leads only to `service`. It hangs up on its first `hang_ups` callers."""

    def __init__(self, service, hang_ups=0):
        self.asked_for, self._hang_ups, proxy = [], hang_ups, self

        class Handler(StreamRequestHandler):
            def handle(self):
                _, methods = self.rfile.read(2)
                self.rfile.read(methods)
                if proxy._hang_ups:
                    proxy._hang_ups -= 1
                    return
                self.wfile.write(b"\5\0")
                # The version, "connect", a reserved byte, "by name", and the name's length.
                *_, length = self.rfile.read(5)
                proxy.asked_for.append((self.rfile.read(length).decode(), int.from_bytes(self.rfile.read(2))))
                with socket.create_connection(("127.0.0.1", service.port)) as onward, suppress(ConnectionError):
                    self.wfile.write(b"\5\0\0\1" + bytes(6))
                    _relay(self.connection, onward)

        self._server = ThreadingTCPServer(("127.0.0.1", 0), Handler)
        self._server.daemon_threads = True
        self.address = f"127.0.0.1:{self._server.server_address[1]}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


def _relay(one, other):
    while True:
        for source in select.select([one, other], [], [])[0]:
            if not (data := source.recv(65536)):
                return
            (other if source is one else one).sendall(data)

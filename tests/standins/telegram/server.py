"""HTTP for the stand-in."""

from __future__ import annotations

import json
import sys
import time
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from tests.standins.telegram.model import File, Json


def _decode(content_type: str, body: bytes) -> Json:
    if content_type.startswith("application/json"):
        fields = json.loads(body or "{}").items()
        return {k: v if isinstance(v, str) else json.dumps(v) for k, v in fields}
    if not content_type.startswith("multipart/"):
        return dict(parse_qsl(body.decode()))
    head = f"Content-Type: {content_type}\r\n\r\n".encode()
    params: Json = {}
    for part in message_from_bytes(head + body, policy=policy.HTTP).iter_parts():
        data, name = part.get_payload(decode=True), part.get_filename()
        assert isinstance(data, bytes)
        key = str(part.get_param("name", header="content-disposition"))
        params[key] = File(name, data) if name else data.decode()
    return params


class Server(ThreadingHTTPServer):
    request_queue_size = 1024
    telegram: Any

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a killed bot is no error
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1  # headers and body leave in one write
    server: Server

    def do_POST(self) -> None:
        if (body := self._body()) is None:
            return
        url = urlsplit(self.path)
        params = dict(parse_qsl(url.query)) | _decode(self.headers.get("Content-Type", ""), body)
        status, reply = self.server.telegram.serve(unquote(url.path), params)
        time.sleep(self.server.telegram.latency)
        self.send_response_only(status)
        kind = "octet-stream" if url.path.startswith("/file/") else "json"
        self.send_header("Content-Type", f"application/{kind}")
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    do_GET = do_POST  # noqa: N815 (http.server's name)

    def _body(self) -> bytes | None:
        """None if the bot died in mid-request."""
        if self.headers.get("Transfer-Encoding") != "chunked":
            body = self.rfile.read(size := int(self.headers.get("Content-Length", 0)))
            return body if len(body) == size else None
        body = b""
        while line := self.rfile.readline():
            body += self.rfile.read((size := int(line, 16)) + 2)[:size]
            if not size:
                return body
        return None

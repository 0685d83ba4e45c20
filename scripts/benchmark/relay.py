"""Stands between the browser and the server, and sees every request, even those that a page's own log leaves out."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from benchmark.processes import HOST

BARE = "/bare"
_BARE_PAGE = b'<!DOCTYPE html><title>Bare</title><link rel="icon" href="data:,"><h1>A bare page</h1>'


@dataclass(frozen=True)
class Passed:
    path: str
    status: int
    size: int
    """The reply's headers and body, as sent."""
    is_poll: bool


@contextmanager
def relay(port: int) -> Iterator[tuple[int, list[Passed]]]:
    """Gives its own port, and a list that grows as replies pass."""
    passed: list[Passed] = []

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_POST(self) -> None:
            self.do_GET()

        def do_GET(self) -> None:
            if self.path.startswith(BARE):
                status, body = 200, _BARE_PAGE
                headers = [("Content-Type", "text/html"), ("Content-Length", str(len(body)))]
            else:
                with closing(HTTPConnection(HOST, port, timeout=30)) as server:
                    sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                    server.request(self.command, self.path, sent or None, dict(self.headers.items()))
                    reply = server.getresponse()
                    status, headers, body = reply.status, reply.getheaders(), reply.read()
            lines = [f"HTTP/1.1 {status} {self.responses[status][0]}", *map(": ".join, headers), "", ""]
            whole = "\r\n".join(lines).encode("latin-1") + body
            passed.append(Passed(self.path, status, len(whole), "Scorekeeper-Seen" in self.headers))
            self.wfile.write(whole)

        def handle(self) -> None:
            with suppress(ConnectionError):
                super().handle()

    with ThreadingHTTPServer((HOST, 0), Handler) as listener:
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        try:
            yield listener.server_port, passed
        finally:
            listener.shutdown()

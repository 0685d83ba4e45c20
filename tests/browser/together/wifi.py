"""The Wi-Fi between a phone and the server: a relay on loopback that fails in the ways a real one does.

The browser goes on believing that it is online, and a service worker's requests fail like any others.
"""

import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.real_server import PATIENCE

UP, DOWN, DROPS_REPLIES, LOGIN_PAGE, DELAYS = "up", "down", "drops replies", "login page", "delays"
_LOGIN = b"<!DOCTYPE html><title>Guest Wi-Fi</title><h1>Log in to go on</h1>"


class _Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        state = self.server.decides(self.path, sent) if self.server.decides else self.server.state
        self.server.flowing.wait(PATIENCE)
        with suppress(OSError):
            if state == LOGIN_PAGE:
                self._answer(200, [("Content-Type", "text/html"), ("Cache-Control", "no-store")], _LOGIN)
            elif state == DELAYS:
                self.server.delayed.append(lambda: self._ask_the_server(sent))
            elif state != DOWN:
                answer = self._ask_the_server(sent)
                self.server.answered(self.path)
                if state == UP:
                    self._answer(*answer)

    def do_POST(self):
        self.do_GET()

    def _ask_the_server(self, sent):
        with closing(HTTPConnection("127.0.0.1", self.server.to_port, timeout=PATIENCE)) as connection:
            connection.request(self.command, self.path, sent or None, dict(self.headers))
            reply = connection.getresponse()
            return reply.status, reply.getheaders(), reply.read()

    def _answer(self, status, headers, body):
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in ("connection", "content-length", "transfer-encoding"):
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


class WiFi(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, to_port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.to_port, self.state, self.delayed = to_port, UP, []
        # Given a request's path and body, it says which state that one request meets.
        self.decides = None
        # Called with the path between the server's reply and the phone's getting it.
        self.answered = lambda path: None
        # Cleared, it holds every request with its connection open.
        self.flowing = threading.Event()
        self.flowing.set()

    def deliver_late(self):
        """The requests that the phone gave up on reach the server after all."""
        while self.delayed:
            self.delayed.pop(0)()


@contextmanager
def wifi_to(port):
    with WiFi(port) as wifi:
        threading.Thread(target=wifi.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield wifi
        finally:
            wifi.flowing.set()
            wifi.shutdown()

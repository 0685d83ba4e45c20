"""A phone on real sockets, which `tests.pages` can drive as it does Django's test client."""

import socket
import ssl
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlsplit

from tests.hosting.nginx import HOST
from tests.hosting.programs import PATIENCE


class Reply:
    def __init__(self, response):
        self.status_code, self.headers, self.content = response.status, response.headers, response.read()

    def __getitem__(self, header):
        return self.headers[header]


class Phone:
    """Whatever host an address names, it connects to this port on 127.0.0.1: by TLS, given a certificate to trust."""

    def __init__(self, port, certificate=None, headers=None):
        self.port, self.certificate, self.headers = port, certificate, headers or {}
        self.cookies = SimpleCookie()

    def get(self, url):
        return self._send("GET", url, None, {})

    def post(self, url, body, content_type):
        origin = f"https://{urlsplit(url).netloc}"
        return self._send("POST", url, body, {"Content-Type": content_type, "Origin": origin})

    def _send(self, method, url, body, headers):
        parts = urlsplit(url)
        cookies = "; ".join(f"{name}={cookie.coded_value}" for name, cookie in self.cookies.items())
        headers = {"Host": parts.netloc or f"127.0.0.1:{self.port}", "Cookie": cookies} | headers | self.headers
        connection = HTTPConnection("127.0.0.1", self.port)
        connection.sock = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        try:
            if self.certificate:
                trust = ssl.create_default_context(cafile=self.certificate)
                connection.sock = trust.wrap_socket(connection.sock, server_hostname=HOST)
            connection.request(method, parts._replace(scheme="", netloc="").geturl(), body, headers)
            reply = Reply(connection.getresponse())
        finally:
            connection.close()
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return reply

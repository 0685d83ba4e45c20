"""The Wi-Fi as a browser's proxy, so that cutting it cuts everything and nothing leaves this machine."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from scorekeeper.hosting.addresses import local_name
from tests.browser.together.wifi import wifi_to

HOSTS = {"secure": "127.0.0.1", "insecure": local_name()}


@contextmanager
def proxy_to(port):
    """Gives a WiFi that passes on requests for its own port at one of HOSTS, and hangs up on all others."""
    with wifi_to(port) as wifi:
        ours = {f"{host}:{wifi.server_port}" for host in HOSTS.values()}

        class Proxy(wifi.RequestHandlerClass):
            def parse_request(self):
                if not super().parse_request() or self.command == "CONNECT" or self.headers["Host"] not in ours:
                    return False
                self.path = urlsplit(self.path)._replace(scheme="", netloc="").geturl()
                return True

        wifi.RequestHandlerClass = Proxy
        yield wifi

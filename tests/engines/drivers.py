"""Starting WebKit and Firefox, which Playwright drives only in builds of its own. Each keeps its files in `folder`."""

import os
import shutil
import signal
import socket
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.hosting.programs import NotInstalled, free_port, running

_GET_WEBKIT = "On Debian: sudo apt install webkit2gtk-driver xvfb"
_GET_FIREFOX = "On Debian: sudo apt install firefox-esr, and put geckodriver on the PATH"
_FIREFOX_PREFERENCES = {
    # Otherwise loopback, and whatever the proxy refuses, would go round it.
    "network.proxy.allow_hijacking_localhost": True,
    "network.proxy.testing_localhost_is_secure_when_hijacked": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
}


@contextmanager
def webkit(folder, proxy, log):
    driver, xvfb = _find("WebKitWebDriver", _GET_WEBKIT), _find("Xvfb", _GET_WEBKIT)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), ""))
    if not options.binary_location:
        raise NotInstalled(f"WebKit's MiniBrowser is not installed. {_GET_WEBKIT}")
    options.add_argument("--automation")
    options.add_argument(f"--proxy=http://{proxy}")
    with (
        _screen(xvfb, folder) as display,
        _driven([driver, "--host=127.0.0.1"], options, folder, log, DISPLAY=display, GDK_BACKEND="x11") as started,
    ):
        yield started


@contextmanager
def firefox(folder, proxy, log):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or _find("firefox", _GET_FIREFOX)
    options.add_argument("-headless")
    options.proxy = Proxy({"httpProxy": proxy, "sslProxy": proxy})
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    command = [_find("geckodriver", _GET_FIREFOX), f"--profile-root={folder}", "--websocket-port=0"]
    with _driven(command, options, folder, log) as started:
        yield started


def _find(program, how_to_get_it):
    if found := shutil.which(program):
        return found
    raise NotInstalled(f"{program} is not installed. {how_to_get_it}")


@contextmanager
def _screen(xvfb, folder):
    """WebKit has no headless mode. Xvfb picks a free display, and prints its number when it is ready."""
    log = folder / "screen.log"

    def number():
        return next(filter(str.isdigit, log.read_text().splitlines()), None)

    with running([xvfb, "-displayfd", "1", "-nolisten", "tcp"], log=log, ready=number, stop=signal.SIGTERM):
        yield f":{number()}"


@contextmanager
def _driven(command, options, folder, log, **more):
    """The driver is started here, since Selenium's own way may download one."""
    port = free_port()
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    env = inherited | {"HOME": str(folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:"} | more

    def listening():
        with socket.socket() as attempt:
            return attempt.connect_ex(("127.0.0.1", port)) == 0

    direct = ClientConfig(f"http://127.0.0.1:{port}", proxy=Proxy({"proxyType": "direct"}), timeout=120)
    with (
        running([*command, f"--port={port}"], log=log, ready=listening, stop=signal.SIGTERM, env=env),
        webdriver.Remote(RemoteConnection(client_config=direct), options=options) as started,
    ):
        yield started

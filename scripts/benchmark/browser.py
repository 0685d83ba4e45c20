"""Chromium, as a phone on the Wi-Fi."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Error, Page, sync_playwright

from benchmark.processes import HOST
from benchmark.report import Failed
from scorekeeper.hosting.addresses import local_name

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def origin(port: int) -> str:
    """By this machine's own name a loopback server is an insecure origin, so there is no service worker."""
    return f"http://{local_name()}:{port}"


@contextmanager
def chromium() -> Iterator[Browser]:
    only_here = f"--host-resolver-rules=MAP {local_name()} {HOST}, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(
                executable_path=next(filter(None, map(shutil.which, _COMMANDS)), None),
                args=["--disable-background-networking", "--no-proxy-server", only_here],
            )
        except Error as error:
            cure = "put Chromium on the PATH, or run `playwright install chromium` from .venv"
            raise Failed(f"Chromium did not start ({error.message.splitlines()[0]}); {cure}") from None
        with browser:
            yield browser


@contextmanager
def new_phone(browser: Browser, site: str, cookies: dict[str, str]) -> Iterator[Page]:
    """It has joined the club, and has nothing in its cache."""
    with browser.new_context(viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True) as context:
        context.add_cookies([{"name": name, "value": value, "url": site} for name, value in cookies.items()])
        yield context.new_page()


def throttle(page: Page) -> None:
    tools = page.context.new_cdp_session(page)
    link = {"latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", {"offline": False, **link})
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})

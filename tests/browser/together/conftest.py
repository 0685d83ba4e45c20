"""Phones that reach the real server over a Wi-Fi that can fail. Each test has a club of its own on one server."""

import pytest

from scorekeeper.hosting.addresses import local_name
from tests.browser import table
from tests.browser.together import copies
from tests.browser.together.evening import Evening
from tests.browser.together.wifi import wifi_to
from tests.real_server import Visitor, real_server

HOSTS = {"secure": "127.0.0.1", "insecure": local_name()}


@pytest.fixture(scope="package")
def server(browser):
    with real_server() as started:
        yield started


@pytest.fixture(scope="package")
def host_of_the_evening():
    """Only an owner can start further clubs, so one visitor starts them all."""
    return Visitor()


@pytest.fixture
def evening(server, host_of_the_evening):
    return Evening(server, host_of_the_evening)


@pytest.fixture
def wifi(server):
    with wifi_to(server.port) as relay:
        yield relay


@pytest.fixture
def origin():
    """Plain http, as at home. A test asks for "secure" by parametrizing this."""
    return "insecure"


@pytest.fixture
def join(evening, wifi, origin, blank_phone):
    """Makes a phone that is on the scoreboard, and ready for the connection to go."""

    def make(role="scorer", player=None):
        page = blank_phone(base_url=f"http://{HOSTS[origin]}:{wifi.server_port}")
        table.join(page, f"{evening.link(role)}?game={evening.game.split('/')[2]}", player)
        table.arrive(page, "Round 1 of 4")
        assert page.evaluate("isSecureContext") == (origin == "secure")
        copies.expect_ready(page)
        return page

    return make


@pytest.fixture
def phone(join):
    return join()

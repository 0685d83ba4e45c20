"""A phone in each engine, which reaches the real server only through a Wi-Fi that can be cut."""

import re

import pytest

from tests.browser.together.evening import Evening
from tests.engines import drivers
from tests.engines.phone import Phone
from tests.engines.proxy import HOSTS, proxy_to
from tests.hosting.programs import needed
from tests.real_server import Visitor, real_server

# Firefox logs errors in its own scripts too, and WebKit under automation logs none.
_SCRIPT_ERROR = re.compile(r"^JavaScript error: http.*", re.MULTILINE)


@pytest.fixture(params=[drivers.webkit, drivers.firefox])
def engine(request):
    return request.param


@pytest.fixture
def server():
    with real_server() as started:
        yield started


@pytest.fixture
def evening(server):
    return Evening(server, Visitor())


@pytest.fixture
def wifi(server):
    with proxy_to(server.port) as proxy:
        yield proxy


@pytest.fixture
def origin():
    """Plain http, as at home. A test asks for "secure" by parametrizing this."""
    return "insecure"


@pytest.fixture
def phone(engine, evening, wifi, origin, tmp_path):
    """A scorer's, on the club's page. The test fails if the browser logs an error in a page's script."""
    log = tmp_path / "browser.log"
    with needed(), engine(tmp_path, f"127.0.0.1:{wifi.server_port}", log) as driver:
        joined = Phone(driver, f"http://{HOSTS[origin]}:{wifi.server_port}")
        joined.join(evening.link())
        assert driver.execute_script("return isSecureContext") == (origin == "secure")
        yield joined
    assert not _SCRIPT_ERROR.findall(log.read_text(errors="replace"))

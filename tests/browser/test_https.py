"""A hosted server behind nginx with TLS, as a phone meets it."""

from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest

from tests.browser import chromium, table
from tests.browser.conftest import PATIENCE_MS, PHONE
from tests.browser.table import CAUGHT, WENT_OUT
from tests.browser.together import copies, notices
from tests.hosting import nginx
from tests.hosting.programs import free_port, needed
from tests.made_up import CAUGHT_SCORE, WENT_OUT_SCORE
from tests.real_server import real_server


@pytest.fixture
def site(browser, tmp_path):
    """Its phone has a browser of its own, which trusts this one certificate. `reachable()` runs nginx."""
    with needed():
        nginx.program()
    https, folder = free_port(), tmp_path / "nginx"
    trust = (
        f"--ignore-certificate-errors-spki-list={nginx.certify(folder)}",
        f"--host-resolver-rules=MAP {nginx.HOST} 127.0.0.1",
    )
    env = {"SCOREKEEPER_URL": f"https://{nginx.HOST}:{https}", "SCOREKEEPER_SECRET_KEY": "made-up-for-a-test-" * 3}
    with real_server(env=env) as app, closing(chromium.launch(browser.browser_type, *trust)) as trusting:
        phone = trusting.new_page(**PHONE)
        phone.set_default_timeout(PATIENCE_MS)
        yield SimpleNamespace(
            phone=phone,
            first_link=app.first_link,
            reachable=partial(nginx.proxy, folder, https=https, http=free_port(), apps=[app.port] * 2),
        )


def start_a_game(phone, first_link):
    phone.goto(first_link)
    phone.get_by_label("Club name").fill("Thursday")
    table.button(phone, "Start the club").click()
    phone.get_by_role("link", name="Skip").click()
    table.seat(phone, "Ada", "Ben", "Cleo", "Dev")
    table.button(phone, "Start game").click()
    table.arrive(phone, "Round 1 of 4")


def test_it_would_install_and_a_round_counted_with_no_connection_is_saved_afterwards(site):
    phone = site.phone
    with site.reachable():
        start_a_game(phone, site.first_link)
        copies.expect_ready(phone)
        assert copies.objections_to_installing(phone) == set()

    phone.reload()
    table.link(phone, "Rules card").click()
    table.arrive(phone, "Classic")
    table.link(phone, "Back").click()
    table.score_round(phone)
    table.button(phone, "Count by points").click()
    notices.save_to_wait(phone, WENT_OUT, WENT_OUT_SCORE)
    table.expect_team(phone, "Cleo & Dev")
    notices.save_to_wait(phone, CAUGHT, CAUGHT_SCORE)
    table.carry_on(phone)

    with site.reachable():
        notices.expect_all_sent(phone)
        table.expect_totals(phone, WENT_OUT_SCORE, CAUGHT_SCORE)

"""A real browser, and phones that have joined a club on the live server."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import made_up
from tests.browser import chromium, table

# pytest-django would serve on "localhost", which some systems try over IPv6 first.
os.environ["DJANGO_LIVE_TEST_SERVER_ADDRESS"] = "127.0.0.1"

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 15_000


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        try:
            started = chromium.launch(playwright.chromium)
        except chromium.NoBrowser as missing:
            reason = str(missing)
        else:
            yield started
            started.close()
            return
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(f"With CI=true the browser tests must run. {reason}", pytrace=False)
    pytest.skip(reason)


@pytest.fixture
def blank_phone(browser):
    """Makes the page of a phone of its own, which has chosen to count by points unless `way` is None.

    Other options go to its context. The test fails if any of its pages throws an error, breaks the content security
    policy or gets a 500.
    """
    contexts, faults = [], []

    def note_policy_error(message):
        if "content security policy" in message.text.lower().replace("-", " "):
            faults.append(message.text)

    def note_server_error(response):
        if response.status == 500:
            faults.append(f"500 from {response.url}")

    def make(way="points", **context_options):
        context = browser.new_context(**PHONE | context_options)
        if way:
            context.add_init_script(f"try {{ localStorage.way ??= '{way}' }} catch {{}}")
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda thrown: faults.append(thrown.error.stack or thrown.error.message))
        context.on("console", note_policy_error)
        context.on("response", note_server_error)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def new_phone(live_server, transactional_db, blank_phone):
    """Makes a phone on the live server, joined to the club if one is given. Other options go to its context."""

    def make(club=None, role="scorer", player=None, **context_options):
        page = blank_phone(**{"base_url": live_server.url} | context_options)
        if club:
            table.join(page, made_up.join_path(club, role), player)
            table.arrive(page, club.name)
        return page

    return make


@pytest.fixture
def phone(new_phone, club, game):
    """A scorer's phone, on the scoreboard of `game`."""
    return table.open_game(new_phone(club), game)

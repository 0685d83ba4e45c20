"""Marks each test by what it uses, so that `-m` can choose among them. `slow` is the only mark set by hand."""

import pytest

_OWN_DATABASE = {"db", "transactional_db", "_django_db_helper"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        elif _OWN_DATABASE & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")
        if "engine" in item.fixturenames:
            item.add_marker("engines")
        if {"postgresql_server", "engine"} & set(item.fixturenames):
            item.add_marker("slow")
        if not (item.get_closest_marker("browser") or item.get_closest_marker("slow")):
            item.add_marker("quick")


def pytest_terminal_summary(terminalreporter):
    """A row of "s" would be missed."""
    reasons = (report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    if reason := next((each for each in reasons if "Chromium" in each), None):
        terminalreporter.section("THE BROWSER TESTS WERE SKIPPED", sep="!", red=True, bold=True)
        terminalreporter.line(reason)

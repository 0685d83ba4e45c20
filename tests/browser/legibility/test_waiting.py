"""The pages that stand in for a long export or What if?, and where they lead by themselves."""

import json

from django.urls import reverse
from playwright.sync_api import expect

from scorekeeper import waiting
from tests import made_up
from tests.slow_work import someone_elses_turn


def test_a_long_export_is_legible_as_it_waits_and_downloads_by_itself(inspector, club, owner, monkeypatch):
    monkeypatch.setattr(waiting, "GAMES_WITHOUT_PROGRESS", 0)
    made_up.play(made_up.game(owner), owner, *[(100, 50)] * 4)
    page = inspector.page
    page.goto(reverse("club-records", args=[club.id]))
    with page.expect_download() as download:
        with someone_elses_turn():
            page.get_by_role("link", name="The whole club").click()
            expect(page.get_by_text("Waiting to begin")).to_be_visible()
        expect(page.get_by_text("Your file is ready")).to_be_visible()
    assert len(json.loads(download.value.path().read_text())["games"]) == 1
    inspector.look("a file that is ready")
    page.go_back()
    expect(page.get_by_role("heading", name="Import and export")).to_be_visible()

    # It must stand still to be measured.
    monkeypatch.setattr(waiting, "ASKS_AFTER_SECONDS", 3600)
    page.goto(reverse("rules-what-if", args=[club.profiles.get().id, 1]))
    expect(page.get_by_text("Going through 1 game")).to_be_visible()
    inspector.look("progress")
    assert not inspector.faults, inspector.report()

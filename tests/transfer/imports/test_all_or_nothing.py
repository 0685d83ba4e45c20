"""An import that is under way, or that stops half way."""

import pytest
from django.db import OperationalError
from django.urls import reverse
from django.utils import timezone

from scorekeeper.models import Tally
from scorekeeper.transfer.sheets import write as sheet_imports
from scorekeeper.transfer.sheets.read.sheet import read_sheet
from tests.pages import visit
from tests.standings import league
from tests.transfer.imports.sheets import NOTHING, POINTS, TWO_GAMES, bring_in, many, points, rows_held


@pytest.fixture(autouse=True)
def two_games_at_a_time(monkeypatch):
    monkeypatch.setattr(sheet_imports, "GAMES_AT_A_TIME", 2)


def five_games(owner, meanwhile):
    """`meanwhile` is called with the import when two of them are written."""
    batch = sheet_imports.upload(name="old.csv", file=b"", by=owner)
    plan = sheet_imports.begin(batch=batch, games=read_sheet(many(5).encode(), {}).games)
    sheet_imports.write(batch=batch, plan=plan, by=owner, progress=lambda done: done == 2 and meanwhile(batch))


def interrupt(batch):
    raise KeyboardInterrupt


def test_a_full_disk_half_way_leaves_no_game_player_or_season(phone, club, monkeypatch):
    write = Tally.objects.bulk_create

    def until_full(rows):
        if Tally.objects.exists():
            raise OperationalError("database or disk is full")
        return write(rows)

    with monkeypatch.context() as patched:
        patched.setattr(Tally.objects, "bulk_create", until_full)
        assert "nothing was added" in bring_in(phone, club, many(5)).text
    assert rows_held() == NOTHING
    assert "5 games imported" in bring_in(phone, club, many(5)).text


def test_ctrl_c_half_way_leaves_nothing(owner):
    with pytest.raises(KeyboardInterrupt):
        five_games(owner, interrupt)
    assert rows_held() == NOTHING


def test_what_a_killed_server_left_never_counts_and_is_cleared_away(phone, club, owner, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(sheet_imports, "_clear", lambda batch: None)
        with pytest.raises(KeyboardInterrupt):
            five_games(owner, interrupt)
    club.imports.update(state="writing", at=timezone.now() - 2 * sheet_imports.STALLED_AFTER)
    assert (club.games.count(), points(club)) == (2, {})
    assert "old.csv" not in visit(phone, reverse("club-records", args=[club.id])).text
    assert rows_held() == NOTHING


def test_the_page_shows_progress_and_the_games_appear_together_at_the_end(phone, club, owner):
    seen = []

    def look(batch):
        page = visit(phone, reverse("import", args=[club.id, batch.id]))
        seen.extend([page, points(club), league.games_on(visit(phone, club.get_absolute_url()))])

    five_games(owner, look)
    page, *so_far = seen
    assert "Importing: 2 of 5 games" in page.text
    assert page.response.has_header("Refresh")
    assert so_far == [{}, []]
    assert not page.reload().response.has_header("Refresh")
    assert points(club) == {"Ada": 100 + 200 + 300 + 400 + 500, "Ben": 0}


def test_another_import_waits_its_turn(phone, club, owner):
    pages = []
    five_games(owner, lambda batch: pages.append(bring_in(phone, club, TWO_GAMES)))
    assert "Another import is under way" in pages[0].text
    assert club.games.count() == 5
    assert "2 games imported" in pages[0].press("Import 2 games").text


def test_an_undo_waits_for_an_import_that_may_need_its_players(phone, club, owner):
    earlier, pages = bring_in(phone, club, TWO_GAMES), []
    five_games(owner, lambda batch: pages.append(earlier.press("Take its games out")))
    assert "Another import is under way" in pages[0].text
    assert points(club)["Ada"] == POINTS["Ada"] + 100 + 200 + 300 + 400 + 500

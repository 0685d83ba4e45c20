"""An import that is under way, or that stops half way."""

import pytest
from django.db import OperationalError
from django.urls import reverse
from django.utils import timezone

from scorekeeper.failure import Refused
from scorekeeper.models import Tally
from scorekeeper.services import players
from scorekeeper.services.imports import STALLED_AFTER
from scorekeeper.transfer.sheets import background
from scorekeeper.transfer.sheets import write as sheet_imports
from scorekeeper.transfer.undo import clear
from scorekeeper.transfer.undo.write import undo
from tests.pages import visit
from tests.standings import league
from tests.transfer.imports.planned import add, game, merge, rename
from tests.transfer.imports.sheets import NOTHING, POINTS, TWO_GAMES, bring_in, many, points, rows_held

FIVE = [game({"Ada": 100 * n, "Ben": 0}, None, label=str(n), season="Old days") for n in range(1, 6)]


@pytest.fixture(autouse=True)
def two_games_at_a_time(monkeypatch):
    monkeypatch.setattr(sheet_imports, "GAMES_AT_A_TIME", 2)
    monkeypatch.setattr(clear, "GAMES_AT_A_TIME", 2)


def five_games(owner, meanwhile):
    """`meanwhile` is called with the import when two of them are written."""
    batch = sheet_imports.upload(name="old.csv", file=b"", by=owner)
    plan = sheet_imports.begin(batch=batch, games=FIVE)
    sheet_imports.write(batch=batch, plan=plan, by=owner, progress=lambda done: done == 2 and meanwhile(batch))


def interrupt(batch):
    raise KeyboardInterrupt


def test_a_full_disk_half_way_leaves_no_game_player_or_season(phone, club, monkeypatch):
    write, written = Tally.objects.bulk_create, []

    def until_full(rows, *options):
        written.append(Tally.objects.count())
        if written[-1]:
            raise OperationalError("database or disk is full")
        return write(rows, *options)

    with monkeypatch.context() as patched:
        patched.setattr(Tally.objects, "bulk_create", until_full)
        assert "nothing was added" in bring_in(phone, club, many(5)).text
    assert (written, rows_held()) == ([0, 2 * 2], NOTHING)
    assert "5 games imported" in bring_in(phone, club, many(5)).text


def test_ctrl_c_half_way_leaves_nothing(owner):
    with pytest.raises(KeyboardInterrupt):
        five_games(owner, interrupt)
    assert rows_held() == NOTHING


def test_what_a_killed_server_left_never_counts_and_is_cleared_away(phone, club, owner, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(sheet_imports, "clear", lambda batch: None)
        with pytest.raises(KeyboardInterrupt):
            five_games(owner, interrupt)
    club.imports.update(state="writing", at=timezone.now() - 2 * STALLED_AFTER)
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


def undo_until_killed(batch, owner, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(clear.time, "sleep", interrupt)
        with pytest.raises(KeyboardInterrupt):
            undo(batch=batch, by=owner)
    assert (owner.club.games.count(), points(owner.club)) == (3, {})


@pytest.mark.parametrize("later", ["the page of imports", "another tap", "the next start"])
def test_an_undo_that_was_cut_short_is_finished_later(phone, club, owner, monkeypatch, later):
    undo_until_killed(batch := add(owner, FIVE), owner, monkeypatch)
    if later == "the page of imports":
        visit(phone, reverse("club-records", args=[club.id]))
    elif later == "another tap":
        undo(batch=batch, by=owner)
    else:
        monkeypatch.setattr(background.slow_work, "carry_on", lambda job, if_it_fails: job())
        background.finish_undoing()
    assert rows_held() == NOTHING
    assert (clear.clubs_to_tidy(), club.events.filter(kind="import_undone").count()) == ([], 1)


def test_the_next_import_finishes_an_undo_that_the_first_release_left(club, owner):
    add(owner, FIVE)
    club.imports.update(state="undone")
    add(owner, FIVE[:1])
    assert (club.games.count(), points(club)) == (1, {"Ada": 100, "Ben": 0})


def test_an_undo_that_is_still_clearing_leaves_the_players_of_an_import_that_began_meanwhile(club, owner):
    first = add(owner, FIVE)
    second = sheet_imports.upload(name="more.csv", file=b"", by=owner)
    plan = sheet_imports.begin(batch=second, games=[game({"Ada": 70, "Ben": 20})])
    club.imports.filter(pk=first.pk).update(state="undone")
    clear.clear(first)
    sheet_imports.write(batch=second, plan=plan, by=owner)
    assert points(club) == {"Ada": 70, "Ben": 20}


@pytest.mark.parametrize("change", ["merge", "delete"])
def test_a_merge_or_a_deletion_during_an_import_is_told_to_wait(club, owner, change):
    spare = players.find_or_add(club, "Adah")

    def meanwhile(batch):
        with pytest.raises(Refused, match="An import is under way"):
            merge(owner, "Ada", "Adah") if change == "merge" else players.delete(player=spare, by=owner)

    five_games(owner, meanwhile)
    assert points(club) == {"Ada": 100 + 200 + 300 + 400 + 500, "Ben": 0}


def test_removing_a_season_during_an_import_is_told_to_wait(phone, club, owner):
    said = []

    def meanwhile(batch):
        said.append(phone.post(reverse("remove-season", args=[club.seasons.get().id]), follow=True).content.decode())

    five_games(owner, meanwhile)
    assert "An import is under way" in said[0]
    assert points(club, club.seasons.get())["Ada"] == 100 + 200 + 300 + 400 + 500


def test_a_merge_does_not_wait_for_an_import_that_has_stalled(club, owner):
    league.finish(owner, {"Adah": 10, "Zoë": 20})

    def meanwhile(batch):
        club.imports.update(at=timezone.now() - 2 * STALLED_AFTER)
        merge(owner, "Ada", "Adah")

    with pytest.raises(Refused, match="The import stalled"):
        five_games(owner, meanwhile)
    assert (club.games.count(), points(club)) == (1, {"Adah": 10, "Zoë": 20})


@pytest.mark.parametrize("renamed_at", [0, 2])
def test_a_player_who_is_renamed_during_an_import_keeps_its_games_and_its_match(club, owner, renamed_at):
    players.find_or_add(club, "Adah")

    def after(done):
        if done == renamed_at:
            rename(owner, "Adah", "Adelaide")

    batch = sheet_imports.upload(name="old.csv", file=b"", by=owner)
    plan = sheet_imports.begin(batch=batch, games=FIVE, same_as={"Ada": "Adah"})
    after(0)
    sheet_imports.write(batch=batch, plan=plan, by=owner, progress=after)
    add(owner, [game({"Ada": 1, "Ben": 0})])
    assert points(club) == {"Adelaide": 100 + 200 + 300 + 400 + 500 + 1, "Ben": 0}

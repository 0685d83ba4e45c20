"""An export or a What if? that takes long, or finds others before it."""

import json

import pytest
from django.urls import reverse

from rules.tally import Tally
from scorekeeper import waiting
from scorekeeper.hosting import slow_work
from scorekeeper.queries import loading, what_if
from scorekeeper.transfer.club import file as club_file
from scorekeeper.transfer.sheets import export
from tests import made_up
from tests.house_rules.editing import CLEAN_POINTS
from tests.pages import visit
from tests.slow_work import AS_A_BROWSER, line_is_full, someone_elses_turn, until
from tests.transfer.imports.sheets import bring_in, many, upload

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]

NOTHING = (Tally(), Tally())


@pytest.fixture(autouse=True)
def played(owner):
    """Ada has 2 × 500 + 200 = 1,200, and Ben 4 × 300 + 300 = 1,500."""
    first = (Tally(books={"clean": 2}, melded=200), Tally(books={"dirty": 4}, melded=300))
    yield made_up.play(made_up.game(owner, ("Ada", "Ben")), owner, first, NOTHING, NOTHING, NOTHING)
    until(slow_work.is_idle)


@pytest.fixture
def long(monkeypatch):
    monkeypatch.setattr(waiting, "GAMES_WITHOUT_PROGRESS", 0)


@pytest.fixture
def phone(club):
    return made_up.phone(club, "owner")


def what_if_of(club):
    return reverse("rules-what-if", args=[club.profiles.get().id, 1])


def refreshed(page):
    asks = page.response.get("Refresh") or page.soup.select_one("noscript meta[http-equiv=refresh]")["content"]
    return visit(page.client, asks.partition("url=")[2], **AS_A_BROWSER)


def at_last(page):
    pages = [page]

    def is_done():
        pages.append(refreshed(pages[-1]))
        return not pages[-1].soup.select("progress")

    until(is_done)
    return pages[-1]


def test_a_short_one_comes_at_once(phone, club):
    assert "Of 1 finished game" in visit(phone, what_if_of(club), **AS_A_BROWSER).text


def test_a_long_what_if_shows_its_progress_and_then_its_answer(long, phone, club):
    page = visit(phone, reverse("edit-rules", args=[club.profiles.get().id]), **AS_A_BROWSER)
    topic = next(each for each in page.buttons if each.startswith("Books"))
    page = page.press(topic).fill({CLEAN_POINTS: 700}).press("Done").press("What if? Replay our games")
    assert page.status == 202
    assert "Going through 1 game" in page.text
    assert "Save 1 change" in page.follow("Back").buttons
    page = at_last(page)
    assert f"Ada would win 1,200 → {2 * 700 + 200:,}" in page.text
    assert page.url.endswith("#what-if")


def test_a_long_export_says_that_it_is_ready_and_is_the_file_that_a_program_gets(long, phone, club):
    address = reverse("export-club", args=[club.id])
    ready = at_last(visit(phone, address, **AS_A_BROWSER))
    assert "Your file is ready" in ready.text
    file = refreshed(ready).response
    assert file["Content-Disposition"].startswith("attachment")
    assert file.content == phone.get(address).content
    assert len(json.loads(file.content)["games"]) == 1


def test_an_export_asked_for_after_a_correction_holds_it(long, phone, club, owner, played):
    address = reverse("export-games", args=[club.id, "csv"])
    at_last(visit(phone, address, **AS_A_BROWSER))
    made_up.count(played, owner, 1, 0, 4321)
    assert b",Ada,4321," in refreshed(at_last(visit(phone, address, **AS_A_BROWSER))).response.content


def test_a_ticket_gives_another_phone_nothing(long, phone, club):
    ready = at_last(visit(phone, reverse("export-club", args=[club.id]), **AS_A_BROWSER))
    address = ready.response["Refresh"].partition("url=")[2]
    assert visit(made_up.phone(club, "viewer"), address, **AS_A_BROWSER).status == 403


def test_a_short_one_behind_another_waits_with_a_page_and_reloading_never_fills_the_line(phone, club):
    with someone_elses_turn():
        page = visit(phone, what_if_of(club), **AS_A_BROWSER)
        for _ in range(2 * slow_work.PLACES):
            page = refreshed(page)
            assert "Waiting to begin" in page.text
    assert "Of 1 finished game" in at_last(page).text


def test_a_full_line_says_so_and_holds_up_no_table(phone, club, owner, played):
    preview = upload(phone, club, many(2))
    with line_is_full():
        page = visit(phone, what_if_of(club), **AS_A_BROWSER)
        assert (page.status, page.response["Refresh"], page.response["Retry-After"]) == (503, "5", "5")
        assert "Nothing was changed. Go back" in preview.press("Import 2 games").text
        assert visit(phone, played.get_absolute_url()).status == 200
    assert "2 games imported" in preview.press("Import 2 games").text


def test_a_job_that_fails_says_so(long, phone, club, monkeypatch):
    monkeypatch.setattr(club_file, "write_club", lambda club, progress: 1 / 0)
    page = at_last(visit(phone, reverse("export-club", args=[club.id]), **AS_A_BROWSER))
    assert (page.status, page.texts("h1")) == (500, ["That couldn't be finished"])


def test_games_are_read_in_batches_with_progress_and_old_totals_are_not_replayed(phone, club, owner, monkeypatch):
    bring_in(phone, club, many(5))
    made_up.play(made_up.game(owner, ("Cleo", "Dev")), owner, *[NOTHING] * 4)
    monkeypatch.setattr(loading, "_GAMES_AT_ONCE", 1)
    told = []
    answer = what_if.Question(club, club.profiles.get().latest().rules).answer(lambda *done: told.append(done))
    assert (answer.games, answer.unsure.total_only, told) == (5 + 2, 5 * 2, [(0, 2), (1, 2)])
    told.clear()
    export.of_games(club, "csv", lambda *done: told.append(done))
    assert told == [(done, 7) for done in range(7)]


def test_a_long_export_leads_back_to_the_page_that_offered_it(long, phone, club):
    deleting = visit(phone, reverse("delete-club", args=[club.id]), **AS_A_BROWSER)
    assert at_last(deleting.follow("Download the club")).follow("Done").path == deleting.path

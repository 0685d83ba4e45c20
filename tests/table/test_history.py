from datetime import UTC, datetime

import pytest
from django.urls import reverse

from rules.game import Side
from rules.tally import Tally
from scorekeeper.services import clubs, games, links, moves, notes, profiles
from tests import made_up
from tests.made_up import CAUGHT, CAUGHT_SCORE, WENT_OUT, WENT_OUT_SCORE
from tests.pages import visit
from tests.routes import PARAMETERS, address
from tests.table.scoring import alerts, board, enter, just, totals


def game_history(phone, game):
    return board(phone, game).follow("History")


def club_history(phone, club):
    return visit(phone, reverse("about", args=[club.id])).follow("History of every change")


def told(page):
    """Oldest first."""
    return page.texts(".told > p")[::-1]


def undo_from_history(phone, game, revision):
    page = game_history(phone, game)
    url = address("undo", game, event_id=game.events.get(revision=revision).public_id)
    for form in page.soup.select(f'form:not([action="{url}"])'):
        form.decompose()
    return page.press("Undo")


def test_a_correction_says_who_when_before_and_after(owner, club, game):
    clubs.change(name=club.name, time_zone="America/Chicago", by=owner)
    made_up.count(game, owner, 1, 1, CAUGHT)
    phone = made_up.phone(club, player="Cleo")
    enter(phone, game, {"books-clean": 2, "left": 100}, team=2)
    game.events.update(at=datetime(2026, 11, 6, 2, 30, tzinfo=UTC))
    page = game_history(phone, game)
    assert told(page) == [
        "Someone started the game under Classic, version 1",
        f"Someone scored round 1 for Cleo & Dev: {CAUGHT_SCORE:,}",
        f"Cleo changed round 1 for Cleo & Dev: {CAUGHT_SCORE:,} → {CAUGHT_SCORE + 500 + 20:,}",
    ]
    assert page.texts(".changes li") == ["Clean books 1 → 2", "Cards left 120 → 100"]
    assert page.texts("main h2, .told time")[:2] == ["Thursday 5 November 2026", "8:30 p.m."]


def test_everything_else_that_is_done_to_a_game_is_told_in_plain_words(owner, club, game):
    notes.opened(game=game, round_number=1, side=0, opened=True, by=owner)
    made_up.play(game, owner, [WENT_OUT, Tally(melded=612)])
    moves.move(game=game, version=profiles.version_for("eleven", owner), revision=4, may_drop=True, by=owner)
    notes.exact_cuts(game=game, round_number=2, side=1, cuts=2, by=owner)
    details = games.Details((Side(("Ada", "Ben")), Side(("Cleo", "Dev"))), game.date, first_dealer=1)
    games.change_details(game=game, details=details, revision=6, by=owner)
    for how in ("finished", "", "abandoned"):
        games.end(game=game, how=how, revision=7, by=owner)
    for deleted in (True, False):
        games.delete(game=game, deleted=deleted, by=owner)
    page = game_history(made_up.phone(club, "viewer"), game)
    assert [line.removeprefix("Someone ") for line in told(page)[1:]] == [
        "noted that Ada & Ben opened in round 1",
        "scored round 1 for Ada & Ben: 4,280",
        "scored round 1 for Cleo & Dev: 612 (doubted, and saved anyway)",
        "moved the game from Classic, version 1 to Eleven cards, version 1",
        "noted that Cleo & Dev had 2 exact cuts in round 2",
        "changed the details",
        "finished the game early",
        "opened the game again",
        "abandoned the game",
        "deleted the game",
        "restored the game",
    ]
    moved = f"Ada & Ben {WENT_OUT_SCORE:,} → {WENT_OUT_SCORE - 1500 - 2 * 100:,}"
    assert page.texts(".changes li") == ["First dealer Ada → Cleo", moved]
    assert "Undo" not in page.buttons


def test_the_clubs_history_tells_of_its_games_rules_links_and_details(owner, club, game, phone):
    eleven = profiles.version_for("eleven", owner).profile
    profiles.make_default(profile=eleven, by=owner)
    profiles.retire(profile=game.version.profile, retired=True, by=owner)
    links.replace(role="viewer", by=owner)
    clubs.change(name="Friday", time_zone="UTC", by=owner)
    page = club_history(phone, club)
    assert [line.removeprefix("Someone ") for line in told(page)] == [
        "started the club Thursday",
        "saved the house rules Classic, version 1",
        "started the game under Classic, version 1",
        "saved the house rules Eleven cards, version 1",
        "made Eleven cards the default rules, in place of Classic",
        "retired the house rules Classic",
        "replaced the viewer link",
        "changed the club's details",
    ]
    assert page.texts(".changes li") == ["Name Thursday → Friday"]
    assert page.follow("Ada & Ben against Cleo & Dev").path == address("game-history", game)


def test_only_an_owner_reads_of_a_deleted_game(owner, club, game, phone):
    games.delete(game=game, deleted=True, by=owner)
    assert "Ada" not in club_history(phone, club).text
    assert told(club_history(made_up.phone(club, "owner"), club))[-1] == "Someone deleted the game"


def test_a_long_history_comes_in_pages_of_few_queries(owner, game, phone, django_assert_max_num_queries):
    for total in range(45):
        made_up.count(game, owner, 1, 0, total)
    url = address("game-history", game)
    with django_assert_max_num_queries(12):
        page = visit(phone, url)
    assert (len(told(page)), len(told(page.follow("Older")))) == (40, 1 + 45 - 40)


def test_the_scoreboard_undoes_the_last_change_and_then_the_undo(game, phone):
    enter(phone, game, just(500))
    page = board(phone, game).press("Undo")
    assert "used Undo, which cleared round 1 for Ada & Ben, which was 500" in page.text
    assert totals(phone, game) == [0, 0]
    page.press("Undo")
    assert totals(phone, game) == [500, 0]


def test_a_double_tap_on_undo_undoes_once_and_says_nothing(game, phone):
    enter(phone, game, just(500))
    page = board(phone, game)
    assert [alerts(page.press("Undo")) for _ in range(2)] == ["", ""]
    assert (totals(phone, game), game.events.count()) == ([0, 0], 3)


def test_undoing_what_has_changed_since_asks_first_and_shows_only_what_would_be_lost(owner, game, phone):
    for entry in [(1, 0, 500), (1, 0, 600), (1, 1, 400), (1, 0, 700), (2, 0, 50)]:
        made_up.count(game, owner, *entry)
    moves.move(game=game, version=profiles.version_for("eleven", owner), revision=6, may_drop=False, by=owner)
    page = undo_from_history(phone, game, revision=3)
    assert page.texts(".doubt > p")[:-1] == ["Someone changed round 1 for Ada & Ben: 600 → 700"]
    assert totals(phone, game) == [700 + 50, 400]
    page.press("Undo anyway")
    assert totals(phone, game) == [500 + 50, 400]


def test_reload_or_back_on_the_undo_question_gives_the_question_and_later_the_history(owner, game, phone):
    for total in (500, 600):
        made_up.count(game, owner, 1, 0, total)
    page = undo_from_history(phone, game, revision=2).reload()
    assert (page.status, page.texts("h1")) == (200, ["Undo it anyway?"])
    page.press("Undo anyway")
    assert (page.reload().path, totals(phone, game)) == (address("game-history", game), [0, 0])


@pytest.mark.parametrize("name", sorted(PARAMETERS))
def test_no_address_answers_a_reload_with_a_blank_refusal(club, game, name):
    reply = made_up.phone(club, "owner").get(address(name, game))
    assert reply.status_code != 405 or b"Go to my games" in reply.content


def test_an_undo_that_is_refused_says_why(game, phone):
    enter(phone, game, just(500))
    undo_from_history(phone, game, revision=2)
    assert alerts(undo_from_history(phone, game, revision=2)) == "That has already been undone."


def test_another_games_change_cannot_be_undone_through_this_one(owner, game, phone):
    other = made_up.play(made_up.game(owner, ("Eve", "Fay")), owner, [500])
    url = address("undo", game, event_id=other.events.get(revision=2).public_id)
    assert (phone.post(url).status_code, other.tallies.count()) == (404, 1)

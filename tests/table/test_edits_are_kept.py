"""What is typed while a game is set up outlasts every other button, and Enter saves no half-filled page."""

from datetime import date

import pytest
from django.urls import reverse

from scorekeeper.forms.games import OTHER
from tests import made_up
from tests.pages import visit
from tests.table.scoring import alerts, new_game_page

CHANGE = "Change the players or the date"
TYPED = {"r1-t1": "900+40", "r1-t2": "-35", "r3-t1": "9oo"}


def options(phone, game):
    return visit(phone, reverse("game-options", args=[game.id]))


def paper(phone, game):
    return visit(phone, reverse("paper-totals", args=[game.id]))


def enter(page, form):
    """A browser presses the form's first button, hidden or not."""
    first = page.soup.select_one(f"#{form} button:not([type=button]), button[form={form}]")
    del first["hidden"]
    first["aria-label"] = "Enter"
    return page.press("Enter")


@pytest.mark.parametrize(
    ("button", "field", "value"),
    [
        ("Finish now", "ended", "finished"),
        ("Abandon the game", "ended", "abandoned"),
        ("Delete this game", "deleted", True),
        ("Move it later", "order", 2),
    ],
)
def test_every_button_of_game_options_saves_the_edits_first(owner, club, game, button, field, value):
    made_up.play(game, owner, (300, 800))
    made_up.game(owner, ("Gus", "Hal"))
    page = options(made_up.phone(club, "owner"), game).fill({"seat-1-2": "Finn", "Note": "Out of time"})
    for _double_tap in range(2):
        page.press(button)
    loaded = made_up.loaded(game)
    assert (loaded.names[0], loaded.game.note, getattr(loaded.game, field)) == ("Ada & Finn", "Out of time", value)
    assert game.events.filter(kind="details").count() == 1


def test_a_slip_in_the_edits_holds_back_finish_now_and_loses_nothing(owner, phone, game):
    made_up.play(game, owner, (300, 800))
    page = options(phone, game).fill({"seat-1-2": "", "Note": "Out of time"}).press("Finish now")
    assert "This seat is empty" in alerts(page)
    assert (page.value("Note"), made_up.loaded(game).game.ended) == ("Out of time", "")


def test_finish_now_with_no_edits_leaves_another_phones_edits_alone(owner, club, phone, game):
    page = options(phone, made_up.play(game, owner, (300, 800)))
    options(made_up.phone(club), game).fill({"seat-1-2": "Finn"}).press("Save details")
    page.press("Finish now")
    assert (made_up.loaded(game).names[0], made_up.loaded(game).game.ended) == ("Ada & Finn", "finished")


def test_a_slip_does_not_hide_that_another_phone_has_changed_the_details(club, phone, game):
    page = options(phone, game)
    options(made_up.phone(club), game).fill({"seat-1-2": "Finn"}).press("Save details")
    page = page.fill({"date": "2199-01-01"}).press("Save details").fill({"date": "2021-03-04"}).press("Save details")
    assert "It is now Ada & Finn" in alerts(page)


def test_scores_typed_from_paper_come_back_after_the_players_are_changed(phone, game):
    page = paper(phone, game).fill(TYPED).press(CHANGE).fill({"date": "2199-01-01"}).press("Save details")
    page = page.fill(
        {"date": "2021-03-04", "seat-1-1": "Cleo", "seat-1-2": "Hal", "seat-2-1": "Ada", "seat-2-2": "Ben"}
    )
    page = page.press("Save details")
    typed = [page.value(f"Round {at}") for at in ("1, Ada & Ben", "1, Cleo & Hal", "3, Ada & Ben")]
    assert typed == list(TYPED.values())
    assert (made_up.loaded(game).game.date, game.tallies.count()) == (date(2021, 3, 4), 0)


def test_scores_typed_from_paper_come_back_when_nothing_is_changed(phone, game):
    page = paper(phone, game).fill(TYPED).press(CHANGE).follow("Back")
    assert {name: page.value(name) for name in TYPED} == TYPED


def test_new_partners_are_asked_about_scores_that_are_only_typed(phone, game):
    page = paper(phone, game).fill(TYPED).press(CHANGE).fill({"seat-1-2": "Cleo", "seat-2-1": "Ben"})
    assert "Whose scores go to Ada & Cleo?" in page.press("Save details").text


def test_going_on_round_by_round_saves_what_was_typed(phone, game):
    page = paper(phone, game).fill({"r1-t1": 900, "r1-t2": 400})
    assert page.press("Go round by round instead, with books and cards").path == reverse("count", args=[game.id, 2])
    assert made_up.loaded(game).result.totals == (900, 400)


def test_enter_saves_a_paper_page_only_once_it_is_full(phone, game):
    page = enter(paper(phone, game).fill({"r1-t1": 900}), "paper")
    assert (page.value("r1-t1"), page.soup.select_one("[autofocus]")["name"]) == ("900", "r1-t2")
    assert not game.tallies.exists()
    enter(page.fill({f"r{at}-t{team}": 100 * team for at in range(1, 5) for team in (1, 2)}), "paper")
    assert made_up.loaded(game).result.totals == (4 * 100, 4 * 200)


def test_enter_in_game_options_neither_saves_nor_ends_the_game(owner, phone, game):
    revision = made_up.play(game, owner, (300, 800)).revision
    page = enter(options(phone, game).fill({"seat-1-1": "Hal"}), "setup")
    assert (page.value("seat-1-1"), made_up.loaded(game).game.revision) == ("Hal", revision)
    assert "Nothing is saved yet" in page.text


@pytest.mark.parametrize(
    ("teams", "shape", "link"),
    [
        (("Ada",), "2-2", "New game"),
        (("Ada", "Ben"), OTHER, "New game"),
        (("Ada", "Ben"), None, "Enter a game from paper"),
    ],
)
def test_enter_starts_no_game_that_may_be_half_filled(club, phone, teams, shape, link):
    page = enter(new_game_page(phone, club, teams, shape, link), "setup")
    assert (page.value("seat-1-1"), club.games.count()) == ("Ada", 0)

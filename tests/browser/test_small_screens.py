"""Eight players on a small phone, or with large text."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests import made_up
from tests.browser import table
from tests.browser.table import DIRTY, LAID
from tests.browser.thumb import centre

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Esmeralda", "Finn", "Gwendolyn", "Bartholomew"]
TABLES = {"alone": NAMES, "in fours": [NAMES[:4], NAMES[4:]]}
SCORES = [4280, -1420, 12_345, 900, 4500, 0, 2555, 6795]
SCREENS = {"320 px": (320, "100%"), "200% text": (390, "200%"), "both": (320, "200%")}


def test_every_total_is_in_view_with_eight_players(new_phone, club, owner):
    game = made_up.play(made_up.game(owner, NAMES), owner, SCORES, SCORES)
    page = table.open_game(new_phone(club), game)
    table.expect_totals(page, *(2 * score for score in SCORES))
    for total in table.totals(page).all():
        assert centre(total)


def walk(page, game, owner, teams):
    """Visits the table's pages in their fullest states, and names each."""
    scores = SCORES[: len(teams)]
    made_up.play(game, owner, scores, [made_up.WENT_OUT, *scores[1:]])
    for name, path in {
        "club": game.club.get_absolute_url(),
        "new game": reverse("new-game", args=[game.club_id]),
        "scoreboard": game.get_absolute_url(),
        "breakdown": reverse("round", args=[game.id, 2]),
        "options": reverse("game-options", args=[game.id]),
        "invite": reverse("invite", args=[game.id]),
        "opening check": reverse("opening", args=[game.id, 3, 1]) + "?taps=K+K+K+K+K+2+joker+5",
        "count": reverse("count", args=[game.id, 3]),
    }.items():
        assert page.goto(path).ok
        yield name
    table.count(page, {DIRTY: 12, LAID: 15})
    table.save_refused(page, "Round 3 opens at 120")
    page.get_by_role("checkbox", name="Add an adjustment").check()
    table.field(page, LAID).focus()
    yield "refused count, with every part open"
    table.just_a_total(page)
    table.count(page, {table.TOTAL: -12_345})
    yield "just a total"
    for round_number in (3, 4):
        for side, score in enumerate(scores):
            made_up.count(game, owner, round_number, side, score)
    expect(table.open_game(page, game).get_by_text("Final score")).to_be_visible()
    yield "final score"


@pytest.mark.parametrize("teams", TABLES.values(), ids=TABLES)
def test_nothing_scrolls_sideways_at_320_px_or_with_large_text(new_phone, club, owner, teams):
    game = made_up.game(owner, teams)
    page = new_phone(club)
    too_wide = {}
    for name in walk(page, game, owner, teams):
        for screen, (width, text_size) in SCREENS.items():
            page.set_viewport_size({"width": width, "height": 844})
            page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
            if (drawn := page.evaluate("document.documentElement.scrollWidth")) > width:
                too_wide[name, screen] = drawn
    assert too_wide == {}

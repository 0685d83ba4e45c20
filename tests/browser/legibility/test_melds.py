"""Counting by melds, and the opening check, in each of their states."""

import pytest
from django.urls import reverse

from tests import made_up
from tests.browser import piles, table
from tests.browser.legibility import crowded
from tests.browser.legibility.inspector import Inspector


@pytest.mark.parametrize("house_rules", ["classic", "kitchen-table"])
def test_both_steps_are_legible(new_phone, club, owner, house_rules):
    inspector = Inspector(page := new_phone(club, way=None))
    game = made_up.game(owner, [crowded.NAMES[:2], crowded.NAMES[2:4]], house_rules)
    table.score_round(table.open_game(page, game))
    inspector.look("no piles")
    piles.press(page, *["Tens", "+ joker"] * 10, "Queens", "4", "Kings", *["+ two"] * 4)
    inspector.look("many piles, one odd")
    piles.press(page, piles.NEXT)
    inspector.look("no cards left")
    piles.press(page, *["Ten", "Joker", "Red three"] * 5, "Other: add an adjustment")
    inspector.look("many cards left")
    piles.press(page, "Type points")
    inspector.look("cards left as points")
    table.save_refused(page, "Is this right?")
    inspector.look("doubt")
    assert not inspector.faults, inspector.report()


def test_the_opening_check_is_legible(new_phone, club, game):
    inspector = Inspector(page := new_phone(club))
    for name, taps in {"short": "2", "illegal": "K+K+K+K+K+K+K+A+A+2+joker+5", "opens": "A+A+A"}.items():
        page.goto(f"{reverse('opening', args=[game.id, 1, 1])}?taps={taps}")
        inspector.look(name)
    assert not inspector.faults, inspector.report()

"""Piles as they are read back: a round's breakdown, a correction's history, a change of rules and What if?"""

from django.urls import reverse
from playwright.sync_api import expect

from rules.presets import CLASSIC
from rules.tally import Tally
from scorekeeper.services import profiles
from tests import made_up
from tests.browser.legibility import crowded
from tests.made_up import CAUGHT, LAID_OUT
from tests.rules.tables import house

ODD = Tally(melds=["10 " * 12, "Q Q", "10 10 10 10 2 2 joker", *["joker " * 7] * 9], left={"10": 14, "joker": 9})


def test_piles_are_legible_wherever_they_are_read_back(inspector, owner):
    page, game = inspector.page, made_up.game(owner, crowded.TABLES["alone"])
    first = (*LAID_OUT, ODD, Tally(melds=[], left=35), CAUGHT, -12_345, 0, 0)
    made_up.play(game, owner, first, LAID_OUT[:1])
    made_up.count(game, owner, 1, 2, ODD.model_copy(update={"melds": ODD.melds[:2], "left": {"10": 22}}))
    for name, args in {"round": [game.id, 1], "game-history": [game.id]}.items():
        page.goto(reverse(name, args=args))
        inspector.look(name)
    page.goto(reverse("round", args=[game.id, 2]))
    inspector.look("half-counted round")

    finished = made_up.play(made_up.game(owner, crowded.TABLES["in fours"]), owner, *[LAID_OUT] * 3, (CAUGHT, 900))
    eights = {"melds": CLASSIC.melds.model_dump() | {"book_size": 8}, "cards": CLASSIC.cards | {"9": 5}}
    tight = {"books": CLASSIC.as_json()["books"][:2], "to_go_out": {}, "threes": dict(CLASSIC.threes, red_laid=None)}
    for says, changes in {"would be undone": eights, "no bonus for": tight}.items():
        version = profiles.add(values=house(name=says, **changes), reason="", by=owner)
        for name, args in {"move-game": [finished.id, version.id], "rules-what-if": [version.profile_id, 1]}.items():
            page.goto(reverse(name, args=args, query={"every_set": 1}))
            expect(page.locator(".notice.warning")).to_contain_text(says)
            inspector.look(f"{name}, {says}")
    assert not inspector.faults, inspector.report()

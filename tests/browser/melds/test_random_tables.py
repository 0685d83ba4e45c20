"""Random tables under random rules, tapped with slips, undos, reloads and changes of the way of counting."""

import random

import pytest
from playwright.sync_api import expect

from rules import cards, scoring
from rules.presets import read_profile
from rules.tally import Tally
from scorekeeper.services import profiles
from tests import made_up
from tests.browser import piles, table

KINDS = {"clean": "naturals", "dirty": "mixed", "wild": "wilds", "sevens": "7", "aces": "A", "run": "other"}


def random_rules(luck):
    kinds = [key for key in KINDS if luck.random() < 0.75]
    return read_profile(
        {
            "extends": "classic",
            "name": "Random",
            "rounds": [{"opening": 1}] * 2,
            "cards": {rank: luck.randint(1, 60) for rank in cards.RANKS},
            "melds": {
                "book_size": luck.randint(4, 8),
                "naturals": luck.choice(["twice", "more", "equal"]),
                "max_wilds": luck.choice([None, 1, 2]),
                "books_grow": luck.choice(["no", "naturals", "any"]),
            },
            "books": [{"key": key, "name": key, "of": KINDS[key], "points": luck.randint(-99, 2000)} for key in kinds],
            "threes": {"red_laid": luck.randint(1, 200), "red_caught": -luck.randint(0, 500), "black_caught": -7},
            "to_go_out": {},
            "going_out": luck.randint(0, 300),
            "milestones": [{"name": "Many", "count": [*kinds, "red_laid"], "at_least": 4, "points": 1111}],
        }
    )


def random_meld(luck, profile):
    book, grows = profile.melds.book_size, profile.melds.books_grow != "no"
    if profile.book_of("wilds") and luck.random() < 0.15:
        return ["2", "2", *luck.choices(cards.WILDS, k=luck.randint(1, book - 2))]
    size = luck.choice([book, book, luck.randint(3, book), book + grows * luck.randint(1, 2)])
    wilds = luck.choices(cards.WILDS, k=luck.randint(0, min(size - 2, 3)))
    return [luck.choice(["7", "A", *cards.NATURALS])] * (size - len(wilds)) + wilds


def random_table(luck, profile, went_out):
    return Tally(
        melds=[" ".join(random_meld(luck, profile)) for _ in range(luck.randint(1, 6))],
        left={rank: luck.randint(1, 2) for rank in luck.sample(cards.RANKS, luck.randint(1, 3))},
        red_laid=luck.randint(0, 3),
        red_caught=luck.randint(0, 1),
        black_caught=luck.randint(0, 1),
        went_out=went_out,
    )


def slip(page, luck):
    """Something that must leave the count as it was. The last pile is still the chosen one afterwards."""
    on_table = piles.key(page, "Kings").is_visible()
    kind = luck.choice(["undo", "remove", "reload", "way", "typing", "team"])
    if kind == "undo":
        piles.press(page, "Jacks" if on_table else "Jack", "Undo")
    elif kind == "remove" and on_table:
        piles.press(page, "Sixes", "+ joker", "Remove this pile")
        if piles.piles(page).count():
            piles.piles(page).last.click()
    elif kind == "reload":
        page.reload()
    elif kind == "team":
        team = table.panel(page).get_attribute("aria-label")
        for name in ({"Ada & Ben", "Cleo & Dev"} - {team}).pop(), team:
            table.switch_to(page, name)
        piles.press(page, *[] if on_table else [piles.NEXT])
    else:
        piles.press(page, "Count by points")
        if kind == "typing":
            table.field(page, table.LAID).fill(str(luck.randint(1, 999)))
        piles.press(page, "Count by melds")


def finish_by_points(page, profile, tally):
    """Whatever the boxes hold by now, the figures are entered over it."""
    added = scoring.in_points(profile, tally)
    piles.press(page, "Count by points")
    books = {book.noun(): added.books.get(book.key, 0) for book in profile.books}
    table.count(page, books | {table.LAID: added.melded, table.LEFT: scoring.card_points(profile, tally.left)})


@pytest.mark.parametrize("seed", range(10))
def test_the_saved_score_is_the_one_on_the_screen_and_the_one_from_the_rules(new_phone, club, owner, seed):
    luck = random.Random(seed)
    profile = random_rules(luck)
    game = made_up.game(owner, house_rules=profiles.add(values=profile, reason="", by=owner).profile_id)
    page = table.open_game(new_phone(club, **piles.PHONE), game)
    table.score_round(page)
    for side in range(2):
        tally = random_table(luck, profile, went_out=side == seed % 3)
        for control in piles.controls(page, tally, profile.melds.book_size):
            control.click()
            if luck.random() < 0.2:
                slip(page, luck)
        by_points = side == 1 and seed % 2
        if by_points:
            finish_by_points(page, profile, tally)
        table.expect_running_total(page, score := scoring.score(profile, tally))
        table.save_button(page).click()
        asked, moved_on = table.button(page, "Save anyway"), page.locator("[data-total], [data-panel='2']:visible")
        moved_on = moved_on.first if side == 0 else table.totals(page).first
        expect(asked.or_(moved_on)).to_be_visible()
        page.wait_for_load_state()
        if asked.is_visible():
            table.expect_running_total(page, score)
            asked.click()
        expect(moved_on).to_be_visible()
        page.wait_for_load_state()
        saved = made_up.loaded(game)
        assert saved.tallies[1, side].score == score
        assert by_points or saved.scorecard.rounds[0][side] == tally

"""A game's sheet on paper."""

import re

from tests.browser import table
from tests.browser.legibility import crowded

MARGIN = dict.fromkeys(["top", "right", "bottom", "left"], "0.4in")


def test_a_games_sheet_prints_on_one_page(new_phone, club, owner):
    page, sheets = new_phone(club), {}
    for seating in crowded.TABLES:
        table.open_game(page, crowded.game(owner, seating, rounds=4))
        for paper in ("Letter", "A4"):
            sheets[seating, paper] = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, margin=MARGIN)))
    assert sheets == dict.fromkeys(sheets, 1)

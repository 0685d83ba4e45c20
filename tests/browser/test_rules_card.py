"""The rules card and the blank sheet, on a phone and on paper."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from scorekeeper.services import profiles
from tests.browser.legibility.test_print import MARGIN
from tests.rules.tables import house


def long_rules(books, rounds):
    return house(
        name=f"{books} books",
        books=[{"key": f"b{at}", "name": f"Run of {at}", "of": "other", "points": 1500} for at in range(books)],
        rounds=[{"opening": 50 + 10 * at, "to_go_out": {"b0": at + 1, "b1": 2}} for at in range(rounds)],
        to_go_out={},
        notes="Ask your partner first. " * 3 * books,
    )


def test_long_rules_and_a_sheet_for_four_teams_print_on_one_page(new_phone, owner, club):
    page = new_phone(club)
    sets = [profiles.add(values=long_rules(*size), reason="", by=owner).profile for size in ((3, 4), (6, 7), (20, 12))]
    sheet = reverse("blank-sheet", args=[club.profiles.get(is_default=True).id], query={"teams": 4})
    for address in (*(each.get_absolute_url() for each in sets), sheet):
        page.goto(address)
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter", margin=MARGIN))) == 1, page.title()


def test_a_link_to_a_rule_lands_on_it_and_marks_it(phone, game):
    phone.goto(reverse("game-rules", args=[game.id]) + "#cards")
    expect(phone.locator("#cards:target .glance")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#cards")).not_to_have_css("box-shadow", "none")
    expect(phone.locator(".on-paper")).to_be_hidden()

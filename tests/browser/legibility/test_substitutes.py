"""The pages on which a seat changes hands."""

from django.urls import reverse
from playwright.sync_api import expect

from scorekeeper.services import players
from tests import made_up
from tests.browser.legibility import crowded
from tests.standings import league
from tests.substitutes.seats import counts_for, sit_in

KNOWN, SECOND = "Philippa Throckmorton-Smithers", "Ferdinandalbrechtvonbrandenbur"


def test_seating_a_substitute_is_legible_at_each_step(inspector, owner):
    page, game = inspector.page, crowded.game(owner, "in pairs", rounds=1)
    players.find_or_add(owner.club, KNOWN)
    sit_in(game, owner, SECOND, crowded.NAMES[3], 4)
    page.goto(reverse("substitute", args=[game.id]))
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_role("alert")).to_have_count(2)
    inspector.look("nothing chosen, beside a shared seat")

    page.get_by_role("radio", name=crowded.NAMES[0], exact=True).check()
    page.get_by_label("Who takes the seat?").fill(KNOWN[:-1])
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_role("alert")).to_contain_text(["Did you mean"])
    inspector.look("did you mean")

    page.get_by_role("link", name=f"Yes, {KNOWN}").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_role("button", name="Seat the substitute").click()
    page.wait_for_url(f"**{game.get_absolute_url()}")
    inspector.look("scoreboard with substitutes")
    assert counts_for(game).startswith(KNOWN)
    assert not inspector.faults, inspector.report()


def test_a_game_that_was_shared_or_cannot_be_is_legible(inspector, owner):
    game = made_up.game(owner, crowded.TABLES["in fours"])
    sit_in(game, owner, SECOND, crowded.NAMES[0], 2)
    sit_in(game, owner, KNOWN, crowded.NAMES[4], 4)
    league.end(made_up.play(game, owner, *[(400, 100)] * 3), owner)
    for name, url in {
        "finished": game.get_absolute_url(),
        "its seats": reverse("substitute", args=[game.id]),
        "the leaver's page": owner.club.players.get(name=crowded.NAMES[0]).get_absolute_url(),
        "one round": reverse("substitute", args=[league.finish(owner, {"Ada": 5, "Ben": 1}).id]),
    }.items():
        inspector.page.goto(url)
        inspector.look(name)
    assert not inspector.faults, inspector.report()

"""Finding games as it is typed."""

from playwright.sync_api import expect

from tests import made_up
from tests.browser import table


def test_games_are_found_while_typing_and_back_and_reload_keep_the_search(new_phone, owner, club, game):
    made_up.game(owner, ("Eve", "Finn"))
    page = new_phone(club)
    table.link(page, "Find").click()
    table.arrive(page, "Find games")
    box, found = page.get_by_role("searchbox"), page.locator("a.game")
    box.press_sequentially("cle & a")
    expect(page.get_by_role("status")).to_contain_text("1 game")
    expect(box).to_be_focused()
    found.click()
    table.arrive(page, "Round 1")
    for step in (page.go_back, page.reload):
        step()
        expect(box).to_have_value("cle & a")
        expect(found).to_contain_text(["Ada & Ben"])
    page.context.set_offline(True)
    box.fill("eve")
    expect(page.get_by_text("Out of touch with Scorekeeper.")).to_be_visible()

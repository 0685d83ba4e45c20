"""Loading another club's game file, and undoing it."""

import json

from django.urls import reverse
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.legibility import crowded

GAME = {
    "from": "The Cabin on the Lake",
    "sides": [{"players": team} for team in crowded.TABLES["in fours"]],
    "rounds": [[{"total": 12_345}, {"total": -900}]] * 4,
}


def test_a_game_file_is_legible_from_its_question_to_its_undoing(inspector, club):
    page = inspector.page
    page.goto(reverse("load-games", args=[club.id]))
    file = {"name": "games-from-a-long-weekend.json", "mimeType": "text/plain", "buffer": json.dumps(GAME).encode()}
    page.get_by_label("The file").set_input_files(file)
    table.button(page, "Load the games").click()
    expect(page.get_by_role("alert")).to_contain_text(GAME["from"])
    inspector.look("from another club")
    table.button(page, f"Load into {club.name}").click()
    expect(table.link(page, "Done")).to_be_visible()
    inspector.look("loaded")
    page.goto(reverse("import", args=[club.id, club.imports.get().id]))
    inspector.look("what undoing would do")
    table.button(page, "Take its games out").click()
    expect(page.get_by_text("undone").first).to_be_visible()
    inspector.look("undone")
    assert not inspector.faults, inspector.report()

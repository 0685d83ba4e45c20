"""A sheet's preview, in each of its states."""

from playwright.sync_api import expect

from tests.browser.previews import preview
from tests.transfer.imports.sheets import IN_ONE_CELL, RUNNING_TOTALS, two_terms

SLIP = "Date,Season,Margaret,Margret,Ben,Pot\n2024-03-21,Fall,900,,400,\n2024-03-28,Fall,,70,10,\n"


def test_a_sheets_preview_is_legible_whatever_it_says(inspector, club):
    page = preview(inspector.page, club, RUNNING_TOTALS)
    inspector.look("a question")
    page.locator("#question button").first.click()
    expect(page.get_by_text("Your answer")).to_be_visible()
    inspector.look("an answer")
    for name, content in {"names.csv": SLIP, "refused.csv": IN_ONE_CELL, "terms.xlsx": two_terms()}.items():
        preview(page, club, content, name)
        inspector.look(name)
    assert not inspector.faults, inspector.report()

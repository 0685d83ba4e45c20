"""An owner brings a sheet in, takes the games out as a file, and undoes the import."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import arrive, button, link

SHEET = b"Date,Margaret,Margret,Ben\n3/4/2024,900,,400\n5/4/2024,500,,600\n6/4/2024,,70,10\n"


@pytest.mark.parametrize("width", [390, 1280])
def test_a_sheet_is_previewed_imported_exported_and_undone(new_phone, club, width):
    page = new_phone(club, "owner", viewport={"width": width, "height": 844})
    link(page, "Club").click()
    link(page, "Import and export").click()
    page.get_by_label("The file").set_input_files({"name": "old.csv", "mimeType": "text/csv", "buffer": SHEET})
    button(page, "Preview").click()
    page.get_by_role("button", name="The day").click()
    expect(page.locator(".card.game").first).to_contain_text("3 Apr 2024")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    button(page, "Yes, “Margret” is Margaret").click()
    expect(page.get_by_role("heading", name="2 new players")).to_be_visible()
    expect(page.get_by_label("“Margret” is")).to_be_focused()
    button(page, "Import 3 games").click()
    expect(page.get_by_text("3 games imported")).to_be_visible()
    assert sorted(club.players.values_list("name", flat=True)) == ["Ben", "Margaret"]

    link(page, "Back").click()
    arrive(page, "Import and export")
    with page.expect_download() as download:
        link(page, "Games as CSV").click()
    assert len(download.value.path().read_bytes().splitlines()) == 1 + 3 * 2

    page.get_by_role("link", name="old.csv").click()
    page.get_by_text("Undo this import").click()
    button(page, "Take its games out").click()
    expect(page.get_by_text("This import was undone")).to_be_visible()
    assert not club.games.exists()

"""What a page shows when something is refused, doubted or lost."""

from django.urls import reverse
from playwright.sync_api import expect

from tests import made_up
from tests.browser import table
from tests.browser.legibility import crowded
from tests.browser.legibility.inspector import Inspector
from tests.browser.table import CAUGHT, DIRTY, LAID, OUT, TOTAL, WENT_OUT
from tests.browser.together import notices
from tests.routes import address


def refused(inspector, name):
    expect(inspector.page.get_by_role("alert").first).to_be_visible()
    inspector.look(name)


def test_a_count_is_legible_whatever_is_asked_about_it(inspector, owner):
    page, game = inspector.page, crowded.game(owner)

    def count(team, counts):
        page.goto(f"{reverse('count', args=[game.id, 3])}?team={team}")
        table.count(page, counts)

    count(1, {DIRTY: 12, LAID: 15})
    table.save_refused(page, "Round 3 opens at 120")
    inspector.look("refused count")
    page.get_by_role("checkbox", name="Add an adjustment").check()
    table.field(page, LAID).focus()
    inspector.look("adjustment open")
    table.just_a_total(page)
    table.count(page, {TOTAL: -12_345})
    inspector.look("total only")
    table.switch_to(page, crowded.NAMES[1])
    table.count(page, CAUGHT | {OUT: True})
    table.save_refused(page, "Is this right?")
    inspector.look("doubt")

    count(3, CAUGHT)
    made_up.count(game, owner, 3, 2, made_up.WENT_OUT)
    table.save_refused(page, "has already saved a different count")
    inspector.look("conflict")
    count(4, WENT_OUT)
    table.save_refused(page, "move it here")
    inspector.look("two out")
    assert not inspector.faults, inspector.report()


def test_a_count_that_is_waiting_is_legible(new_phone, club, owner):
    inspector = Inspector(page := new_phone(club, service_workers="block"))
    game = crowded.game(owner, "in fours")
    table.score_round(table.open_game(page, game))
    page.route("**/count/**", lambda route: route.fulfill(content_type="text/html", body="Log in to the Wi-Fi"))
    notices.save_to_wait(page, CAUGHT, made_up.CAUGHT_SCORE)
    inspector.look("waiting banner")
    assert not inspector.faults, inspector.report()


def test_refused_forms_are_legible(inspector, owner):
    page, game = inspector.page, crowded.game(owner, rounds=0)
    for name, field, typed, button in [
        ("edit-rules", "[name=name]", " ", "Save rules"),
        ("new-game", "[data-seat]", "", "Start game"),
        ("paper-totals", "[name=r1-t1]", "lots", "Save the scores"),
        ("new-season", "[name=name]", " ", "Save the season"),
        ("edit-player", "[name=name]", crowded.NAMES[-1], "Save"),
        ("club-details", "[name=name]", " ", "Save"),
        ("new-club", "[name=name]", " ", "Start the club"),
        ("delete-club", "main input[type=text]", "another club", "Delete the club for good"),
    ]:
        page.goto(address(name, game))
        page.locator(field).first.fill(typed)
        table.button(page, button).click()
        refused(inspector, f"{name}, refused")
    assert not inspector.faults, inspector.report()


def test_files_are_legible_in_preview_and_when_refused(inspector, club):
    page = inspector.page

    def send(route, text, button):
        page.goto(reverse(route, args=[club.id]))
        file = {"name": "scores-of-thursday-afternoons.csv", "mimeType": "text/csv", "buffer": text.encode()}
        page.get_by_label("The file").set_input_files(file)
        table.button(page, button).click()

    names, scores = ",".join(crowded.NAMES), ",".join(map(str, crowded.SCORES))
    send("club-records", f"Date,{names}\n2024-04-03,{scores}\n", "Preview")
    expect(table.button(page, "Import 1 game")).to_be_visible()
    inspector.look("import preview")
    send("club-records", f"Date,{names}\n2024-04-03,{scores}\n2024-04-33,lots{scores}\n", "Preview")
    refused(inspector, "import faults")
    send("club-records", page.request.get(reverse("export-club", args=[club.id])).text(), "Preview")
    page.wait_for_url("**/imports/*/")
    inspector.look("club file preview")
    send("load-rules", "{}", "Compare")
    refused(inspector, "rules file, refused")
    assert not inspector.faults, inspector.report()


def test_undoing_a_count_that_has_changed_since_is_legible(inspector, owner):
    page, game = inspector.page, crowded.game(owner, "in fours", rounds=1)
    page.goto(reverse("game-history", args=[game.id]))
    made_up.count(game, owner, 1, 1, -12_345)
    page.get_by_role("button", name="Undo").first.click()
    expect(page).to_have_title("Undo it anyway? · Scorekeeper")
    inspector.look("undo, changed since")
    assert not inspector.faults, inspector.report()


def test_error_pages_are_legible(new_phone, club):
    inspector = Inspector(page := new_phone(club))
    for status, path in {403: reverse("club-details", args=[club.id]), 404: "/nowhere/"}.items():
        assert page.goto(path).status == status
        inspector.look(str(status))
    page.goto(reverse("new-game", args=[club.id]))
    page.context.clear_cookies()
    table.button(page, "Start game").click()
    refused(inspector, "stale form")
    assert not inspector.faults, inspector.report()

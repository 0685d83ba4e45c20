"""A count that is asked about, or walked away from, on a short screen."""

import pytest
from playwright.sync_api import expect

from tests import made_up
from tests.browser import piles, table
from tests.browser.table import CAUGHT, DIRTY, LAID, LEFT, WENT_OUT
from tests.browser.thumb import centre
from tests.browser.together import notices
from tests.made_up import CAUGHT_SCORE, WENT_OUT_SCORE

NO_AUTOFOCUS = """new MutationObserver(() => {
  for (const each of document.querySelectorAll("[autofocus]")) each.removeAttribute("autofocus");
}).observe(document, { childList: true, subtree: true })"""


@pytest.fixture
def phone(new_phone, club, game):
    """Like an iPhone, it ignores autofocus."""
    page = new_phone(club, viewport={"width": 390, "height": 520})
    page.add_init_script(NO_AUTOFOCUS)
    return table.open_game(page, game)


@pytest.mark.parametrize(("typed", "box", "said"), [(40, LAID, "opens at 50"), ("3o", LEFT, "is not a number")])
def test_a_refusal_is_in_view_on_its_own_box(phone, typed, box, said):
    table.score_round(phone)
    table.count(phone, {LAID: 100, LEFT: 20} | {box: typed})
    table.save_refused(phone, said)
    assert centre(phone.get_by_role("alert").filter(has_text=said))
    assert centre(table.field(phone, box))
    expect(phone.locator("[aria-invalid]")).to_have_accessible_name(box)


def test_a_doubt_offers_fix_it_first_which_leads_to_its_box(phone):
    table.score_round(phone)
    table.count(phone, {LAID: 100, LEFT: 22})
    table.save_refused(phone, "can't add up to 22")
    expect(phone.get_by_role("alert").locator(".buttons > *")).to_have_text(["Fix it", "Save anyway"])
    table.link(phone, "Fix it").click()
    expect(table.field(phone, LEFT)).to_be_focused()
    assert centre(table.field(phone, LEFT))


def test_fix_it_chooses_the_pile_that_is_odd(phone):
    table.score_round(phone)
    piles.press(phone, "Count by melds", "Kings", "2", "Nines", piles.NEXT, "Four")
    table.save_refused(phone, "2 kings: A meld needs 3 cards")
    table.link(phone, "Fix it").click()
    piles.press(phone, "3")
    piles.expect_piles(phone, "Meld: 3 kings", "Clean book: 7 nines")


def test_enter_goes_to_the_next_empty_box_and_saves_nothing(phone, game):
    table.score_round(phone)
    table.field(phone, LAID).fill("340")
    phone.keyboard.press("Enter")
    expect(table.field(phone, LEFT)).to_be_focused()
    phone.keyboard.press("Enter")
    expect(table.save_button(phone)).to_be_focused()
    assert not game.tallies.exists()


def test_a_correction_that_was_left_by_back_is_only_offered(phone):
    table.play_round(phone, WENT_OUT, CAUGHT)
    table.correct(phone, 1, "Ada & Ben")
    table.count(phone, {DIRTY: 5})
    phone.go_back()
    table.link(phone, "Correct this score: Cleo & Dev").click()
    table.expect_team(phone, "Cleo & Dev")
    phone.reload()
    table.count(phone, {DIRTY: 2 + 1})
    table.save(phone)
    table.expect_totals(phone, WENT_OUT_SCORE, CAUGHT_SCORE + 300)
    table.correct(phone, 1, "Ada & Ben")
    table.expect_running_total(phone, WENT_OUT_SCORE)
    table.button(phone, "Bring it back").click()
    table.expect_running_total(phone, WENT_OUT_SCORE + 2 * 300)


def test_a_conflict_marks_what_differs_and_is_on_the_scoreboard_until_it_is_settled(phone, owner, game):
    table.score_round(phone)
    table.count(phone, CAUGHT | {LEFT: 150})
    made_up.count(game, owner, 1, 0, made_up.CAUGHT)
    table.save_refused(phone, "has already saved a different count")
    expect(phone.locator(".versus .differs th")).to_contain_text(["Cards left"] * 2)
    expect(notices.outbox(phone)).to_have_count(0)
    table.link(phone, "Back").click()
    expect(notices.outbox(phone)).to_contain_text("Another phone saved a different count")
    table.button(phone, "See the question").click()
    table.button(phone, "Save mine").click()
    table.expect_team(phone, "Cleo & Dev")
    table.expect_totals(table.open_game(phone, game), CAUGHT_SCORE - 30, 0)
    expect(notices.outbox(phone)).to_have_count(0)


def test_a_save_does_not_lead_to_a_team_that_another_phone_has_opened_and_not_touched(new_phone, club, game):
    ada, dev = (table.open_game(new_phone(club, player=name), game) for name in ("Ada", "Dev"))
    table.score_round(ada)
    with dev.expect_response("**/teams/2/counting/"):
        table.score_round(dev)
    table.count(ada, WENT_OUT)
    table.save(ada)
    table.expect_totals(ada, WENT_OUT_SCORE, 0)
    table.count(dev, CAUGHT)
    table.save(dev)
    expect(table.round_end(ada)).to_be_visible()


def test_a_blank_count_gives_way_when_another_phone_saves_that_team(phone, owner, game):
    table.score_round(phone)
    table.count(phone, WENT_OUT)
    table.save(phone)
    table.expect_team(phone, "Cleo & Dev")
    made_up.count(game, owner, 1, 1, made_up.CAUGHT)
    table.expect_totals(phone, WENT_OUT_SCORE, CAUGHT_SCORE)
    expect(table.round_end(phone)).to_be_visible()

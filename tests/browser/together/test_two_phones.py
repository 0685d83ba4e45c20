"""Two phones count at once, and nothing that either typed is lost."""

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.table import CAUGHT, LEFT, WENT_OUT
from tests.browser.together import copies
from tests.made_up import CAUGHT_SCORE, WENT_OUT_SCORE


def test_the_invitation_lands_a_phone_in_the_game_and_it_opens_on_its_own_team(phone, blank_phone, evening):
    table.link(phone, "Invite").click()
    guest = blank_phone()
    invitation = phone.get_by_role("textbox", name="Scorer link").input_value()
    table.join(guest, invitation, "Dev")
    table.arrive(guest, "Round 1 of 4")
    assert guest.url.endswith(evening.game)
    table.score_round(guest)
    table.expect_team(guest, "Cleo & Dev")


@pytest.mark.parametrize("origin", ["secure", "insecure"])
def test_two_phones_count_a_team_each_and_show_the_same_totals(join, evening):
    ada, dev = join(player="Ada"), join(player="Dev")
    table.score_round(ada, "Ada & Ben")
    table.score_round(dev, "Cleo & Dev")
    table.count(ada, WENT_OUT)
    table.count(dev, CAUGHT)
    table.save(ada)
    expect(ada.get_by_text("Yet to count: Cleo & Dev")).to_be_visible()
    table.save(dev)
    for phone in (ada, dev):
        table.expect_totals(phone, WENT_OUT_SCORE, CAUGHT_SCORE)
    assert evening.saves() == [WENT_OUT_SCORE, CAUGHT_SCORE]


@pytest.mark.parametrize(
    ("origin", "choice", "saves"),
    [("secure", "Keep theirs", [CAUGHT_SCORE]), ("insecure", "Save mine", [CAUGHT_SCORE, CAUGHT_SCORE - 30])],
)
def test_two_phones_on_one_team_see_both_counts_and_choose(join, evening, choice, saves):
    ada, ben = join(player="Ada"), join(player="Ben")
    for phone, counts in ((ada, CAUGHT), (ben, CAUGHT | {LEFT: 120 + 30})):
        table.score_round(phone, "Ada & Ben")
        table.count(phone, counts)
    table.save(ada)
    table.save_refused(ben, "Ada has already saved a different count for Ada & Ben")
    expect(ben.locator(".versus .card")).to_contain_text([table.written(CAUGHT_SCORE - each) for each in (0, 30)])
    assert evening.saves() == [CAUGHT_SCORE]
    table.button(ben, choice).click()
    # Ada has gone on to the other team, so Ben is not sent there too.
    table.expect_totals(ben, saves[-1], 0)
    assert evening.saves() == saves
    assert not copies.kinds_kept(ben) & {"draft", "waiting", "change"}


@pytest.mark.parametrize(
    ("choice", "totals"),
    [
        ("It was Cleo & Dev: move it here", (WENT_OUT_SCORE - 100, WENT_OUT_SCORE)),
        ("It wasn't Cleo & Dev: save without it", (WENT_OUT_SCORE, WENT_OUT_SCORE - 100)),
    ],
)
def test_two_teams_that_both_went_out_settle_it_in_one_tap(phone, choice, totals):
    table.score_round(phone)
    table.count(phone, WENT_OUT)
    table.save(phone)
    table.count(phone, WENT_OUT)
    table.save_refused(phone, choice)
    table.button(phone, choice).click()
    table.expect_totals(phone, *totals)


def test_the_end_of_a_round_does_not_cover_the_news_that_a_team_has_no_cards_left(phone):
    table.score_round(phone)
    table.count(phone, WENT_OUT | {LEFT: 0})
    table.save(phone)
    table.count(phone, WENT_OUT)
    table.save_refused(phone, "move it here")
    table.button(phone, "It was Cleo & Dev: move it here").click()
    expect(phone.get_by_text("no cards left were counted for them")).to_be_visible()
    phone.wait_for_load_state()
    expect(table.round_end(phone)).to_be_hidden()


def test_a_draft_never_replaces_a_newer_count_unasked(phone, evening):
    table.score_round(phone)
    table.count(phone, CAUGHT)
    evening.enter_total(1, 900)
    phone.reload()
    table.expect_running_total(phone, 900)
    table.button(phone, "Bring it back").click()
    table.save_refused(phone, "has already saved a different count")
    table.expect_count(phone, CAUGHT)
    assert evening.saves() == [900]

"""What is typed or saved while an earlier save still waits for its reply."""

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.table import CAUGHT, LAID, WENT_OUT
from tests.made_up import CAUGHT_SCORE, WENT_OUT_SCORE

MORE, CORRECTED = {LAID: 615 + 100}, WENT_OUT_SCORE + 100


@pytest.fixture
def saving(phone, wifi):
    """A phone that has just saved the first team. Its timers run slow, so that a test needn't race them."""
    table.score_round(phone)
    table.count(phone, WENT_OUT)
    phone.evaluate("() => { const real = setTimeout; setTimeout = (run, ms) => real(run, ms * 20) }")
    wifi.flowing.clear()
    table.save_button(phone).click()
    expect(table.save_button(phone)).to_have_attribute("aria-busy", "true")
    return phone


def expect_change_unsaved(phone, evening):
    expect(table.panel(phone).get_by_text("Not saved yet.")).to_be_visible()
    table.expect_running_total(phone, CORRECTED)
    assert evening.saves() == [WENT_OUT_SCORE]
    table.save(phone)
    assert evening.saves() == [WENT_OUT_SCORE, CORRECTED]


def test_a_correction_saved_meanwhile_stands(saving, wifi, evening):
    table.count(saving, MORE)
    table.save_button(saving).click()
    wifi.flowing.set()
    table.expect_team(saving, "Cleo & Dev")
    assert evening.saves() == [WENT_OUT_SCORE, CORRECTED]


def test_another_team_saved_meanwhile_is_saved_too(saving, wifi, evening):
    table.switch_to(saving, "Cleo & Dev")
    table.count(saving, CAUGHT)
    table.save_button(saving).click()
    wifi.flowing.set()
    table.expect_totals(saving, WENT_OUT_SCORE, CAUGHT_SCORE)
    assert evening.saves() == [WENT_OUT_SCORE, CAUGHT_SCORE]


def test_a_change_typed_meanwhile_stays_and_is_marked_as_not_saved(saving, wifi, evening):
    table.count(saving, MORE)
    wifi.flowing.set()
    expect_change_unsaved(saving, evening)

"""A screen reader speaks a change inside a live region that was already on the page, and whatever takes focus."""

from playwright.sync_api import expect

from scorekeeper.services import moves, profiles
from tests import made_up
from tests.browser import table
from tests.browser.table import CAUGHT, CLEAN, OUT

LISTEN = """() => {
  const heard = (window.heard = []);
  for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert], output")) {
    new MutationObserver(() => region.checkVisibility() && heard.push(region.textContent))
      .observe(region, { childList: true, characterData: true, subtree: true });
  }
}"""


def heard(page):
    return " ".join(page.evaluate("heard"))


def test_totals_from_another_phone_are_spoken(phone, game, owner):
    phone.evaluate(LISTEN)
    made_up.play(game, owner, [900, -12_345])
    table.expect_totals(phone, 900, -12_345)
    assert "Cleo & Dev −12,345" in heard(phone)


def test_a_finding_that_another_phone_brings_about_is_spoken(phone, game, owner):
    phone.evaluate(LISTEN)
    made_up.play(game, owner, [made_up.CAUGHT, 900])
    rules = game.version.rules
    steep = [each.model_copy(update={"opening": 1000}) for each in rules.rounds]
    values = rules.model_copy(update={"rounds": tuple(steep)})
    version = profiles.save(profile=game.version.profile, values=values, drawn_from=1, reason="", by=owner)
    moves.move(game=game, version=version, revision=game.revision, may_drop=False, by=owner)
    expect(phone.get_by_text("Round 1 opens at 1,000")).to_be_visible()
    assert "Round 1 opens at 1,000" in heard(phone)


def test_the_running_total_is_spoken(phone):
    table.score_round(phone)
    phone.evaluate(LISTEN)
    table.count(phone, {CLEAN: 2})
    table.expect_running_total(phone, 2 * 500)
    assert "1,000" in heard(phone)


def test_a_doubt_is_an_alert_and_takes_the_focus(phone):
    table.score_round(phone)
    table.count(phone, CAUGHT | {OUT: True})
    table.save_refused(phone, "Is this right?")
    expect(phone.get_by_role("alert").filter(has_text="Is this right?")).to_be_focused()

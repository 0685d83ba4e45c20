"""Piles that were tapped under the wrong team's name, with no connection."""

from tests.browser import piles, table
from tests.browser.alone import pad
from tests.browser.together import notices
from tests.browser.together.wifi import DOWN, UP


def test_they_move_to_the_right_team_and_reach_the_club(phone, wifi):
    wifi.state = DOWN
    pad.open_it(phone)
    pad.start(phone, "Ada", "Ben", shape="1-1")
    table.score_round(phone, "Ada")
    piles.press(phone, "Count by melds", "Kings", piles.NEXT, "Ace")
    table.switch_to(phone, "Ben")
    piles.press(phone, "Move the piles here from Ada", piles.NEXT)
    table.save_button(phone).click()
    table.expect_team(phone, "Ada")
    table.expect_running_total(phone, 0)
    table.link(phone, "Back").click()
    wifi.state = UP
    notices.expect_all_sent(phone)
    table.expect_totals(phone, 0, 500 + 70 - 20)

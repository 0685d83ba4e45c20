"""The count takes taps before the scripts that send it have come, and the connection may go in between."""

import re

import pytest

from tests.browser import piles, table

SENDING = re.compile(r"/(keeping|changes|outbox|unsent|guard|save|presence)\.\w+\.js")
KINGS_LESS_A_FOUR = 500 + 70 - 5


@pytest.fixture
def counted(phone):
    phone.evaluate("localStorage.way = 'melds'")
    phone.route(SENDING, lambda route: route.abort())
    table.score_round(phone)
    piles.press(phone, "Kings", piles.NEXT, "Four")
    table.expect_running_total(phone, KINGS_LESS_A_FOUR)
    return phone


def test_a_count_is_saved_though_the_scripts_that_send_it_never_came(counted, evening):
    table.save(counted)
    table.expect_team(counted, "Cleo & Dev")
    assert evening.saves() == [KINGS_LESS_A_FOUR]


def test_what_was_tapped_before_they_came_is_there_when_the_page_is_opened_again(counted, evening):
    counted.unroute(SENDING)
    counted.reload()
    table.expect_running_total(counted, KINGS_LESS_A_FOUR)
    table.save(counted)
    table.expect_team(counted, "Cleo & Dev")
    assert evening.saves() == [KINGS_LESS_A_FOUR]

"""A file of many games is written a few at a time, so that tables can save between."""

import pytest
from django.db import connection

from scorekeeper.failure import Refused
from scorekeeper.models import Import
from scorekeeper.transfer.games import write
from tests.transfer.games.files import FIRST, TOTALS, load, on_the_pad, saved, totals
from tests.transfer.games.test_once import send_from_the_phone
from tests.transfer.undo.undoing import its_page

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]

FIVE = saved(*(on_the_pad(letter * 12, date=f"2024-0{month}-01") for month, letter in enumerate("bcdfg", 1)))


@pytest.fixture
def between(monkeypatch):
    """Takes what to do in each gap."""
    monkeypatch.setattr(write, "GAMES_AT_A_TIME", 2)
    return lambda do: monkeypatch.setattr(write, "sleep", lambda seconds: do())


def test_a_phones_game_that_arrives_between_is_no_part_of_the_import(owner, between):
    in_a_transaction = []

    def a_phone_sends():
        in_a_transaction.append(connection.in_atomic_block)
        send_from_the_phone(owner)

    between(a_phone_sends)
    load(owner, FIVE)
    assert in_a_transaction == [False, False]
    assert totals(owner.club) == [*[TOTALS] * 5, FIRST]
    assert [each.size for each in owner.club.imports.all()] == [5]
    its_page(owner, "games").press("Take its games out")
    assert (totals(owner.club), owner.club.arrivals.count()) == ([FIRST], 3)


def test_one_that_is_cut_short_says_how_far_it_came_and_the_same_file_adds_the_rest(owner, between):
    between(lambda: owner.club.imports.create(name="A sheet", state=Import.State.WRITING))
    with pytest.raises(Refused, match=r"Another import is under way.* The first 2 games were read"):
        load(owner, FIVE)
    assert totals(owner.club) == [TOTALS] * 2
    owner.club.imports.filter(name="A sheet").delete()
    between(lambda: None)
    load(owner, FIVE)
    assert totals(owner.club) == [TOTALS] * 5
    assert sorted(each.size for each in owner.club.imports.all()) == [2, 3]

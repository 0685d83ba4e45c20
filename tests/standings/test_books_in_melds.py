"""The record of most books, where rounds were counted by melds."""

from rules.presets import CLASSIC
from rules.tally import Tally
from scorekeeper.queries import results
from scorekeeper.services import profiles
from tests import made_up
from tests.made_up import CAUGHT, LAID_OUT
from tests.rules.tables import house
from tests.standings import league


def test_books_that_were_tapped_set_the_record(phone, owner, club, game):
    league.end(made_up.play(game, owner, (LAID_OUT[0], CAUGHT)), owner)
    assert f"Most books in a round {2 + 3 + 1}" in league.page(phone, club, "records").text


def test_each_games_own_rules_say_what_is_a_book_in_one_more_query(owner, club, game, django_assert_num_queries):
    run = {"key": "run", "name": "Run", "of": "other", "points": 1300}
    fives = CLASSIC.melds.model_dump() | {"book_size": 5}
    rules = house(name="Fives", melds=fives, books=[*CLASSIC.as_json()["books"], run])
    other = made_up.game(owner, house_rules=profiles.add(values=rules, reason="", by=owner).profile_id)
    piles = ["A A A A A", "K K K K K K K"]
    league.end(made_up.play(game, owner, (Tally(melds=piles), 0)), owner)
    league.end(made_up.play(other, owner, (Tally(melds=piles, books={"run": 1}, other_cards=50), 0)), owner)
    with django_assert_num_queries(2):
        found = results.rounds(club, None)
    assert [found[each.id, 0][0].books for each in (game, other)] == [1, 2 + 1]

"""The server reads a count by melds, and checks it again."""

import pytest

from rules.presets import PRESETS, read_profile
from rules.tally import Tally
from scorekeeper.forms.count import as_typed
from scorekeeper.services import notes, profiles
from tests import made_up
from tests.made_up import LAID_OUT, LAID_OUT_SCORES
from tests.table.scoring import alerts, count_page, enter, save, send, shown, totals

KINGS, NINES = "K K K K K K K", "9 9 9 9 9 9 9"


def lay(phone, game, melds, hand="4", **others):
    return send(count_page(phone, game), {"way": "melds", "melds": melds, "hand": hand} | others)


def test_the_laid_out_round_is_stored_as_it_lay(phone, game):
    for team, tally in enumerate(LAID_OUT, 1):
        send(count_page(phone, game, team=team), as_typed(PRESETS["classic"], tally))
    assert made_up.loaded(game).scorecard.rounds == (LAID_OUT,)
    assert totals(phone, game) == list(LAID_OUT_SCORES)


def test_only_the_way_that_is_showing_is_scored(phone, game):
    boxes = {"books-clean": 0, "books-dirty": 2, "melded": 340, "left": 120, "red_caught": 0, "black_caught": 1}
    lay(phone, game, KINGS, "A red", total=900, just_total="on", **boxes)
    assert totals(phone, game)[0] == 500 + 70 - 20 - 100
    lay(phone, game, KINGS, "A red", left_way="typed", **boxes)
    assert totals(phone, game)[0] == 500 + 70 - 120 - 5
    lay(phone, game, KINGS, "A red", way="points", **boxes)
    assert totals(phone, game)[0] == 2 * 300 + 340 - 120 - 5


@pytest.mark.parametrize(
    ("melds", "others", "said"),
    [
        ("K K K K", {}, "Round 1 opens at 50, and you have 40"),
        ("", {"went_out": "on"}, "You went out, but 0 on the table"),
        (KINGS, {"went_out": "on"}, "you are short of 1 clean, 2 dirty, 1 wild"),
        ("K K K K 2 2 2", {}, "can hold 2 wilds, and this has 3"),
        ("", {}, "Nothing is on the table"),
        (KINGS, {"hand": ""}, "No cards are left, and you didn't go out"),
        ("K K Q", {}, "A meld is of one rank"),
        (",".join([KINGS] * 100), {}, "at most 99 piles"),
        (KINGS, {"hand": "14"}, "“14” is not a card"),
        (KINGS, {"hand": "K " * 100}, "At most 99 of one card"),
    ],
)
def test_what_the_phone_shows_is_checked_again_and_nothing_is_lost(phone, game, melds, others, said):
    page = lay(phone, game, melds, **others)
    assert said in alerts(page)
    assert (page.soup.select_one("[name=t1-melds]")["value"], game.tallies.count()) == (melds, 0)


def test_with_no_scripts_a_count_by_melds_opens_as_points_and_keeps_its_piles_while_they_agree(owner, phone, game):
    made_up.count(game, owner, 1, 0, LAID_OUT[0])
    page = count_page(phone, game)
    assert [shown(page, name) for name in ("books-dirty", "melded", "left")] == ["3", "750", "25"]
    save(page, {"red_laid": 3})
    assert made_up.loaded(game).scorecard.rounds[0][0] == LAID_OUT[0].model_copy(update={"red_laid": 3})
    enter(phone, game, {"melded": 760})
    assert made_up.loaded(game).scorecard.rounds[0][0].melds is None
    assert totals(phone, game)[0] == LAID_OUT_SCORES[0] + 100 + 10


@pytest.mark.parametrize(("opened", "laid"), [(False, ""), (True, ""), (True, "0")])
def test_nothing_laid_is_asked_about_unless_a_team_that_never_opened_types_0(owner, phone, game, opened, laid):
    notes.opened(game=game, round_number=1, side=0, opened=opened, by=owner)
    page = enter(phone, game, {"melded": laid, "left": 120})
    assert "unless you never opened" in alerts(page)
    assert ("Fix it" in page.links, game.tallies.count()) == (True, 0)
    page.press("Save anyway")
    assert made_up.loaded(game).scorecard.rounds[0][0] == Tally(left=120)


def test_an_exact_cut_that_is_cleared_while_the_count_is_open_is_asked_about(owner, phone):
    game = made_up.game(owner, house_rules="eleven")
    notes.exact_cuts(game=game, round_number=1, side=0, cuts=1, by=owner)
    page = count_page(phone, game)
    notes.exact_cuts(game=game, round_number=1, side=0, cuts=0, by=owner)
    page = save(page, {"melded": 100, "left": 20})
    assert "Exact cut was cleared on the scoreboard" in alerts(page)
    save(page, {"extras-exact_cut": 0})
    assert totals(phone, game)[0] == 100 - 20


def test_an_exact_cut_that_is_first_claimed_in_the_count_is_not(owner, phone):
    game = made_up.game(owner, house_rules="eleven")
    enter(phone, game, {"melded": 100, "left": 20, "extras-exact_cut": 1})
    assert totals(phone, game)[0] == 300 + 100 - 20


@pytest.mark.parametrize(
    ("second", "asked"),
    [
        ({"way": "melds", "melds": f"{NINES},{KINGS}", "hand": "4"}, False),
        ({"books-clean": 2, "melded": 14 * 10, "left": 5}, False),
        ({"way": "melds", "melds": f"{NINES},{KINGS}", "hand": "8"}, True),
    ],
)
def test_two_phones_are_asked_only_if_their_counts_differ(phone, club, game, second, asked):
    other = count_page(made_up.phone(club), game)
    lay(phone, game, f"{KINGS},{NINES}")
    assert ("Which is right?" in alerts(send(other, second))) == asked
    assert game.tallies.get().counts["melds"] == [KINGS, NINES]


def test_a_book_or_an_extra_may_be_named_as_its_own_part_of_the_count(owner, phone):
    books = [{"key": "books", "name": "Clean", "points": 500, "of": "naturals"}]
    extras = [{"key": "extras", "name": "Luck", "points": 40, "per": "side"}]
    values = read_profile({"extends": "classic", "name": "Ours", "books": books, "extras": extras, "to_go_out": {}})
    game = made_up.game(owner, house_rules=profiles.add(values=values, reason="", by=owner).profile_id)
    save(count_page(phone, game), {"books-books": 1, "extras-extras": 1, "melded": 70})
    assert totals(phone, game)[0] == 500 + 40 + 70

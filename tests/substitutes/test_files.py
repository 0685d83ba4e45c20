"""Substitutes, notes and melds in a club's export and its spreadsheets."""

import csv
import io

import pytest

from rules.reading import Unreadable
from rules.tally import Tally
from scorekeeper.failure import Refused
from scorekeeper.models import Game
from scorekeeper.services import players
from scorekeeper.transfer.club.file import write_club
from scorekeeper.transfer.sheets import export as spreadsheets
from tests import made_up
from tests.standings import league
from tests.substitutes.seats import FOUR_ROUNDS, counts_for, sit_in, title
from tests.transfer.club.clubs import add, change_rules, empty_the_server, exported, full_club, read, undo
from tests.transfer.imports.sheets import bring_in, standings, upload

MELDS = Tally(melds=("K K K K K K K", "J J J 2"), left={"8": 2})
NEW = {
    "melds": lambda game, by: made_up.count(game, by, 1, 0, MELDS),
    "no melds at all": lambda game, by: made_up.count(game, by, 1, 0, Tally(melds=(), left={"8": 2})),
    "a substitute": lambda game, by: sit_in(game, by, "Eve", "Ben", 2),
    "a note": lambda game, by: league.change(game, by, note="Pie at nine"),
}


@pytest.fixture
def everything(owner, game):
    for make in ("melds", "a note", "a substitute"):
        NEW[make](game, owner)
    sit_in(game, owner, "Ben", "Ben", 4, counts_for="Eve")
    sit_in(game, owner, "Finn", "Cleo", 4)
    made_up.count(game, owner, 1, 1, 100)
    for number in (2, 3, 4):
        made_up.count(game, owner, number, 0, 400)
        made_up.count(game, owner, number, 1, 100)
    return game


def test_a_club_with_nothing_new_is_still_format_1(db):
    by = full_club()
    book = {"key": "melds", "name": "Melds", "of": "other", "points": 100}
    books = [*by.club.profiles.get(is_default=True).latest().rules.as_json()["books"], book]
    game = made_up.game(by, house_rules=change_rules(by, books=books).profile_id)
    made_up.count(game, by, 1, 0, Tally(books={"melds": 1}, melded=200))
    assert exported(by.club)["format"] == 1


@pytest.mark.parametrize("what", NEW)
def test_anything_new_makes_it_format_2_even_if_only_the_history_holds_it(owner, club, game, what):
    NEW[what](game, owner)
    assert exported(club)["format"] == 2
    undo(game.events.latest("id"), owner)
    assert exported(club)["format"] == 2
    game.events.filter(revision__gt=1).delete()
    assert exported(club)["format"] == 1


@pytest.mark.parametrize("what", NEW)
def test_anything_new_makes_it_format_2_with_no_history(owner, club, game, what):
    NEW[what](game, owner)
    game.events.all().delete()
    assert exported(club)["format"] == 2


def test_it_all_comes_back_on_an_empty_server(club, everything):
    before, table = write_club(club), standings(club)
    empty_the_server()
    again = add(before).club
    assert (write_club(again), standings(again)) == (before, table)


def test_it_all_comes_into_a_club_that_has_some_of_the_players_and_can_be_undone_there(club, everything):
    by = made_up.club("Sunday")
    made_up.game(by, ("EVE", "ben"))
    assert add(write_club(club), into=by.club).players == len(["Ada", "Cleo", "Dev", "Finn"])
    copy = by.club.games.get(note="Pie at nine")
    assert (title(copy), counts_for(copy)) == ("Ada & ben / EVE against Cleo / Finn & Dev", "Ada EVE Cleo Dev")
    assert made_up.loaded(copy).scorecard.entries(1)[0] == MELDS
    assert add(write_club(club), into=by.club).games == 0
    undo(copy.events.filter(kind="substitute").latest("id"), by)
    assert title(copy) == "Ada & ben / EVE against Cleo & Dev"


def test_a_substitute_and_a_starter_who_are_one_player_here_are_refused(owner, club, everything):
    data = write_club(club)
    Game.objects.all().delete()
    club.players.get(name="Ben").delete()
    players.save(player=club.players.get(name="Eve"), name="Ben", guest=False, retired=False, by=owner)
    with pytest.raises(Refused, match="both Ben"):
        add(data, into=club)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"player": "nobodyatall1"}, "no player with the id"),
        ({"for": "Ben"}, "who started"),
        ({"from_round": 51}, "50"),
    ],
)
def test_a_substitute_that_makes_no_sense_is_named(club, everything, change, said):
    data = exported(club)
    data["games"][0]["sides"][1]["substitutes"][0] |= change
    with pytest.raises(Unreadable, match=rf"games\[0\].sides\[1\].substitutes\[0\].*{said}"):
        read(data)


def rows(club):
    return list(csv.DictReader(io.StringIO(spreadsheets.of_games(club, "csv").decode("utf-8-sig"))))


def test_a_spreadsheet_names_whom_the_game_counts_for_and_tells_the_rest(club, everything):
    assert {row["Team"] for row in rows(club)} == {"Ada & Eve", "Cleo & Dev"}
    told = [(row["Round"], text) for row in rows(club) for text in (row["Note"], row["Substitutes"]) if text]
    assert told == [("1", "Pie at nine"), ("2", "Eve for Ben"), ("4", "Ben for Eve"), ("4", "Finn for Cleo")]


def test_a_spreadsheet_with_nothing_to_tell_has_the_columns_that_it_always_had(owner, club, game):
    made_up.play(game, owner, *FOUR_ROUNDS)
    assert list(rows(club)[0])[-1] == "Guests"


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("note", ["Total", "Average", "=1+1", "1200", "#REF!", 'Round 2; "late", again'])
def test_a_spreadsheet_imports_to_the_same_standings_whatever_a_note_says(owner, club, everything, kind, note):
    totals_only = league.finish(owner, {"Gus": 900, "Hana": 400})
    Game.objects.filter(pk=totals_only.pk).update(totals_only=True)
    Game.objects.update(note=note)
    sheet, other = spreadsheets.of_games(club, kind), made_up.club("Sunday").club
    bring_in(made_up.phone(other, "owner"), other, sheet)
    assert standings(other) == standings(club)
    assert not [each for each in upload(made_up.phone(club, "owner"), club, sheet).buttons if each.startswith("Import")]

"""The names that a club remembers, and matching a sheet's names to its players."""

from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest
from django.urls import reverse

from scorekeeper.events import old_names
from scorekeeper.failure import Refused
from scorekeeper.services import players
from scorekeeper.transfer.sheets.plan import plan
from scorekeeper.transfer.undo.write import undo
from tests import made_up
from tests.pages import visit
from tests.standings import league
from tests.standings.league import FEBRUARY, JANUARY, MARCH
from tests.transfer.club import clubs
from tests.transfer.imports.planned import add, game, merge, rename
from tests.transfer.imports.sheets import points, upload

FIRST, SECOND = game({"Ann": 900, "Bob": 400}), game({"Ann": 70, "Bob": 20}, FEBRUARY)
RIGHT, SLIP = game({"Margaret": 900, "Bob": 400}), game({"Margret": 900, "Bob": 400})
LATER_SLIP = game({"Margret": 70, "Bob": 20}, FEBRUARY)
TICKED = {"Margret": "Margaret"}


def remembered(club):
    return {key: player.name for key, player in old_names.of_club(club).items()}


@pytest.fixture(params=["from a sheet", "at the table"])
def first_game(request, owner):
    return add(owner, [FIRST]) if request.param == "from a sheet" else league.finish(owner, {"Ann": 900, "Bob": 400})


def test_every_name_in_a_chain_of_renames_and_merges_means_its_last_bearer(club, owner, first_game):
    players.find_or_add(club, "Nan")
    rename(owner, "Ann", "Anne")
    merge(owner, "Anne", "Nan")
    rename(owner, "Nan", "Nancy")
    assert remembered(club) == {"ann": "Nancy", "anne": "Nancy", "nan": "Nancy"}
    found = plan(club, [FIRST, SECOND])
    assert (found.known, found.old_names, found.unknown, found.new_players) == (1, {"Ann": "Nancy"}, [], [])
    add(owner, [FIRST, SECOND])
    assert points(club) == {"Nancy": 900 + 70, "Bob": 400 + 20}


def test_a_rename_that_was_taken_back_leaves_the_other_name_as_the_old_one(club, owner, first_game):
    rename(owner, "Ann", "Anne")
    rename(owner, "Anne", "Ann")
    assert remembered(club) == {"anne": "Ann"}


def test_after_a_swap_the_old_games_are_known_and_new_ones_go_by_todays_names(club, owner, first_game):
    for name, to in [("Ann", "Spare"), ("Bob", "Ann"), ("Spare", "Bob")]:
        rename(owner, name, to)
    add(owner, [FIRST, SECOND])
    assert points(club) == {"Bob": 900 + 20, "Ann": 400 + 70}


def test_a_name_that_a_new_player_has_taken_is_theirs_in_new_games_only(club, owner, first_game):
    rename(owner, "Ann", "Anne")
    players.find_or_add(club, "Ann")
    assert remembered(club) == {}
    assert "Anne has gone by that name too" in plan(club, [FIRST, SECOND]).name_notes[0]
    add(owner, [FIRST, SECOND])
    assert points(club) == {"Anne": 900, "Ann": 70, "Bob": 400 + 20}


def test_a_name_is_its_earlier_bearers_beside_the_old_name_of_its_present_one(club, owner, first_game):
    rename(owner, "Ann", "Anne")
    rename(owner, "Bob", "Ann")
    add(owner, [FIRST, SECOND])
    assert points(club) == {"Anne": 900 + 70, "Ann": 400 + 20}


def test_a_deleted_players_old_names_are_nobodys_even_if_their_last_is_taken_again(club, owner):
    players.find_or_add(club, "Ann")
    rename(owner, "Ann", "Anne")
    players.delete(player=club.players.get(), by=owner)
    players.find_or_add(club, "Anne")
    assert plan(club, [FIRST]).new_players == ["Ann", "Bob"]


def test_a_new_game_with_two_names_of_one_player_is_left_out_and_named_until_one_is_someone_else(club, owner):
    add(owner, sheet := [FIRST, game({"Annie": 10, "Bob": 5}, MARCH)])
    merge(owner, "Annie", "Ann")
    sheet += [SECOND, game({"Ann": 3, "Annie": 2, "Cleo": 1}, FEBRUARY)]
    found = plan(club, sheet)
    assert (len(found.games), found.known, found.new_players, found.clashes) == (1, 2, [], [])
    assert "“Annie” and “Ann” are both Ann in this club, so 1 game with both is left out: row 2." in found.name_notes[0]
    add(owner, sheet)
    assert points(club) == {"Ann": 900 + 10 + 70, "Bob": 400 + 5 + 20}
    players.find_or_add(club, "Annie")
    add(owner, sheet)
    assert points(club) == {"Ann": 900 + 10 + 70 + 3, "Bob": 400 + 5 + 20, "Annie": 2, "Cleo": 1}


def test_the_preview_names_such_a_game_though_there_is_nothing_to_import(phone, club, owner):
    add(owner, [FIRST])
    rename(owner, "Ann", "Anne")
    assert "1 game with both is left out: row 2." in upload(phone, club, "Date,Ann,Anne\n2024-05-01,700,200\n").text


def test_a_match_that_would_seat_one_player_twice_is_refused(club, owner):
    with pytest.raises(Refused, match="“Ann” and “Bob” play in the same game, so they can't both be Bob"):
        add(owner, [FIRST], same_as={"Ann": "Bob"})
    assert (club.games.count(), club.imports.get().state) == (0, "uploaded")


def test_a_match_is_made_before_the_games_are_and_is_remembered_with_none_to_add(phone, club, owner):
    league.finish(owner, {"Margaret": 900, "Bob": 400})
    found = plan(club, [SLIP], TICKED)
    assert (found.known, found.games, found.changed, found.new_players) == (1, [], [], [])
    assert (found.unknown, found.lookalikes, found.matches) == (["Margret"], TICKED, TICKED)
    for _ in range(2):
        add(owner, [SLIP], same_as=TICKED)
    assert league.history(phone, club).count("said that in a sheet Margret means Margaret") == 1
    assert "old.csv" not in visit(phone, reverse("club-records", args=[club.id])).text
    add(owner, [SLIP, LATER_SLIP])
    assert points(club) == {"Margaret": 900 + 70, "Bob": 400 + 20}


@pytest.mark.parametrize(
    "same_as", [{"Peg": "Margret", "Margret": "Margaret"}, {"Peg": "Margret", "Margret": "Margaret", "Margaret": "Peg"}]
)
def test_new_names_that_are_matched_in_a_chain_or_a_ring_are_one_player(club, owner, same_as):
    add(owner, [RIGHT, LATER_SLIP, game({"Peg": 3, "Bob": 1}, MARCH)], same_as=same_as)
    assert sorted(points(club).values()) == [400 + 20 + 1, 900 + 70 + 3]
    assert len(remembered(club)) == 2


def test_undoing_an_import_forgets_its_matches_and_no_others(phone, club, owner):
    add(owner, [RIGHT, game({"Margaret": 5, "Rob": 3}, MARCH)], same_as={"Rob": "Bob"})
    batch = add(owner, [LATER_SLIP], same_as=TICKED)
    rename(owner, "Margaret", "Maggie")
    undo(batch=batch, by=owner)
    assert remembered(club) == {"rob": "Bob", "margaret": "Maggie"}
    assert "took back that in a sheet Margret means Margaret" in league.history(phone, club)


def test_a_copy_of_the_club_remembers_its_names_and_forgets_them_with_their_import(club, owner):
    add(owner, [RIGHT])
    add(owner, [LATER_SLIP], same_as=TICKED)
    rename(owner, "Bob", "Rob")
    file, copy = clubs.exported(club), made_up.club("Friday")
    assert file["format"] == 1
    clubs.add(file, copy.club, by=copy)
    assert remembered(copy.club) == {"margret": "Margaret", "bob": "Rob"}
    undo(batch=copy.club.games.get(date=FEBRUARY).batch, by=copy)
    assert remembered(copy.club) == {"bob": "Rob"}


PEOPLE = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo"]
SPARE_NAMES = ["Kit", "Lou", "Max"]


def random_scores(random, tables):
    """People keep to their own table, so that those of different tables can be merged."""
    seated = random.sample(random.choice(tables), 4)
    teams = random.choice([[" ".join(seated[:2]), " ".join(seated[2:])], seated[:2], seated[:3]])
    return {team: [random.randrange(-200, 4000, 5) for _ in range(2)] for team in teams}


def rename_and_merge(random, owner):
    """An old name may go to someone else, and two may change places."""
    for _ in range(random.randint(1, 12)):
        one, other = random.sample(sorted(owner.club.players.values_list("name", flat=True)), 2)
        with suppress(Refused):
            if random.random() < 0.3:
                merge(owner, one, other)
            else:
                rename(owner, one, random.choice(PEOPLE + SPARE_NAMES))


@pytest.mark.parametrize("seed", range(25))
def test_a_grown_sheet_adds_only_its_new_games_after_any_renames_and_merges(club, owner, seed):
    random, sheet, played = Random(seed), [], []

    def grow(scores):
        played.append(scores)
        sheet.append(game(scores, JANUARY + timedelta(days=len(sheet) // 2)))

    for _ in range(8):
        grow(random_scores(random, [PEOPLE[:5], PEOPLE[5:]]))
    for scores, each in zip(played[:2], sheet, strict=False):
        at_the_table = made_up.game(owner, scores, day=each.date)
        league.end(made_up.play(at_the_table, owner, *each.rounds), owner)
    add(owner, sheet)
    for _ in range(2):
        rename_and_merge(random, owner)
        before = set(club.players.values_list("id", flat=True))
        for _ in range(3):
            grow({team: [random.randrange(4000), 100] for team in random.choice(played)})
        found = plan(club, sheet)
        assert (len(found.games), found.known, found.changed, found.unknown) == (3, len(sheet) - 3, [], [])
        add(owner, sheet)
        assert set(club.players.values_list("id", flat=True)) == before
        assert club.games.count() == len(sheet)
        scored = sum(sum(own) * len(team.split()) for scores in played for team, own in scores.items())
        assert sum(points(club).values()) == scored

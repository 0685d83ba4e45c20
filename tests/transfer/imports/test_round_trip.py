"""Random clubs' games exports import again to the same standings."""

from datetime import date
from random import Random

import pytest

from rules.game import Side
from scorekeeper.events.games import FRIENDLY
from scorekeeper.queries.standings import Standings
from scorekeeper.services import games
from scorekeeper.transfer.sheets import export as spreadsheets
from tests import made_up
from tests.standings import league
from tests.transfer.imports.sheets import bring_in, standings

pytestmark = pytest.mark.slow

NAMES = ["Ada", "Ben", "Zoë", "=1+1", "'x", "A & B", "Total", "007", "Ann and Jo", "Score", "None", "O’Neil, Pat"]
TEAMS = ["", "", "", "Owls", "Total", "=A1", "1999", "Us/Them"]
DAYS = [None, None, date(2023, 12, 31), date(2024, 1, 2), date(2024, 1, 2), date(2024, 2, 1), date(2024, 3, 4)]
SHAPES = [(1, 1), (2, 2), (2, 1), (1, 1, 1), (3, 2, 1), (4, 4), (1,) * 8]


def random_game(by, random, seasons):
    names, shape = iter(random.sample(NAMES, 8)), random.choice(SHAPES)
    teams = [[next(names) for _ in range(size)] for size in shape]
    game = made_up.game(by, teams, random.choice(["classic", "ten-thousand"]), random.choice(DAYS))
    named = zip(teams, random.sample(TEAMS, len(teams)), strict=True)
    league.change(game, by, sides=tuple(Side(tuple(team), name) for team, name in named), season=random.choice(seasons))
    for number in range(1, random.randint(1, 4) + 1):
        # A last round may be left half counted.
        for side in range(len(shape) - (number > 1 and random.random() < 0.2)):
            if made_up.loaded(game).result.open_round == number:
                made_up.count(game, by, number, side, random.choice([0, 500, 500, -215, 1420, 6000]))
    if game.status == "running" and (how := random.choice(["finished"] * 6 + ["abandoned", ""])):
        league.end(game, by, how)
    games.delete(game=game, deleted=random.random() < 0.1, by=by)


def random_club(by, random):
    winter, cup = league.season(by, "2024", ends=league.FEBRUARY), league.season(by, "=Cup", starts=None)
    bring_in(made_up.phone(by.club, "owner"), by.club, f"Date,Ada,Ben\n{random.choice(DAYS) or ''},9000,8000\n")
    for _ in range(7):
        random_game(by, random, ["", "", "", winter.id, cup.id, FRIENDLY])
    for name in random.sample(sorted(by.club.players.values_list("name", flat=True)), 2):
        league.mark(by, name, guest=True)


def summary(club):
    table = Standings(club, None)
    by_season = {season.name: standings(club, season) for season in club.seasons.all()}
    return {
        "all time": standings(club),
        "seasons": {name: rows for name, rows in by_season.items() if rows},
        "ratings": {table.players[player].name: rating for player, rating in table.ratings.items()},
    }


@pytest.mark.parametrize("seed", range(8))
def test_a_random_clubs_games_import_again_to_the_same_standings(owner, club, seed):
    random_club(owner, Random(seed))
    expected = summary(club)
    assert expected["all time"]
    for kind in ("csv", "xlsx"):
        other = made_up.club(kind).club
        bring_in(made_up.phone(other, "owner"), other, spreadsheets.of_games(club, kind))
        assert summary(other) == expected

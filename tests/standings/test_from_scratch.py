"""After any run of changes, the standings are those that a notebook of the same games would give."""

import random
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

import pytest

from rules.ratings import ratings
from rules.standings import WAYS, Played, Team
from scorekeeper.failure import Refused
from scorekeeper.models import Game
from scorekeeper.queries.standings import Standings
from scorekeeper.services import games, players
from tests import made_up
from tests.standings import league
from tests.standings.league import FEBRUARY, JANUARY, MARCH

pytestmark = pytest.mark.slow

DAYS = [None, JANUARY, FEBRUARY, FEBRUARY, MARCH]
SHAPES = [(1, 1), (1, 1), (2, 2), (2, 2), (1, 2), (1, 1, 1)]
SCORES = [-500, 0, 500, 1000]
"""Few, so that ties are common."""
BEST_OF, MINIMUM = 2, 2


@dataclass(eq=False)
class Entry:
    row: Game
    day: date | None
    teams: list[list[str]]
    rounds: list[list[int]]
    counts_in: str = ""
    deleted: bool = False

    @property
    def totals(self):
        return [sum(column) for column in zip(*self.rounds, strict=True)]


class Notebook:
    """Makes each change through the services, and notes it by itself. It never reads a score back."""

    def __init__(self, by, seed):
        self.by, self.luck = by, random.Random(seed)
        self.names, self.guests, self.entries = [f"Player {letter}" for letter in "ABCDEFGHIJKL"], set(), []
        for name in self.names:
            players.save(player=None, name=name, guest=False, retired=False, by=by)
        self.season = league.season(by, ends=FEBRUARY, best_of=BEST_OF, minimum_games=MINIMUM)

    def any_game(self):
        return self.luck.choice([entry for entry in self.entries if not entry.deleted])

    def play(self):
        shape, day = self.luck.choice(SHAPES), self.luck.choice(DAYS)
        drawn = iter(self.luck.sample(self.names, sum(shape)))
        teams = [[next(drawn) for _ in range(size)] for size in shape]
        rounds = [self.luck.choices(SCORES, k=len(shape)) for _ in range(self.luck.randint(1, 2))]
        row = league.end(made_up.play(made_up.game(self.by, teams, day=day), self.by, *rounds), self.by)
        self.entries.append(Entry(row, day, teams, rounds))

    def correct(self):
        entry = self.any_game()
        at, side = self.luck.randrange(len(entry.rounds)), self.luck.randrange(len(entry.teams))
        entry.rounds[at][side] = self.luck.choice(SCORES)
        made_up.count(entry.row, self.by, at + 1, side, entry.rounds[at][side])

    def delete_or_restore(self):
        entry = self.luck.choice(self.entries[1:])
        entry.deleted = not entry.deleted and sum(not each.deleted for each in self.entries) > 1
        games.delete(game=entry.row, deleted=entry.deleted, by=self.by)

    def merge(self):
        if len(self.names) == max(map(sum, SHAPES)):
            return
        gone, kept = self.luck.sample(self.names, 2)
        pair = {"duplicate": self.by.club.players.get(name=gone), "into": self.by.club.players.get(name=kept)}
        if any({gone, kept} <= {name for team in entry.teams for name in team} for entry in self.entries):
            with pytest.raises(Refused):
                players.merge(**pair, by=self.by)
            return
        players.merge(**pair, by=self.by)
        self.names.remove(gone)
        for entry in self.entries:
            entry.teams = [[kept if name == gone else name for name in team] for team in entry.teams]

    def reorder(self):
        entry = self.any_game()
        slots = [at for at, each in enumerate(self.entries) if each.day == entry.day and not each.deleted]
        place = self.luck.randint(1, len(slots))
        games.reorder(game=entry.row, place=place, by=self.by)
        if entry.day:
            day = [self.entries[at] for at in slots if self.entries[at] is not entry]
            day.insert(place - 1, entry)
            for at, each in zip(slots, day, strict=True):
                self.entries[at] = each

    def redate(self):
        entry, day = self.any_game(), self.luck.choice(DAYS)
        league.change(entry.row, self.by, date=day)
        if day != entry.day:
            entry.day = day
            self.entries.remove(entry)
            self.entries.append(entry)

    def move(self):
        entry = self.any_game()
        entry.counts_in = self.luck.choice(["", "friendly", self.season.id])
        league.change(entry.row, self.by, season=entry.counts_in)

    def mark_a_guest(self):
        name = self.luck.choice(self.names)
        self.guests ^= {name}
        league.mark(self.by, name, guest=name in self.guests)

    def counting(self, season):
        kept = [entry for entry in self.entries if not entry.deleted and entry.counts_in != "friendly"]
        if season:
            kept = [entry for entry in kept if entry.counts_in or entry.day in (JANUARY, FEBRUARY)]
        return sorted(kept, key=lambda entry: entry.day or date.min)

    def table(self, season, way):
        """Only the rating's formula is the product's. Its games, sides, totals and order are the notebook's."""
        entries, halves, scores, margins = self.counting(season), {}, {}, {}
        for entry in entries:
            for team, total in zip(entry.teams, entry.totals, strict=True):
                for name in team:
                    half_wins = 0 if total < max(entry.totals) else 2 if entry.totals.count(total) == 1 else 1
                    halves.setdefault(name, []).append(half_wins)
                    scores.setdefault(name, []).append(total)
                    others = Fraction(sum(entry.totals) - total, len(entry.totals) - 1)
                    margins.setdefault(name, []).append(total - others)
        rated = ratings(
            Played("", None, tuple(Team(tuple(team), total, "") for team, total in zip(e.teams, e.totals, strict=True)))
            for e in entries
        )
        keys = {}
        for name, own in scores.items():
            figures = {
                "win_share": Fraction(sum(halves[name]), 2 * len(own)),
                "wins": Fraction(sum(halves[name]), 2),
                "points": sum(own),
                "average": Fraction(sum(own), len(own)),
                "best": sum(sorted(own)[-(BEST_OF if season else 5) :]),
                "rating": rated[name],
                "margin": sum(margins[name]) / len(own),
            }
            keys[name] = figures[way], figures["average"]
        ranked = [name for name in keys if name not in self.guests and len(scores[name]) >= (MINIMUM if season else 0)]
        return {
            name: (
                1 + sum(keys[other] > key for other in ranked) if name in ranked else None,
                key[0],
                [halves[name].count(each) for each in (2, 1, 0)],
                scores[name],
            )
            for name, key in keys.items()
        }


def as_shown(club, season, way):
    return {
        line.player.name: (each.rank, each.figure, [record.won, record.tied, record.lost], record.totals)
        for line in Standings(club, season, way).lines
        for each, record in [(line.standing, line.standing.record)]
    }


@pytest.mark.parametrize("seed", range(6))
def test_standings_and_ratings_after_any_changes_equal_those_worked_out_from_scratch(owner, club, seed):
    book = Notebook(owner, seed)
    for _ in range(7):
        book.play()
    changes = [book.correct, book.delete_or_restore, book.merge, book.reorder] * 5
    changes += [book.play, book.redate, book.move, book.mark_a_guest] * 3
    book.luck.shuffle(changes)
    for change in changes:
        change()
        for season in (None, book.season):
            for way in WAYS if change is changes[-1] else ("rating", book.luck.choice(list(WAYS))):
                assert as_shown(club, season, way) == book.table(season, way), (change.__name__, season, way)

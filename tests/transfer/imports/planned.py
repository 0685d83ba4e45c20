"""Games as the reader gives them, and importing them with no file or page."""

from rules.game import Side
from scorekeeper.services import players
from scorekeeper.transfer.sheets import write
from scorekeeper.transfer.sheets.game import SheetGame
from tests.standings.league import JANUARY


def game(scores, day=JANUARY, label="", **more):
    """`{"Ada Ben": [900, -50], "Cleo Dev": [400, 300]}`, or each team's total."""
    totals_only = isinstance(next(iter(scores.values())), int)
    rounds = (tuple(scores.values()),) if totals_only else tuple(zip(*scores.values(), strict=True))
    return SheetGame(
        "row 2", label, day, tuple(Side(tuple(team.split())) for team in scores), rounds, totals_only, **more
    )


def add(by, games, season="", **answers):
    batch = write.upload(name="old.csv", file=b"", by=by)
    write.write(batch=batch, plan=write.begin(batch=batch, games=games, **answers), season=season, by=by)
    return batch


def rename(by, name, to):
    players.save(player=by.club.players.get(name=name), name=to, guest=False, retired=False, by=by)


def merge(by, name, into):
    players.merge(duplicate=by.club.players.get(name=name), into=by.club.players.get(name=into), by=by)

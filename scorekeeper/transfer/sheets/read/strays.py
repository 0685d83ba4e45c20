"""Sections that read as games, but may be something else: dues, rules, records, or a summary that is out of date."""

from collections.abc import Sequence
from statistics import median_high

from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.read import summaries
from scorekeeper.transfer.sheets.read.arithmetic import are_small
from scorekeeper.transfer.sheets.read.reading import Reading

_TINY = 20


def leave_out(readings: Sequence[Reading]) -> None:
    """Each is judged beside the file's main games."""
    read = [each for each in readings if each.is_read]
    if any(each.lack and each.layout.columns("date", "game") for each in readings):
        # It may be all that can be read of a file whose games can't be.
        for each in (each for each in read if len(each.games) == 1 and not each.is_wanted):
            if each.games[0].totals_only and not each.layout.columns("date", "game"):
                summaries.ask_about(each)
    plain = [each for each in read if each.games and not summaries.is_named_as_one(each)]
    if len(read) < 2 or not plain:
        return
    usual = max(map(_size, plain))
    known = {name for each in plain if not are_small([_size(each)], usual) for name in _names(each)}
    for reading in (each for each in read if not each.is_wanted):
        if reading.games and are_small([_size(reading)], usual):
            if _size(reading) <= _TINY or not (known & _names(reading) or reading.games[0].date):
                reading.left_out = "its numbers are too small for scores"
            elif reading.worksheet != plain[0].worksheet:
                summaries.ask_about(reading)
        elif summaries.is_named_as_one(reading) and not reading.layout.columns("round", "one round"):
            if reading.report.faults and not reading.layout.columns("date", "game"):
                reading.left_out = "it is named as a summary, and can't be read as games"
            elif _names(reading) <= known:
                summaries.ask_about(reading)


def _size(reading: Reading) -> int:
    """That of a winner's usual total."""
    return median_high(max(map(abs, game.totals)) for game in reading.games)


def _names(reading: Reading) -> set[str]:
    return {name_key(name) for game in reading.games for side in game.sides for name in side.players}

"""Finds the sections and games that only sum up, or repeat, what the rest of the file holds."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from rules import limits
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.read import cells, headers
from scorekeeper.transfer.sheets.read.answers import GAMES, IGNORE, Answers
from scorekeeper.transfer.sheets.read.reading import Reading
from scorekeeper.transfer.sheets.read.report import Remark
from scorekeeper.transfer.sheets.read.worksheet import at

Totals = Counter[frozenset[str]]
"""The points of each team, and of each player alone."""

_NAMED_AS_ONE = re.compile(
    r"\b(summar(y|ies)|standings?|totals?|leader ?(board)?s?|stats?|statistics|rank(s|ings?)?|averages?|charts?|"
    r"pivot|overall|dashboard|records)\b"
)
_LONGEST_LIST, _SPELLINGS = 1000, 4


def leave_out(readings: Sequence[Reading]) -> None:
    if len(readings) < 2:
        return
    lists = {each: found for each in readings if not each.is_wanted and (found := _listed(each))}
    sources = [each for each in readings if each.games and each not in lists]
    _judge_lists(list(lists.items()), sources, readings)
    _drop_totals_so_far([each for each in readings if each.is_read and each.games])
    _drop_repeats([each for each in readings if each.is_read and each.games])
    _drop_subtotals([each for each in readings if each.is_read and each.games])


def is_named_as_one(reading: Reading) -> bool:
    return bool(_NAMED_AS_ONE.search(headers.phrase(reading.worksheet)))


def _key(names: Iterable[str]) -> frozenset[str]:
    return frozenset(map(name_key, names))


def _scored(game: SheetGame) -> dict[frozenset[str], int]:
    return {_key(side.players): total for side, total in zip(game.sides, game.totals, strict=True)}


def _totals(games: Iterable[SheetGame]) -> Totals:
    totals: Totals = Counter()
    for game in games:
        for side, points in _scored(game).items():
            totals.update(dict.fromkeys({side, *(frozenset([player]) for player in side)}, points))
    return totals


def _listed(reading: Reading) -> dict[frozenset[str], set[int]]:
    """The numbers beside each name, if the section is a list of names."""
    layout, rows = reading.layout, reading.layout.block.rows
    is_dated = bool(layout.columns("date", "game", "round", "table"))
    if len(rows) > _LONGEST_LIST or not all(game.totals_only for game in reading.games):
        return {}
    if len(reading.games) == 1:
        return {side: {points} for side, points in _scored(reading.games[0]).items()}
    if reading.games and (is_dated or not layout.is_long):
        return {}
    column = next(
        (each for each in (*layout.columns("side"), *layout.columns("")) if layout.contents.holds_words(each)), None
    )
    rows = [each for each in rows if at(each[1], column) and not cells.is_total(at(each[1], column))]
    found = {
        _key(cells.players(at(row, column))): {value for cell in row if (value := cells.figure(cell)) is not None}
        for _, row in rows
    }
    # A team may be listed again with its names in another order.
    return found if len(found) > 1 and len(found) * (1 if is_dated else _SPELLINGS) >= len(rows) else {}


def _judge_lists(
    lists: list[tuple[Reading, dict[frozenset[str], set[int]]]], sources: list[Reading], readings: Sequence[Reading]
) -> None:
    """A list is a summary if it gives its names' totals. If it only has the shape of one, that is asked."""
    if not lists:
        return
    by_worksheet: dict[str, list[SheetGame]] = defaultdict(list)
    for source in sources:
        by_worksheet[source.worksheet] += source.games
    pools = {f"the games in {name}": _totals(games) for name, games in by_worksheet.items() if name}
    pools["the other games"] = known = _totals(game for source in sources for game in source.games)
    everything = _totals(game for each in readings for game in each.games)
    alike = Counter(tuple(each.layout.block.header) for each in readings)
    is_in_doubt = any(each.report.question for each in sources)
    last_first = lists[::-1]
    # Of two that agree, the one with a date or a number is the game.
    for reading, listed in sorted(last_first, key=lambda each: len(each[0].layout.columns("date", "game"))):
        own = _totals(reading.games)
        rest = Counter({name: everything[name] - own[name] for name in listed})
        summed = next((name for name, pool in (*pools.items(), ("the other games", rest)) if _sums(listed, pool)), "")
        is_of_the_club = 4 * sum(name in known for name in listed) >= 3 * len(listed)
        stands_alone = alike[tuple(reading.layout.block.header)] == 1 and not reading.layout.columns(
            "date", "game", "round"
        )
        is_like_the_games = alike[tuple(reading.layout.block.header)] > 1 and any(game.date for game in reading.games)
        if summed and not is_like_the_games:
            reading.left_out, reading.lack = f"it sums up {summed}", None
            everything.subtract(own)
        elif not (reading.is_read and is_of_the_club and stands_alone) or not _has_each_once(reading, listed):
            continue
        elif len(listed) > limits.SIDES or is_named_as_one(reading) or is_in_doubt:
            reading.left_out = "it lists each player once, as a summary does"
        else:
            ask_about(reading)


def ask_about(reading: Reading) -> None:
    """Whatever else is in doubt about it can wait."""
    reading.report.question = None
    reading.report.ask(
        f"Are there games under {reading.report.place(reading.layout.block.row)}, or is it a summary of some kind?",
        ("A summary: leave it out", Answers({reading.key: IGNORE})),
        ("Games", Answers({reading.key: GAMES})),
    )


def _has_each_once(reading: Reading, listed: dict[frozenset[str], set[int]]) -> bool:
    return (
        sum(len(game.sides) for game in reading.games) <= len(listed)
        and len(reading.layout.contents.rows) <= len(listed) * 2
    )


def _sums(listed: dict[frozenset[str], set[int]], totals: Totals) -> bool:
    fits = sum(bool(totals[name]) and totals[name] in numbers for name, numbers in listed.items())
    return fits > 1 and 2 * fits >= len(listed)


def _drop_totals_so_far(readings: list[Reading]) -> None:
    """As kept for a chart: each row adds a game on, so the last has all the other games' totals."""
    everything = _totals(game for each in readings for game in each.games) if len(readings) > 1 else Counter()
    for reading in (each for each in readings if everything and len(each.games) > 1 and _has_only_totals(each)):
        own = _totals(reading.games)
        if all(everything[side] - own[side] == points for side, points in _scored(reading.games[-1]).items()):
            reading.left_out = "it holds the running totals of the other games"
            everything.subtract(own)


def _drop_subtotals(readings: list[Reading]) -> None:
    """Such as each month's totals, which come to the same as all the other games do."""
    everything = _totals(game for each in readings for game in each.games) if len(readings) > 1 else Counter()
    games = sum(len(each.games) for each in readings)
    for reading in (each for each in readings if 2 * len(each.games) < games and _has_only_totals(each)):
        own = _totals(reading.games)
        if not reading.games[0].date and all(2 * points == everything[name] for name, points in own.items()):
            reading.left_out = "it sums up the other games"
            everything.subtract(own)


def _has_only_totals(reading: Reading) -> bool:
    return not reading.is_wanted and all(game.totals_only for game in reading.games)


def _drop_repeats(readings: list[Reading]) -> None:
    """A game may be copied, or have its rounds in one place and its result, or its day's totals, in another."""
    kept = _Kept()
    # The fullest account of a game is the one that stays.
    for reading in sorted(readings, key=lambda each: (each.games[0].totals_only, is_named_as_one(each))):
        reasons = [kept.why_repeated(game, reading) for game in reading.games]
        for game, reason in zip(reading.games, reasons, strict=True):
            if reason:
                reading.report.notes.append(Remark("repeated", game.place, f"this game is left out: {reason}"))
        reading.games = [game for game, reason in zip(reading.games, reasons, strict=True) if not reason]
        reading.left_out = "" if reading.games else reasons[0]
        kept.add(reading)


class _Kept:
    """The games of the sections so far."""

    def __init__(self) -> None:
        self.results: dict[object, list[tuple[Reading, int]]] = defaultdict(list)
        self.days: dict[date | None, Totals] = defaultdict(Counter)
        self.used: set[tuple[Reading, int, Reading]] = set()

    def add(self, reading: Reading) -> None:
        for index, game in enumerate(reading.games):
            self.results[frozenset(_scored(game).items())].append((reading, index))
            self.days[game.date].update(_totals([game]))

    def why_repeated(self, game: SheetGame, reading: Reading) -> str:
        """The game that stays gains the date and the note, if only this one had them."""
        scored = _scored(game)
        for other, index in self.results.get(frozenset(scored.items()), ()):
            kept = other.games[index]
            same_scores = game.totals_only or sorted(_rounds(game)) == sorted(_rounds(kept))
            same_day = game.date == kept.date or None in (game.date, kept.date)
            if same_scores and same_day and (other, index, reading) not in self.used:
                self.used.add((other, index, reading))
                other.games[index] = replace(kept, date=kept.date or game.date, note=kept.note or game.note)
                is_elsewhere = other.worksheet != reading.worksheet
                return (
                    f"it repeats {other.worksheet if is_elsewhere else f'what is under row {other.layout.block.row}'}"
                )
        day = self.days.get(game.date)
        if (
            day
            and game.totals_only
            and not reading.is_wanted
            and all(day[side] == each for side, each in scored.items())
        ):
            return "it adds up the day's games" if game.date else "it sums up the other games"
        return ""


def _rounds(game: SheetGame) -> Iterable[tuple[int, ...]]:
    return zip(*game.rounds, strict=True)

"""What undoing a club export or a game file would take away and leave, in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.words import counted, listed
from scorekeeper.queries import loading
from scorekeeper.transfer.undo.plan import Plan

_MOST_NAMED = 8


@dataclass(frozen=True)
class Undoing:
    going: list[str]
    staying: list[str]
    corrected: int
    """The games that go with changes that were made here."""


def undoing(plan: Plan) -> Undoing:
    return Undoing(_going(plan), _staying(plan), plan.games.corrected)


def _some(rows: Sequence[object], total: int = 0) -> str:
    names, more = list(map(str, rows[:_MOST_NAMED])), (total or len(rows)) - _MOST_NAMED
    return listed([*names, f"{more:,} more"] if more > 0 else names)


def _going(plan: Plan) -> list[str]:
    players, seasons, wishes = plan.players.going, plan.seasons.going, len(plan.wishes)
    champions = [f"{each.player} ({each.season})" for each in plan.titles]
    rules = [row for row in plan.rules.going if not row.is_unlisted]
    lines = [(counted(plan.games.shown, "game"), plan.games.shown)]
    for each in plan.added_to:
        lines += [
            (f"{counted(each.counts, 'count')} that it added to {each.loaded.title}", each.counts),
            (f"The note, substitutes or ending that it gave {each.loaded.title}", len(each.going) - each.counts),
        ]
    lines += [
        ("The questions that it raised on scoreboards", plan.questions),
        (f"{counted(len(players), 'player')}: {_some(players)}", len(players)),
        (f"{counted(len(seasons), 'season')}: {_some(seasons)}", len(seasons)),
        (f"{counted(len(champions), 'champion')}: {_some(champions)}", len(champions)),
        (counted(len(plan.nights.going), "club night"), len(plan.nights.going)),
        ("The attendance that it added to this club's nights", len(plan.attendance) + len(plan.made.attendance_was)),
        (f"{wishes} {'wish' if wishes == 1 else 'wishes'} for the draw", wishes),
        (f"The house rules that it brought: {_some(rules)}", len(rules)),
        ("The history that came with it", len(plan.made.history)),
    ]
    return [line for line, count in lines if count]


def _staying(plan: Plan) -> list[str]:
    games, players, seasons = plan.games.staying, plan.players.staying, plan.seasons.staying
    titles = [each.title for each in loading.load_all(games[:_MOST_NAMED])]
    rules = [row for row in plan.rules.staying if not row.is_unlisted]
    played_on = "{games} played on here since, or sent by a phone too: {titles}"
    lines = [(played_on.format(games=counted(len(games), "game"), titles=_some(titles, len(games))), len(games))]
    for each in plan.added_to:
        title, counts = each.loaded.title, len(each.staying)
        lines += [
            (f"The game {title}, which the club had before", 1),
            (f"{counted(counts, 'count')} in it, changed since or sent by a phone too", counts),
        ]
    lines += [
        (
            f"{counted(len(plan.made.seated), 'game')} that the club had before, and that it put at a club night",
            len(plan.made.seated),
        ),
        (f"{counted(len(players), 'player')} still in use: {_some(players)}", len(players)),
        (f"{counted(len(seasons), 'season')} still in use: {_some(seasons)}", len(seasons)),
        (f"{counted(len(plan.nights.staying), 'club night')} still in use", len(plan.nights.staying)),
        (f"House rules still in use: {_some(rules)}", len(rules)),
    ]
    return [line for line, count in lines if count]

"""Finished games, written briefly. A side is its players' letters: `played(ab=900, cd=400)`."""

from rules.standings import Played, Team


def played(game_id="", day=None, rules="", **totals):
    top = max(totals.values())
    at_the_top = "won" if list(totals.values()).count(top) == 1 else "tied"
    teams = (Team(tuple(side), total, at_the_top if total == top else "lost") for side, total in totals.items())
    return Played(game_id, day, tuple(teams), rules)

"""The club's records, with their holders."""

from dataclasses import dataclass

from rules.feats import Feat, feats
from rules.standings import Played
from scorekeeper.models import Player
from scorekeeper.queries import results
from scorekeeper.queries.standings import Standings

_MOST_HOLDERS = 4
_UNITS = {"books": "book", "out": "time", "streak": "win", "red_threes": "red three"}
_ICONS = {
    "game": "trophy",
    "round": "sparkles",
    "books": "square-3-stack-3d",
    "out": "flag",
    "comeback": "arrow-trending-up",
    "streak": "fire",
    "red_threes": "heart",
}


@dataclass(frozen=True)
class Holder:
    players: list[Player]
    game: Played | None


@dataclass(frozen=True)
class Held:
    title: str
    icon: str
    value: int
    unit: str
    holders: list[Holder]
    others: int


def unit(feat: Feat) -> str:
    return _UNITS.get(feat.key, "point")


def held(standings: Standings) -> list[Held]:
    return [
        Held(
            feat.title,
            _ICONS[feat.key],
            feat.holders[0].value,
            unit(feat),
            [
                Holder([standings.players[each] for each in mark.players], mark.game)
                for mark in feat.holders[:_MOST_HOLDERS]
            ],
            len(feat.holders[_MOST_HOLDERS:]),
        )
        for feat in feats(standings.games, results.rounds(standings.club, standings.season))
    ]

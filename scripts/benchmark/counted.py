"""The export of a made-up club that has met every week up to tonight, and counted every round."""

import json
import random
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import count, zip_longest
from pathlib import Path
from typing import Any

from rules.presets import CLASSIC
from rules.scoring import score
from rules.tally import Tally

_Record = dict[str, Any]

_TABLES, _GAMES_A_NIGHT, _CLOSED_SEASONS, _ONE_DELETED_IN = 6, 12, 4, 200
_RANKS = ("4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_VERSIONS = (CLASSIC, CLASSIC.model_copy(update={"going_out": 200}))
NEWCOMER = "Zoe"
"""Has never played."""


def write_export(path: Path, name: str, players: Sequence[str], games: int) -> None:
    """Half of it is in closed seasons, and half in an open one. Tonight's second game has one round to go."""
    club = _Club(players, games)
    versions = [
        {"id": _id("v", at), "number": at + 1, "who": "Ada", "at": club.began, "reason": "", "rules": rules.as_json()}
        for at, rules in enumerate(_VERSIONS)
    ]
    export = {
        "format": 2,
        "club": {"id": _id("c", 0), "name": name, "time_zone": "UTC", "created": club.began},
        "players": [
            {"id": _id("p", at), "name": player, "guest": False, "retired": False}
            for at, player in enumerate([*players, NEWCOMER])
        ],
        "seasons": list(club.seasons()),
        "profiles": [{"id": _id("r", 0), "default": True, "retired": False, "versions": versions}],
        "sheets": [],
        "nights": list(club.nights()),
        "games": list(club.games()),
        "history": club.history,
    }
    path.write_text(json.dumps(export, separators=(",", ":")), encoding="utf-8")


def _id(kind: str, number: int) -> str:
    """Scattered as real ids are, since rows that lie in the order of their index are quicker to read."""
    return kind + "".join(random.Random(f"{kind}{number}").choices("23456789abcdefghjkmnpqrstuvwxyz", k=11))


def _evening(day: date) -> str:
    return f"{day}T00:00:00+00:00"


class _Club:
    def __init__(self, players: Sequence[str], games: int) -> None:
        self._names = {_id("p", at): name for at, name in enumerate(players)}
        self._games, self._chance, self._entries = games, random.Random(games), count()
        today = datetime.now(UTC).date()
        self._days = [today - timedelta(weeks=ago) for ago in reversed(range(-(-games // _GAMES_A_NIGHT)))]
        self.began = _evening(self._days[0])
        self.history: list[_Record] = []

    def seasons(self) -> Iterator[_Record]:
        # In the same shares at every size, so that ten times the games is ten times the work on every page.
        firsts = [self._days[len(self._days) * at // (2 * _CLOSED_SEASONS)] for at in range(_CLOSED_SEASONS + 1)]
        for at, (starts, following) in enumerate(zip_longest(firsts, firsts[1:])):
            yield {
                "id": _id("s", at),
                "name": f"From {starts}",
                "starts": str(starts),
                "ends": following and str(following - timedelta(days=1)),
                "ranking": "win_share",
                "best_of": 5,
                "minimum_games": 3,
                "closed": following is not None,
            }

    def nights(self) -> Iterator[_Record]:
        for at, day in enumerate(self._days):
            yield {
                "id": _id("n", at),
                "date": str(day),
                "created": _evening(day),
                "setup": {},
                "profile": None,
                "called_off": False,
                "started": 2,
                "started_at": _evening(day),
                "attendance": [{"player": each, "here": True, "rested": [], "ticket": None} for each in self._names],
            }

    def games(self) -> Iterator[_Record]:
        places, room = len(self._days) * _GAMES_A_NIGHT, list(self._names)
        for place in range(places - self._games, places):
            night, order = divmod(place, _GAMES_A_NIGHT)
            number, table = divmod(order, _TABLES)
            if table == 0:
                self._chance.shuffle(room)
            version, teams = int(place > places / 2), [room[at : at + 2] for at in (4 * table, 4 * table + 2)]
            game = {
                "id": _id("g", place),
                "version": _id("v", version),
                "date": str(self._days[night]),
                "order": order + 1,
                "night": _id("n", night),
                "number": number + 1,
                "table": table + 1,
                "deleted": (places - place) % _ONE_DELETED_IN == _ONE_DELETED_IN // 2,
                "sides": [{"name": "", "players": team, "tallies": [], "notes": []} for team in teams],
                "fingerprint": "",
                "first_dealer": 0,
                "revision": 0,
                **dict.fromkeys(("season", "sheet", "ended")),
                **dict.fromkeys(("friendly", "from_paper", "totals_only"), False),
            }
            self._play(game, version, rounds=3 if place >= places - _TABLES else 4)
            yield game

    def _play(self, game: _Record, version: int, rounds: int) -> None:
        rules = _VERSIONS[version]
        started = {
            "date": game["date"],
            "first_dealer": 0,
            "season": "",
            "rules": {"name": rules.name, "number": version + 1, "version": game["version"]},
            "sides": [{"name": "", "players": list(map(self._names.get, side["players"]))} for side in game["sides"]],
        }
        self._record(game, "started", None, {}, started)
        for number in range(1, rounds + 1):
            out = self._chance.randrange(2)
            for at, side in enumerate(game["sides"]):
                counts = self._counts(by_melds=self._chance.random() < 0.5, out=at == out)
                stored = {"counts": counts, "doubts": []}
                scored = stored | {"score": score(rules, Tally.model_validate(counts), number)}
                self._record(game, "counted", number, {str(at): None}, {str(at): scored})
                side["tallies"].append(stored | {"round": number, "revision": game["revision"]})

    def _counts(self, *, by_melds: bool, out: bool) -> _Record:
        between = self._chance.randint
        clean, dirty = (between(2 if out else 0, 3) for _ in range(2))
        counts: _Record = {"red_laid": between(0, 3)} | ({"went_out": True} if out else {"red_caught": between(0, 1)})
        if not by_melds:
            books = {"clean": clean, "dirty": dirty, "wild": int(out)}
            return counts | {"books": books, "melded": 5 * between(100, 180), "left": 5 * between(1, 30)}
        ranks = self._chance.sample(_RANKS, clean + dirty + 2)
        piles = [[rank] * 7 for rank in ranks[:clean]] + [[rank] * 5 + ["2", "2"] for rank in ranks[clean:-2]]
        piles += [[rank] * between(3, 6) for rank in ranks[-2:]] + [["2"] * 4 + ["joker"] * 3] * out
        left = {rank: between(1, 3) for rank in self._chance.sample(_RANKS, 3)}
        return counts | {"melds": list(map(" ".join, piles)), "left": left}

    def _record(self, game: _Record, kind: str, round_number: int | None, before: _Record, after: _Record) -> None:
        game["revision"] += 1
        self.history.append(
            {
                "id": _id("e", next(self._entries)),
                "game": game["id"],
                "revision": game["revision"],
                "round": round_number,
                "kind": kind,
                "who": "Ada",
                "at": _evening(game["date"]),
                "before": before,
                "after": after,
                "undoes": None,
            }
        )

"""Finds the games that a club lacks, and scores them."""

from collections import defaultdict
from datetime import date

import rules.game
from rules.profile import Profile
from scorekeeper.models import Club, Event, Game, RoundNote, Seat, Side, Tally
from scorekeeper.queries.games import SHOWN
from scorekeeper.transfer.club import schema
from scorekeeper.transfer.club.plan.ids import Ids
from scorekeeper.transfer.club.plan.rows import Rows
from scorekeeper.transfer.club.schema import ClubFile


def already_here(file: ClubFile, club: Club, ids: Ids) -> dict[str, str]:
    """The club's id for each game that it has. A copy with another id is known by its start, or its row in a sheet."""
    rows = list(Game.objects.filter(SHOWN, club=club.id).values_list("id", "fingerprint"))
    by_id = {key: key for key, _ in rows}
    starts = Event.objects.filter(club=club.id, kind="started").values_list("game", "at", "after")
    by_start = {(at, _seating(after)): game for game, at, after in starts if game in by_id}
    started = {
        event.game: by_start.get((event.at, _seating(event.after)))
        for event in file.history
        if event.game and event.kind == "started"
    }
    here = {game.id: found for game in file.games if (found := ids.find(game.id, by_id) or started.get(game.id))}
    # Two rows of a sheet can be alike, so each of the club's games stands for one of the file's.
    matched, alike = set(here.values()), defaultdict(list)
    for key, fingerprint in rows:
        if fingerprint and key not in matched:
            alike[fingerprint].append(key)
    for game in file.games:
        if game.id not in here and alike.get(game.fingerprint):
            here[game.id] = alike[game.fingerprint].pop()
    return here


def _seating(details: dict[str, list[dict[str, list[str]]]]) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(side["players"]) for side in details["sides"])


def later_by(games: list[schema.Game], club: Club) -> dict[date | None, int]:
    """On a day when a place in the order of play is taken, the new games follow the club's own."""
    taken: dict[date | None, set[int]] = defaultdict(set)
    for day, order in Game.objects.filter(club=club.id).values_list("date", "order"):
        taken[day].add(order)
    return {day: max(taken[day]) + 1 for day in {game.date for game in games if game.order in taken[game.date]}}


def _as_played(game: schema.Game, profile: Profile) -> rules.game.Game:
    counts = [{tally.round: tally.counts for tally in side.tallies} for side in game.sides]
    last = max(max(side, default=0) for side in counts)
    rounds = tuple(tuple(side.get(number) for side in counts) for number in range(1, last + 1))
    return rules.game.Game(
        profile, tuple(rules.game.Side(side.players, side.name) for side in game.sides), rounds, game.ended
    )


class GameRows:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._games, self._sides = Rows(Game), Rows(Side)
        self._seats, self._tallies, self._notes = Rows(Seat), Rows(Tally), Rows(RoundNote)

    def add(self, game: schema.Game, profile: Profile) -> None:
        """The game's ids are the club's by now. It stores what `writes.store` would."""
        result = rules.game.play(_as_played(game, profile))
        self._games.add(
            **dict(game) | {"ended": game.ended or ""},
            club_id=self._club.id,
            version_id=game.version,
            season_id=game.season,
            batch_id=game.sheet,
            status=Game.Status.of(result).value,
            half_counted=result.half_counted,
        )
        for at, side in enumerate(game.sides):
            key, outcome = (game.id, at), result.outcome(at) or ""
            self._sides.add(game_id=game.id, position=at, name=side.name, total=result.totals[at], result=outcome)
            for position, player in enumerate(side.players):
                self._seats.add(key, game_id=game.id, player_id=player, position=position)
            for note in side.notes:
                self._notes.add(key, **dict(note))
            for tally in side.tallies:
                scored = result.rounds[tally.round - 1]
                self._tallies.add(
                    key,
                    game_id=game.id,
                    round=tally.round,
                    counts=tally.counts.as_json(),
                    went_out=tally.counts.went_out,
                    score=scored.scores[at] or 0,
                    counted=scored.counted,
                    doubts=list(tally.doubts),
                    revision=tally.revision,
                )

    def write(self) -> None:
        self._games.write()
        self._sides.write()
        sides = Side.objects.filter(game__club=self._club).order_by().values_list("game", "position", "id")
        side_ids = {(game, position): key for game, position, key in sides}
        for rows in (self._seats, self._tallies, self._notes):
            rows.write(side_ids)

"""Whether a club export's seasons keep apart, and name its own players."""

from collections.abc import Iterator, Mapping
from datetime import date
from itertools import pairwise

from rules.reading import Fault, Place, within
from scorekeeper.transfer.club.check.references import dangling, repeats
from scorekeeper.transfer.club.schema import ClubFile, Season


def faults(file: ClubFile) -> Iterator[Fault]:
    by_id, players = {season.id: season for season in file.seasons}, {player.id for player in file.players}
    for at, season in enumerate(file.seasons):
        yield from within(("seasons", at), _season(season, by_id, players))
    dated = sorted((each.starts, _turn(each, by_id), at) for at, each in enumerate(file.seasons) if each.starts)
    for (*_, before), (starts, _, at) in pairwise(dated):
        earlier = file.seasons[before]
        if starts <= (earlier.ends or date.max) and file.seasons[at].follows != earlier.id:
            yield Fault(("seasons", at), f"its dates overlap {earlier.name}")
    for at, game in enumerate(file.games):
        yield from _after(("games", at, "after"), game.after, game.date, by_id)


def _season(season: Season, by_id: Mapping[str, Season], players: set[str]) -> Iterator[Fault]:
    if season.ends and not (season.starts and season.starts <= season.ends):
        yield Fault(("ends",), "needs a first day that is on or before it")
    if season.planned_end and not (season.closed and season.ends and season.ends < season.planned_end):
        yield Fault(("planned_end",), "is only for a season that closed before that day")
    yield from _after(("follows",), season.follows, season.starts, by_id)
    if _turn(season, by_id) >= len(by_id):
        yield Fault(("follows",), "leads round to this season again")
    if season.champions is not None and not season.closed:
        yield Fault(("champions",), "only a closed season has any")
    for part in ("champions", "passed_over"):
        named = [((part, at), player) for at, player in enumerate(getattr(season, part) or ())]
        yield from repeats("player", named)
        for place, player in named:
            yield from dangling(place, "player", player, players)


def _after(place: Place, key: str | None, day: date | None, by_id: Mapping[str, Season]) -> Iterator[Fault]:
    yield from dangling(place, "season", key, by_id)
    if key and key in by_id and not (day and by_id[key].ends == day):
        yield Fault(place, f"{by_id[key].name} does not end on that day")


def _turn(season: Season, by_id: Mapping[str, Season]) -> int:
    """How many seasons lead up to it, each following the last."""
    count = 0
    while season.follows and season.follows in by_id and count < len(by_id):
        season, count = by_id[season.follows], count + 1
    return count

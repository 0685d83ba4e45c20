"""Whether the records of a club export agree with each other."""

from collections.abc import Iterator, Mapping
from zoneinfo import ZoneInfo

from rules import lineup
from rules.profile import Profile, contradictions
from rules.reading import Fault, Place, within
from rules.tally import misfits
from scorekeeper.models.keys import folded
from scorekeeper.transfer.club import check_history
from scorekeeper.transfer.club.check import nights, seasons
from scorekeeper.transfer.club.check.references import dangling, repeats
from scorekeeper.transfer.club.schema import ClubFile, Game, HouseRules


def faults(file: ClubFile) -> Iterator[Fault]:
    try:
        ZoneInfo(file.club.time_zone)
    except (KeyError, ValueError, OSError):
        yield Fault(("club", "time_zone"), f"{file.club.time_zone!r} is not a time zone such as America/Chicago")
    for part in ("players", "seasons", "profiles", "sheets", "nights", "wishes", "games", "history"):
        yield from repeats("id", (((part, at, "id"), each.id) for at, each in enumerate(getattr(file, part))))
    for part in ("players", "seasons", "profiles"):
        yield from repeats("name", (((part, at), folded(each.name)) for at, each in enumerate(getattr(file, part))))
    yield from seasons.faults(file)
    yield from _profiles(file.profiles)

    ids = {part: {each.id for each in getattr(file, f"{part}s")} for part in ("player", "season", "sheet")}
    rules = {version.id: version.rules for version in file.versions}
    for at, sheet in enumerate(file.sheets):
        for part, made in (("player", sheet.players), ("season", sheet.seasons)):
            for index, each in enumerate(made):
                yield from dangling(("sheets", at, f"{part}s", index), part, each, ids[part])
    for at, game in enumerate(file.games):
        yield from within(("games", at), _game(game, ids, rules))
    yield from nights.faults(file)
    yield from check_history.faults(file)


def _profiles(profiles: list[HouseRules]) -> Iterator[Fault]:
    if [profile.retired for profile in profiles if profile.default] != [False]:
        yield Fault(("profiles",), "exactly one must be the default, and it can't be retired")
    ids: list[tuple[Place, str]] = []
    for at, profile in enumerate(profiles):
        for index, version in enumerate(profile.versions):
            place = ("profiles", at, "versions", index)
            ids.append(((*place, "id"), version.id))
            if version.number != index + 1:
                yield Fault((*place, "number"), f"must be {index + 1}: versions count up from 1")
            yield from within((*place, "rules"), contradictions(version.rules))
    yield from repeats("id", ids)


def _game(game: Game, ids: Mapping[str, set[str]], rules: Mapping[str, Profile]) -> Iterator[Fault]:
    yield from dangling(("version",), "version of the rules", game.version, rules)
    yield from dangling(("season",), "season", game.season, ids["season"])
    yield from dangling(("sheet",), "sheet", game.sheet, ids["sheet"])
    seats: list[tuple[Place, str]] = []
    went_out = set()
    for at, side in enumerate(game.sides):
        seats += [(("sides", at, "players", index), player) for index, player in enumerate(side.players)]
        for index, each in enumerate(side.substitutes):
            yield from dangling(("sides", at, "substitutes", index, "player"), "player", each.player, ids["player"])
        for part in ("tallies", "notes"):
            entries = enumerate(getattr(side, part))
            yield from repeats("round", ((("sides", at, part, index), each.round) for index, each in entries))
        for index, tally in enumerate(side.tallies):
            place: Place = ("sides", at, "tallies", index)
            if game.version in rules:
                yield from within((*place, "counts"), misfits(rules[game.version], tally.counts))
            if tally.revision > game.revision:
                yield Fault((*place, "revision"), f"is later than the game's revision, {game.revision}")
            if tally.counts.went_out:
                if tally.round in went_out:
                    yield Fault((*place, "counts", "went_out"), f"another side went out in round {tally.round}")
                went_out.add(tally.round)
    yield from repeats("player", seats)
    for place, player in seats:
        yield from dangling(place, "player", player, ids["player"])
    yield from within(("sides",), lineup.faults(game.sides))

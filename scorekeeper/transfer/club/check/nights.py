"""Whether the nights and wishes in a club export agree with its players, house rules and games."""

from collections.abc import Iterator

from rules import limits
from rules.reading import Fault, within
from scorekeeper.transfer.club.check.references import dangling, repeats
from scorekeeper.transfer.club.schema import ClubFile, Game, Night, Wish


def faults(file: ClubFile) -> Iterator[Fault]:
    names = {player.id: player.name for player in file.players}
    profiles, nights = ({each.id for each in part} for part in (file.profiles, file.nights))
    for at, night in enumerate(file.nights):
        yield from dangling(("nights", at, "profile"), "profile", night.profile, profiles)
        yield from within(("nights", at, "attendance"), _attendance(night, names))
    if len(file.wishes) > limits.WISHES:
        yield Fault(("wishes",), f"can have at most {limits.WISHES} entries")
    for at, wish in enumerate(file.wishes):
        yield from within(("wishes", at), _wish(wish, names))
    yield from _one_wish_each(file.wishes)
    for at, game in enumerate(file.games):
        yield from within(("games", at), _place(game, nights))
    yield from _tables(file.games, names)


def _attendance(night: Night, names: dict[str, str]) -> Iterator[Fault]:
    if sum(each.here for each in night.attendance) > limits.NIGHT_PLAYERS:
        yield Fault((), f"a night can have at most {limits.NIGHT_PLAYERS} people here")
    came = set()
    for at, each in enumerate(night.attendance):
        yield from dangling((at, "player"), "player", each.player, names)
        if each.player in came:
            yield Fault((at, "player"), f"{names.get(each.player, each.player)} is at this night twice")
        came.add(each.player)
        yield from repeats("game", (((at, "rested", index), number) for index, number in enumerate(each.rested)))
    yield from repeats("ticket", (((at, "ticket"), e.ticket) for at, e in enumerate(night.attendance) if e.ticket))


def _wish(wish: Wish, names: dict[str, str]) -> Iterator[Fault]:
    yield from dangling(("player",), "player", wish.player, names)
    yield from dangling(("other",), "player", wish.other, names)
    if wish.kind in ("pinned", "stays"):
        if wish.other:
            yield Fault(("other",), f"must be null: a {wish.kind!r} wish is about one player")
    elif wish.other in (None, wish.player):
        yield Fault(("other",), f"a {wish.kind!r} wish needs a second player")
    if wish.kind == "pinned" and not wish.table:
        yield Fault(("table",), "a 'pinned' wish needs a table, counted from 1")


def _one_wish_each(wishes: list[Wish]) -> Iterator[Fault]:
    first: dict[frozenset[str | None], int] = {}
    for at, wish in enumerate(wishes):
        if (earlier := first.setdefault(frozenset((wish.player, wish.other)), at)) != at:
            yield Fault(("wishes", at), f"one person or pair has one wish, and wishes[{earlier}] is theirs")


def _place(game: Game, nights: set[str]) -> Iterator[Fault]:
    yield from dangling(("night",), "night", game.night, nights)
    for key, value in (("number", game.number), ("table", game.table)):
        if game.night and not value:
            yield Fault((key,), "a game of a night needs one, counted from 1")
        elif value and not game.night:
            yield Fault((key,), "is only for a game of a night")


def _tables(games: list[Game], names: dict[str, str]) -> Iterator[Fault]:
    """A deleted game has given up its table and its players. A substitute may come from another table."""
    tables: dict[tuple[str, int, int], int] = {}
    seated: dict[tuple[str, int, str], int] = {}
    for at, game in enumerate(games):
        if not game.night or game.deleted:
            continue
        if (other := tables.setdefault((game.night, game.number, game.table), at)) != at:
            yield Fault(("games", at, "table"), f"games[{other}] is at table {game.table} in game {game.number} too")
        for player in game.starters:
            if (other := seated.setdefault((game.night, game.number, player), at)) != at:
                cause = (
                    f"{names.get(player, player)} is at two tables in game {game.number}, here and in games[{other}]"
                )
                yield Fault(("games", at, "sides"), cause)

"""Whether a game meets the organiser's wishes."""

from collections.abc import Sequence

from rules.draw.values import Seating, Wish


def places(seating: Seating) -> dict[str, tuple[int, int]]:
    """The table and the side of each person who plays, both from 0."""
    return {
        player: (number, position)
        for number, table in enumerate(seating.tables)
        for position, side in enumerate(table)
        for player in side
    }


def latest_tables(games: Sequence[Seating]) -> dict[str, int]:
    """The table, from 0, at which each person last played."""
    return {player: table for game in games for player, (table, _) in places(game).items()}


def broken(wishes: Sequence[Wish], seating: Seating, before: Sequence[Seating] = ()) -> list[Wish]:
    """The wishes that this game does not meet, after tonight's games `before` it.

    A wish does not bind when one of its people rests or is not here.
    """
    seats, latest = places(seating), latest_tables(before)

    def is_met(wish: Wish) -> bool:
        if wish.player not in seats:
            return True
        table, side = seats[wish.player]
        if wish.kind == "pinned":
            return table == wish.table - 1
        if wish.kind == "stays":
            return table == latest.get(wish.player, table)
        if wish.other not in seats:
            return True
        if wish.kind == "partners":
            return seats[wish.other] == (table, side)
        return (seats[wish.other][0] == table) == (wish.kind == "together")

    return [wish for wish in wishes if not is_met(wish)]

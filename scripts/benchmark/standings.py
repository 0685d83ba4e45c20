"""Standings straight after a correction, and the table pages, in clubs with a long past."""

import asyncio
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from benchmark import database, playing, timing
from benchmark.clubs import Club, Clubs, club_in, start_empty
from benchmark.phone import Phone, Reply
from benchmark.processes import Server, Store, serving
from benchmark.report import Failed, Row, times

SAMPLES, PAGE_SAMPLES = 9, 60
WAYS = {"Standings": ("win_share", 100), "Standings by rating": ("rating", 300)}
# Two medians of the same page differ by a few parts in a hundred.
NO_SLOWER = 1.1
_LOSERS_OLDEST_FIRST = """
    SELECT game.id, side.position FROM scorekeeper_side side JOIN scorekeeper_game game ON game.id = side.game_id
    WHERE side.result = 'lost' ORDER BY game.date, game."order" LIMIT 100
"""


@dataclass(frozen=True)
class _Past:
    phone: Phone
    club: Club
    store: Store
    losers: Iterator[tuple[str, int]]

    @classmethod
    async def of(cls, server: Server, store: Store) -> "_Past":
        club = club_in(store)
        return cls(await playing.join(server, club), club, store, iter(database.rows(store, _LOSERS_OLDEST_FIRST)))

    async def after_a_correction(self, by: str) -> Reply:
        """Another old game changes its winner each time, so no earlier answer can be used again."""
        game, side = next(self.losers)
        count = await playing.Count.open(self.phone, f"/games/{game}/", 1, side + 1)
        await count.send({"just_total": "on", "total": "30000", "total_sign": "plus"})
        winner = f"SELECT position FROM scorekeeper_side WHERE game_id = '{game}' AND result = 'won'"
        if database.rows(self.store, winner) != [(side,)]:
            raise Failed("a correction did not change its game's winner")
        return await self.phone.get(f"{self.club.path}standings/?season=all&by={by}")


def run(clubs: Clubs, options: Namespace) -> list[Row]:
    stores = [clubs.store(), clubs.imported(options.games).store, clubs.imported(10 * options.games).store]
    with ExitStack() as stack:
        return asyncio.run(_measure([(stack.enter_context(serving(store)), store) for store in stores], options.games))


async def _measure(served: list[tuple[Server, Store]], games: int) -> list[Row]:
    small, large = await _Past.of(*served[1]), await _Past.of(*served[2])
    rows = []
    for what, (by, most) in WAYS.items():
        probes = [(past.phone, partial(past.after_a_correction, by)) for past in (small, large)]
        few, many = await timing.in_turn(SAMPLES, *probes)
        rows += [
            times(f"{what}, {games:,} games, just corrected", few.seconds, few.baseline, most),
            times(f"{what}, {10 * games:,} games, just corrected", many.seconds, few.seconds, 12, f"{games:,} games"),
        ]
    empty = await start_empty(*served[0])
    phone = await playing.join(served[0][0], empty)
    in_empty = playing.table_pages(await playing.late_game(phone, empty))
    in_large = playing.table_pages(await playing.late_game(large.phone, large.club))
    for name in in_empty:
        without, within = await timing.in_turn(
            PAGE_SAMPLES,
            (phone, partial(phone.get, in_empty[name])),
            (large.phone, partial(large.phone.get, in_large[name])),
        )
        what = f"Table page, {10 * games:,} games: {name}"
        rows.append(times(what, within.seconds, without.seconds, NO_SLOWER, "an empty club"))
    for each in (phone, small.phone, large.phone):
        each.hang_up()
    return rows

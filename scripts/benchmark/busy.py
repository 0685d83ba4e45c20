"""Saves at a table, while six phones ask for exports and What ifs."""

import asyncio
import shutil
from argparse import Namespace
from statistics import median

from benchmark import database, playing, timing
from benchmark.clubs import Clubs, club_in
from benchmark.phone import Phone
from benchmark.processes import Server, Store, peak_memory, serving
from benchmark.report import Failed, Row, memory, milliseconds, times

IDLE_SAVES, MOST_IDLE_SAVES, MOST_MB = 40, 50, 300
_BETWEEN_SAVES = 0.25


def run(clubs: Clubs, options: Namespace) -> list[Row]:
    rows = []
    for games in (options.games, 10 * options.games):
        # A copy, since the games that it starts would be the newest for the parts that follow.
        shutil.copytree(clubs.counted(games).folder, (store := clubs.store()).folder)
        with serving(store) as server:
            rows += asyncio.run(_measure(server, store, games))
    return rows


async def _measure(server: Server, store: Store, games: int) -> list[Row]:
    club = club_in(store)
    table = await playing.join(server, club)
    save = timing.saving(table, club)
    (idle,) = await timing.in_turn(IDLE_SAVES, (table, save))
    ((rules,),) = database.rows(store, "SELECT id FROM scorekeeper_profile")
    paths = [club.path + name for name in ("games.xlsx", "games.csv", "club.json")]
    paths += [f"/rules/{rules}/versions/1/what-if/"] * 3
    owners = [Phone(server.port) for _ in paths]
    for owner in owners:
        await owner.submit(club.owner_link, {})
    slow, saves = asyncio.gather(*map(Phone.get, owners, paths)), []
    while not slow.done():
        saves.append((await save()).seconds)
        await asyncio.sleep(_BETWEEN_SAVES)
    last = max(reply.seconds for reply in await slow)
    for phone in (table, *owners):
        phone.hang_up()
    if len(saves) < 2:
        raise Failed("the exports were over before a table could save")
    return [
        Row(f"Three exports and three What ifs, {games:,} games", f"all done in {last:.1f} s"),
        times(
            f"  The slowest of {len(saves)} saves meanwhile", max(saves), idle.seconds, MOST_IDLE_SAVES, "an idle save"
        ),
        Row("  Their median", milliseconds(median(saves))),
        memory("  The server's peak memory", peak_memory(server.pid), MOST_MB),
    ]

"""The draw for a large club night."""

import asyncio
import random
import time
from argparse import Namespace
from statistics import median

from benchmark import playing
from benchmark.clubs import Clubs, start_empty
from benchmark.processes import Server, Store, serving
from benchmark.report import Row, times
from rules.draw import NIGHTS_REMEMBERED, Seating, Wish, draw

SAMPLES, BASELINES_A_SAMPLE = 9, 25
MEMBERS, PLAYERS, GAMES = 70, 60, 3


def run(clubs: Clubs, options: Namespace) -> list[Row]:
    store = clubs.store()
    with serving(store) as server:
        return asyncio.run(_measure(server, store))


async def _measure(server: Server, store: Store) -> list[Row]:
    phone = await playing.join(server, await start_empty(server, store))
    chance, members = random.Random(0), [f"Player {number}" for number in range(MEMBERS)]
    earlier: list[Seating] = []
    for night in range(NIGHTS_REMEMBERED):
        earlier += draw(chance.sample(members, PLAYERS), games=GAMES, earlier=earlier, seed=night).games
    taken: list[float] = []
    baselines: list[float] = []
    for seed in range(SAMPLES):
        baselines += [(await phone.get("/healthz")).seconds for _ in range(BASELINES_A_SAMPLE)]
        players = chance.sample(members, PLAYERS)
        wishes = [
            Wish("pinned", players[0], table=1),
            Wish("stays", players[1]),
            Wish("partners", players[2], players[3]),
            Wish("together", players[4], players[5]),
            Wish("apart", players[6], players[7]),
        ]
        began = time.perf_counter()
        draw(players, games=GAMES, wishes=wishes, earlier=earlier, phones=players[::3], seed=seed)
        taken.append(time.perf_counter() - began)
    phone.hang_up()
    return [times(f"Drawing {GAMES} games for {PLAYERS} players", median(taken), median(baselines), 1000)]

"""The three requests that a table makes most, on an idle server."""

import asyncio
from argparse import Namespace

from benchmark import playing, timing
from benchmark.clubs import Clubs, start_empty
from benchmark.phone import Reply
from benchmark.processes import Server, Store, serving
from benchmark.report import Failed, Row, times

SAMPLES = 120


def run(clubs: Clubs, options: Namespace) -> list[Row]:
    store = clubs.store()
    with serving(store) as server:
        return asyncio.run(_measure(server, store))


async def _measure(server: Server, store: Store) -> list[Row]:
    club = await start_empty(server, store)
    phone = await playing.join(server, club)
    game = await playing.late_game(phone, club)
    seen = playing.state_in(await phone.get(game))

    async def unchanged() -> Reply:
        reply = await playing.poll(phone, game, seen)
        if reply.body:
            raise Failed("a poll with no change was sent the whole page")
        return reply

    probes = (unchanged, lambda: phone.get(game), timing.saving(phone, club))
    poll, board, save = await timing.in_turn(SAMPLES, *((phone, probe) for probe in probes))
    phone.hang_up()
    return [
        times("A poll with no change, its link checked", poll.seconds, poll.baseline, 4),
        times("The scoreboard", board.seconds, board.baseline, 20),
        times("Saving a count", save.seconds, save.baseline, 30),
    ]

"""Many tables at once, every phone polling and two at each table scoring."""

import asyncio
import math
import random
import time
from argparse import Namespace
from contextlib import ExitStack
from dataclasses import dataclass, field
from statistics import median

from benchmark import database, playing, timing
from benchmark.clubs import Clubs, start_empty
from benchmark.phone import Phone
from benchmark.playing import TEAMS, Count
from benchmark.processes import Server, Store, peak_memory, serving
from benchmark.report import Failed, Row, memory, milliseconds, times
from scorekeeper.hosting.server import allow_open_files

PHONES_A_TABLE = 4
MOST_TABLES = 200
IDLE_SAVES = 40
TYPING_SECONDS = 5
# The phones arrive before the clock starts, so that all of them poll for the whole time.
_ARRIVING_SECONDS = 18
_PERCENTILE, _MEMORY = "95th percentile save", "Peak memory of a server process"


@dataclass
class _Night:
    ends: float
    errors: list[str] = field(default_factory=list)
    saves: list[float] = field(default_factory=list)
    polls: list[float] = field(default_factory=list)
    acknowledged: set[tuple[str, int]] = field(default_factory=set)


@dataclass
class _Table:
    game: str
    phones: list[Phone]
    counted: int = 0

    @property
    def open_round(self) -> int:
        return self.counted // len(TEAMS) + 1


def run(clubs: Clubs, options: Namespace) -> list[Row]:
    stores = [clubs.store(options.postgres) for _ in range(2 if options.postgres else 1)]
    if options.postgres:
        database.require_empty(stores[0])
    allow_open_files(PHONES_A_TABLE * options.tables + 200)
    with ExitStack() as stack:
        return asyncio.run(_measure([stack.enter_context(serving(store)) for store in stores], stores[0], options))


def crowd(clubs: Clubs, options: Namespace) -> list[Row]:
    """On SQLite. It may be slow, so only errors and lost saves have targets."""
    rows = run(clubs, Namespace(**vars(options) | {"tables": MOST_TABLES, "postgres": None}))
    return [Row(row.what, row.figure) if row.what in (_PERCENTILE, _MEMORY) else row for row in rows]


async def _measure(servers: list[Server], store: Store, options: Namespace) -> list[Row]:
    club = await start_empty(servers[0], store)
    # Before the other phones connect, because each open connection slows the server's loop.
    alone = [await playing.join(server, club) for server in servers]
    idle = await timing.in_turn(IDLE_SAVES, *((phone, timing.saving(phone, club)) for phone in alone))
    for phone in alone:
        phone.hang_up()
    tables = []
    for _ in range(options.tables):
        phones = [await playing.join(servers[seat % len(servers)], club) for seat in range(PHONES_A_TABLE)]
        tables.append(_Table(await playing.start_game(phones[0], club), phones))
        for phone in phones:
            phone.hang_up()
    night, peak = await _play(tables, servers, options)
    lasted = time.monotonic() - night.ends + options.seconds
    lost = night.acknowledged - set(database.rows(store, "SELECT request_key, score FROM scorekeeper_tally"))
    planned = len(tables) * len(TEAMS) * options.rounds
    requests = sum(phone.requests for table in tables for phone in table.phones)
    where = "PostgreSQL, two processes" if options.postgres else "SQLite"
    rows = [
        Row(f"{len(tables)} tables, {PHONES_A_TABLE * len(tables)} phones, {options.seconds} s", where),
        Row("Requests", f"{requests:,}, or {requests / lasted:.0f} a second"),
        Row("Errors", str(len(night.errors)), "none", not night.errors),
        *(Row("  such as", error) for error in night.errors[:3]),
        Row("Saves made", f"{len(night.saves)} of {planned}", "all", len(night.saves) == planned),
        Row("Saves acknowledged and not in the database", str(len(lost)), "none", not lost),
    ]
    if night.saves and night.polls:
        idle_save = median(each.seconds for each in idle)
        rows += [
            times(_PERCENTILE, _percentile_95(night.saves), idle_save, 20, "an idle save"),
            Row("Median save", milliseconds(median(night.saves))),
            Row("95th percentile poll", milliseconds(_percentile_95(night.polls))),
        ]
    return [*rows, memory(_MEMORY, peak, 150)]


def _percentile_95(samples: list[float]) -> float:
    return sorted(samples)[math.ceil(0.95 * len(samples)) - 1]


async def _play(tables: list[_Table], servers: list[Server], options: Namespace) -> tuple[_Night, int]:
    chance, began = random.Random(0), time.monotonic() + _ARRIVING_SECONDS
    night, peak = _Night(began + options.seconds), 0
    a_round = (options.seconds - TYPING_SECONDS) / options.rounds
    running = set()
    for table in tables:
        first = began + chance.uniform(0, a_round)
        for team, phone in enumerate(table.phones, 1):
            # Both teams count at about the same time, as they do when someone goes out.
            due = [first + at * a_round + chance.uniform(0, 2) for at in range(options.rounds) if team in TEAMS]
            arrives = chance.uniform(0, _ARRIVING_SECONDS)
            running.add(asyncio.create_task(_sit(phone, team, table, night, arrives, due)))
    await asyncio.sleep(_ARRIVING_SECONDS)
    night.polls.clear()
    for table in tables:
        for phone in table.phones:
            phone.requests = 0
    while running:
        done, running = await asyncio.wait(running, timeout=0.5)
        peak = max(peak, *(peak_memory(server.pid) for server in servers))
        for task in done:
            task.result()
    for table in tables:
        for phone in table.phones:
            phone.hang_up()
    return night, peak


async def _sit(phone: Phone, team: int, table: _Table, night: _Night, arrives: float, due: list[float]) -> None:
    """`due` says when this phone starts to count each round."""
    await asyncio.sleep(arrives)
    seen, wait, round_number = None, 1.0, 1
    # The phones came at different times, so their pads fall due at different times.
    renews = time.monotonic() + random.Random(arrives).uniform(0, playing.PAD_IS_FRESH_SECONDS)
    # A slow server gets time to take the counts that are still due, so that they are timed and not dropped.
    while time.monotonic() < night.ends + (30 if due else 0):
        try:
            if seen and due and due[0] <= time.monotonic() and table.open_round == round_number:
                await _count(phone, team, table, night)
                seen, due, round_number = None, due[1:], round_number + 1
            reply = await (playing.poll(phone, table.game, seen) if seen else phone.get(table.game))
            wait = int(reply.headers["scorekeeper-wait"]) / 1000
            if seen:
                night.polls.append(reply.seconds)
            else:
                wait = min(wait, 1.5)
            if reply.body:
                seen = playing.state_in(reply)
            if renews <= time.monotonic():
                renews += playing.PAD_IS_FRESH_SECONDS
                await playing.renew_pad(phone)
        except Failed as failure:
            night.errors.append(str(failure))
        until_due = due[0] - time.monotonic() if due else 0
        await asyncio.sleep(until_due if 0 < until_due < wait else wait)


async def _count(phone: Phone, team: int, table: _Table, night: _Night) -> None:
    await phone.get("/healthz")
    count = await Count.open(phone, table.game, table.open_round, team)
    await phone.post(f"{table.game}rounds/{table.open_round}/teams/{team}/counting/", {})
    await asyncio.sleep(TYPING_SECONDS)
    night.saves.append((await count.save()).seconds)
    night.acknowledged.add((count.key, count.score))
    table.counted += 1

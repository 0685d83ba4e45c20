"""Medians of requests that are made one at a time."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from statistics import median

from benchmark.clubs import Club
from benchmark.phone import Phone, Reply
from benchmark.playing import TURNS, Count, start_game

WARM_UP = 3
# The request after a heavy one is slow, so with a single sample the baseline would flatter every ratio.
_BASELINES_A_SAMPLE = 5

Probe = Callable[[], Awaitable[Reply]]


@dataclass(frozen=True)
class Timed:
    seconds: float
    baseline: float


async def baselines_of(phone: Phone) -> list[float]:
    return [(await phone.get("/healthz")).seconds for _ in range(_BASELINES_A_SAMPLE)]


async def in_turn(samples: int, *probes: tuple[Phone, Probe]) -> list[Timed]:
    """The probes and their servers' baselines take turns, so a machine that slows down slows them all."""
    taken: list[tuple[list[float], list[float]]] = [([], []) for _ in probes]
    for turn in range(WARM_UP + samples):
        for (phone, probe), (own, baselines) in zip(probes, taken, strict=True):
            health = await baselines_of(phone)
            reply = await probe()
            if turn >= WARM_UP:
                own.append(reply.seconds)
                baselines += health
    return [Timed(median(own), median(baselines)) for own, baselines in taken]


def saving(phone: Phone, club: Club) -> Probe:
    """Each call saves the next count of a game. Only the save is timed, not opening its page."""

    async def saves() -> AsyncIterator[Reply]:
        while True:
            game = await start_game(phone, club)
            for round_number, team in TURNS:
                yield await (await Count.open(phone, game, round_number, team)).save()

    return saves().__anext__

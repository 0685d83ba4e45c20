"""Every page and export, as an organiser sees it, in two clubs with a long past."""

import asyncio
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from statistics import median

from benchmark import database, playing, timing
from benchmark.clubs import Clubs, club_in
from benchmark.counted import NEWCOMER
from benchmark.phone import Phone
from benchmark.processes import Server, Store, peak_memory, serving
from benchmark.report import Row, memory, times
from benchmark.visits import VISITS, Visit

MOST_BASELINES, MOST_GROWTH, MOST_MB = 300, 12, 300
SAMPLES, SECONDS_A_VISIT, SHOWN = 7, 2, 5
_AS_A_BROWSER = {"Accept": "text/html,application/xhtml+xml"}
_NEWEST_FIRST = 'ORDER BY date DESC, "order" DESC'
_RUNNING = f"FROM scorekeeper_game WHERE status = 'running' {_NEWEST_FIRST} LIMIT 1"
_NAMES = {
    "club": "SELECT id FROM scorekeeper_club",
    "secret": "SELECT secret FROM scorekeeper_link WHERE role = 'viewer'",
    "import": "SELECT id FROM scorekeeper_import",
    "rules": "SELECT id FROM scorekeeper_profile",
    "player": "SELECT id FROM scorekeeper_player ORDER BY name",
    "rival": "SELECT id FROM scorekeeper_player ORDER BY name LIMIT 1 OFFSET 1",
    "newcomer": f"SELECT id FROM scorekeeper_player WHERE name = '{NEWCOMER}'",
    "season": "SELECT id FROM scorekeeper_season ORDER BY starts DESC",
    "closed": "SELECT id FROM scorekeeper_season ORDER BY closed DESC, starts DESC",
    "tonight": "SELECT id FROM scorekeeper_night ORDER BY date DESC",
    "night": "SELECT id FROM scorekeeper_night ORDER BY date DESC LIMIT 1 OFFSET 1",
    "oldest": 'SELECT id FROM scorekeeper_game WHERE NOT deleted ORDER BY date, "order"',
    "finished": f"SELECT id FROM scorekeeper_game WHERE status = 'finished' {_NEWEST_FIRST}",
    "running": f"SELECT id {_RUNNING}",
    "revision": f"SELECT revision {_RUNNING}",
    "event": f"SELECT public_id FROM scorekeeper_event WHERE game_id = (SELECT id {_RUNNING}) AND round = 3",
}


@dataclass(frozen=True)
class _Organiser:
    phone: Phone
    stranger: Phone
    names: dict[str, object]
    totals: Iterator[int]

    @classmethod
    async def of(cls, server: Server, store: Store) -> "_Organiser":
        phone = Phone(server.port)
        await phone.submit(club_in(store).owner_link, {})
        names = {name: database.rows(store, query)[0][0] for name, query in _NAMES.items()}
        return cls(phone, Phone(server.port), names, count(1000, 5))

    async def seconds_for(self, visit: Visit) -> float:
        if visit.corrected:
            page = await playing.Count.open(self.phone, f"/games/{self.names['oldest']}/", 1, 1)
            await page.send({"just_total": "on", "total": str(next(self.totals)), "total_sign": "plus"})
        phone = self.stranger if visit.stranger else self.phone
        headers = {} if visit.whole else _AS_A_BROWSER
        return (await phone.get(visit.path.format_map(self.names), headers, expect=visit.status)).seconds

    def hang_up(self) -> None:
        self.phone.hang_up()
        self.stranger.hang_up()


@dataclass(frozen=True)
class _Timed:
    visit: Visit
    few: float
    many: float

    @property
    def name(self) -> str:
        return f"  {self.visit.path.replace('/clubs/{club}', 'club')}{', whole' * self.visit.whole}"


def run(clubs: Clubs, options: Namespace) -> list[Row]:
    few, many = options.games, 10 * options.games
    stores = clubs.counted(few), clubs.counted(many)
    with serving(stores[0]) as small, serving(stores[1]) as large:
        baseline, timed = asyncio.run(_measure(list(zip((small, large), stores, strict=True))))
        peak = peak_memory(large.pid)
    pages = sorted((each for each in timed if not each.visit.whole), key=lambda each: -each.few)
    grown = sorted(timed, key=lambda each: -each.many / each.few)
    return [
        Row(f"The slowest of {len(pages)} pages, {few:,} games", ""),
        *_worst([times(each.name, each.few, baseline, MOST_BASELINES) for each in pages]),
        Row(f"The most growth of {len(grown)} pages and exports, {many:,} games", ""),
        *_worst([times(each.name, each.many, each.few, MOST_GROWTH, f"{few:,} games") for each in grown]),
        Row(f"What if? and the exports, whole, at {few:,} and {many:,} games", ""),
        *(Row(each.name, f"{each.few:.2f} s and {each.many:.2f} s") for each in timed if each.visit.whole),
        memory(f"The server's peak memory, {many:,} games", peak, MOST_MB),
    ]


def _worst(rows: Sequence[Row]) -> list[Row]:
    return [row for at, row in enumerate(rows) if at < SHOWN or not row.holds]


async def _measure(served: Sequence[tuple[Server, Store]]) -> tuple[float, list[_Timed]]:
    small, large = [await _Organiser.of(*each) for each in served]
    baselines, timed = [], []
    for visit in VISITS:
        baselines += await timing.baselines_of(small.phone)
        # The first request also compiles the page's templates, which would flatter the growth.
        await small.seconds_for(visit)
        few: list[float] = []
        many: list[float] = []
        while len(many) < SAMPLES and sum(many) < SECONDS_A_VISIT:
            few.append(await small.seconds_for(visit))
            many.append(await large.seconds_for(visit))
        timed.append(_Timed(visit, median(few), median(many)))
    small.hang_up()
    large.hang_up()
    return median(baselines), timed

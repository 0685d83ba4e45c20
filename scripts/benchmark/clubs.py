"""Made-up clubs, each in a data folder of its own."""

import csv
import json
import random
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from benchmark import database
from benchmark.counted import write_export
from benchmark.phone import Phone
from benchmark.processes import Finished, Server, Store, command
from benchmark.report import Failed

NAME = "Thursday club"
PLAYERS = (
    *("Ada", "Ben", "Cleo", "Dev", "Esther", "Farid", "Greta", "Hugo", "Imani", "José", "Kit", "Lorna"),
    *("Mateo", "Nell", "Otis", "Priya", "Quentin", "Ruth", "Sven", "Tomoko", "Ulla", "Victor", "Wanda", "Yusuf"),
)
_GAMES_A_NIGHT = 12
_LAST_NIGHT = date(2024, 12, 26)


@dataclass(frozen=True)
class Club:
    path: str
    scorer_link: str
    owner_link: str


@dataclass(frozen=True)
class Imported:
    store: Store
    run: Finished


class Clubs:
    def __init__(self, folder: Path) -> None:
        self._folder, self._numbers = folder, count()
        self._imported: dict[int, Imported] = {}
        self._counted: dict[int, Store] = {}

    def store(self, postgres: str | None = None) -> Store:
        return Store(self._folder / f"data-{next(self._numbers)}", postgres)

    def imported(self, games: int) -> Imported:
        """Each size is imported once, and shared by the parts that need it."""
        if games not in self._imported:
            store, sheet = self.store(), self._folder / f"{games}.csv"
            _write_sheet(sheet, games)
            # Any command makes the tables, which is no part of an import's time.
            command(store, "links")
            run = command(store, "import", str(sheet), "--club", NAME)
            if (found := database.rows(store, "SELECT count(*) FROM scorekeeper_game")[0][0]) != games:
                raise Failed(f"a sheet of {games:,} games imported as {found:,}")
            self._imported[games] = Imported(store, run)
        return self._imported[games]

    def counted(self, games: int) -> Store:
        """A sheet gives bare totals. This club has counts, nights, seasons and history, so its pages work harder."""
        if games not in self._counted:
            store, export = self.store(), self._folder / f"{games}.json"
            write_export(export, NAME, PLAYERS, games)
            command(store, "import", str(export), "--club", NAME)
            self._counted[games] = store
        return self._counted[games]


def _write_sheet(path: Path, games: int) -> None:
    chance = random.Random(games)
    with path.open("w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["Date", "Game", "Round", "Team", "Score"])
        for game in range(games):
            night = _LAST_NIGHT - timedelta(weeks=(games - 1 - game) // _GAMES_A_NIGHT)
            seated = chance.sample(PLAYERS, 4)
            for round_number in range(1, 5):
                for team in (seated[:2], seated[2:]):
                    sheet.writerow([night, game + 1, round_number, " & ".join(team), chance.randrange(-500, 5000, 5)])


def club_in(store: Store) -> Club:
    (found,) = json.loads(command(store, "links", "--json").output)
    return Club(f"/clubs/{found['id']}/", urlsplit(found["scorer"]).path, urlsplit(found["owner"]).path)


async def start_empty(server: Server, store: Store) -> Club:
    owner = Phone(server.port)
    await owner.submit("/clubs/new/", {"name": NAME, "time_zone": "UTC"})
    owner.hang_up()
    return club_in(store)

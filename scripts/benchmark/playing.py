"""What a phone at a table does, with the requests that the pages' own scripts send."""

import itertools
import json
import random
import re
from dataclasses import dataclass
from string import ascii_lowercase

from benchmark.clubs import Club
from benchmark.phone import Phone, Reply
from benchmark.processes import Server
from benchmark.report import Failed

TEAMS = (1, 2)
TURNS = [(round_number, team) for round_number in range(1, 5) for team in TEAMS]
PAD_IS_FRESH_SECONDS = 15 * 60
_TABLES = itertools.count()


async def join(server: Server, club: Club) -> Phone:
    phone = Phone(server.port)
    await phone.submit(club.scorer_link, {})
    return phone


async def start_game(phone: Phone, club: Club) -> str:
    """Returns the scoreboard's path."""
    seats = ("seat-1-1", "seat-1-2", "seat-2-1", "seat-2-2")
    # Each table has its own players, since the server takes the same four sitting down twice for one game.
    letters = random.Random(next(_TABLES))
    typed = {seat: "".join(letters.choices(ascii_lowercase, k=7)).title() for seat in seats}
    page = await phone.get(f"{club.path}new-game/")
    rules = re.findall(r'(?s)<select name="house_rules".*?<option value="([^"]+)"', page.text)[0]
    fields = page.fields() | typed | {"shape": "2-2", "house_rules": rules}
    return (await phone.post(f"{club.path}new-game/", fields, expect=302)).headers["location"]


async def late_game(phone: Phone, club: Club) -> str:
    """A game with three of its four rounds counted."""
    game = await start_game(phone, club)
    for round_number, team in TURNS[:6]:
        await (await Count.open(phone, game, round_number, team)).save()
    return game


def table_pages(game: str) -> dict[str, str]:
    """Those of a late game."""
    return {
        "scoreboard": game,
        "count": f"{game}rounds/4/count/",
        "breakdown": f"{game}rounds/3/",
        "opening": f"{game}rounds/4/teams/1/opening/",
        "rules card": f"{game}rules/",
    }


def state_in(page: Reply) -> str:
    found = re.search(r'<meta name="live" content="([^"]*)"', page.text)
    if found is None:
        raise Failed("the scoreboard does not say what state it shows")
    return found[1]


async def poll(phone: Phone, game: str, seen: str) -> Reply:
    return await phone.get(game, {"Scorekeeper-Seen": seen})


async def renew_pad(phone: Phone) -> Reply:
    """Asks for the phone's clubs as `keeping.js` does the first time, which is the dearest: with every price list."""
    return await phone.get("/pad/clubs/")


@dataclass(frozen=True)
class Count:
    """One team's count page, open on a phone."""

    phone: Phone
    path: str
    team: int
    drawn: dict[str, str]
    melded: int

    @classmethod
    async def open(cls, phone: Phone, game: str, round_number: int, team: int) -> "Count":
        path = f"{game}rounds/{round_number}/count/"
        fields = (await phone.get(f"{path}?team={team}")).fields()
        drawn = {name.removeprefix(f"t{team}-"): text for name, text in fields.items() if name.startswith(f"t{team}-")}
        return cls(phone, path, team, drawn, 400 + 20 * round_number + 5 * team)

    @property
    def key(self) -> str:
        return self.drawn["key"]

    @property
    def score(self) -> int:
        """Of what `save` types, under the Classic rules."""
        return 2 * 500 + 300 + self.melded - 35

    async def save(self) -> Reply:
        return await self.send({"books-clean": "2", "books-dirty": "1", "melded": str(self.melded), "left": "35"})

    async def send(self, typed: dict[str, str]) -> Reply:
        fields = {f"t{self.team}-{name}": text for name, text in (self.drawn | typed).items()}
        reply = await self.phone.post(self.path, fields | {"team": str(self.team)}, accept="application/json")
        answer = json.loads(reply.text)
        if answer.get("key") != self.key or answer.get("outcome") != "saved":
            raise Failed(f"POST {self.path} did not save: {answer}")
        return reply

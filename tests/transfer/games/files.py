"""Made-up game files, loading them, and what a club then holds."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from rules.presets import CLASSIC
from scorekeeper.transfer.games.read import read_file
from scorekeeper.transfer.games.write import add_games
from tests import made_up
from tests.pages import Page

SIDES = [{"name": "", "players": ["Ada", "Ben"]}, {"name": "", "players": ["Cleo", "Dev"]}]
BY_MELDS = {"melds": ["K K K K K K K", "J J J 2"], "red_laid": 1, "left": {"8": 2}}
BY_POINTS = {"books": {"dirty": 1}, "melded": 150, "left": 35}
FIRST = (500 + 7 * 10 + (3 * 10 + 20) + 100 - 2 * 10, 300 + 150 - 35)
ROUNDS = [[BY_MELDS, BY_POINTS], *[[{"total": 100 * number}, {"total": 50}] for number in (2, 3, 4)]]
TOTALS = (FIRST[0] + 200 + 300 + 400, FIRST[1] + 3 * 50)
PLAIN = {"sides": SIDES, "rounds": ROUNDS}


def on_the_pad(game_id="bcdfghjkmnpq", **changes):
    about = {"id": game_id, "date": "2024-12-26", "first_dealer": 0, "friendly": False, "others": [], "note": ""}
    return about | PLAIN | {"named_at": "2024-12-01T10:00:00.000Z", "profile": CLASSIC.as_json()} | changes


def saved(*games, club="Thursday"):
    return {"format": 2, "from": club, "games": list(games)}


def load(by, data):
    """What is said of each game."""
    return [" ".join(each.sentences) for each in add_games(file=read_file(data, 0), by=by)]


def totals(club):
    return [made_up.loaded(game).result.totals for game in club.games.order_by("date", "order")]


def choose(phone, club, content, name="games.json"):
    """The page that loading this file leads to."""
    file = SimpleUploadedFile(name, content if isinstance(content, bytes) else json.dumps(content).encode())
    url = reverse("load-games", args=[club.id])
    return Page(phone, url, phone.post(url, {"file": file}), {})

"""A phone's pad: it records changes as `static/scripts/changes.js` does, and sends them when it is told to."""

import secrets
from itertools import count

from django.urls import reverse

from tests.pages import visit
from tests.table.scoring import board

# Each is a tally, with its score under Classic.
NINES = {"melds": ["9 9 9 9 9 9 9"], "left": {"4": 1}}, 7 * 10 + 500 - 5
DIRTY = {"books": {"dirty": 1}, "melded": 150, "left": 35}, 300 + 150 - 35
OUT = {"books": {"clean": 2, "dirty": 2, "wild": 1}, "melded": 600, "went_out": True}, 1000 + 600 + 1500 + 600 + 100
WHOLE_GAME = (NINES, DIRTY), (200, 20), (300, 30), (400, 40)
TOTALS = [NINES[1] + 200 + 300 + 400, DIRTY[1] + 20 + 30 + 40]

_clock = count(1_700_000_000_000)


def kept(client, **query):
    return client.get(reverse("pad-clubs"), query).json()


class Pad:
    def __init__(self, client, club):
        self.client, self.club_id = client, club.id
        self.refresh()

    def refresh(self):
        """What it knows of the club is what it last fetched."""
        sent = kept(self.client)
        self.club, self.rules = next(each for each in sent["clubs"] if each["id"] == self.club_id), sent["rules"]

    def start(self, teams=("Ada Ben", "Cleo Dev"), game_id=None, **details):
        known = {each["name"]: {"id": each["id"], "name": each["name"]} for each in self.club["players"]}
        sides = [{"name": "", "players": [known.get(name, {"name": name}) for name in each.split()]} for each in teams]
        rules = self.club["choices"][0][1]
        game = Away(self, {"id": game_id or secrets.token_hex(6), "sides": sides, "rules": rules})
        profile = self.rules[rules]["profile"]
        usual = {"date": "2024-12-26", "first_dealer": 0, "friendly": False, "note": "", "others": []}
        game.record("start", **(usual | {"sides": sides, "rules": rules, "profile": profile} | details))
        return game

    def carry_on(self, game):
        """One of the club's, as it is now."""
        self.refresh()
        return Away(self, next(each for each in self.club["games"] if each["id"] == game.id))

    def post(self, body, content_type="application/json"):
        return self.client.post(reverse("pad-changes", args=[self.club_id]), body, content_type)


class Away:
    """A game on the pad."""

    def __init__(self, pad, game):
        self.pad, self.id, self.waiting, self.tallies = pad, game["id"], [], {}
        self._keep(game)

    def _keep(self, game):
        self.sides, self.rules, self.revision = game["sides"], game["rules"], game.get("revision", 0)
        rounds = enumerate(game.get("rounds", ()), 1)
        self.tallies = {(number, side): each for number, entries in rounds for side, each in enumerate(entries)}
        self.tallies |= {(each["round"], each["side"]): each["tally"] for each in self.waiting if "tally" in each}

    def record(self, kind, **values):
        stamps = {"key": secrets.token_hex(12), "at": next(_clock), "named_at": self.pad.club["named_at"]}
        self.waiting.append(stamps | {"kind": kind, "game": self.id, "club": self.pad.club_id} | values)
        return self.waiting[-1]

    def count(self, round_number, side, counted, **more):
        """A bare total, or a tally with its score. The server is not meant to read `side`."""
        tally, score = ({"total": counted}, counted) if isinstance(counted, int) else counted
        replaces, self.tallies[round_number, side] = self.tallies.get((round_number, side)), tally
        place = {"round": round_number, "side": side, "players": self.sides[side]["players"]}
        seen = {"rules": self.rules, "revision": self.revision, "replaces": replaces, "accepted": []}
        return self.record("count", tally=tally, score=score, **(place | seen | more))

    def note(self, round_number, side, **what):
        return self.record("note", round=round_number, players=self.sides[side]["players"], **what)

    def play(self, *rounds):
        for number, entries in enumerate(rounds, 1):
            for side, counted in enumerate(entries):
                self.count(number, side, counted)
        return self

    def post(self, changes):
        """The phone never hears the reply."""
        return self.pad.post({"game": self.id, "changes": changes}).json()

    def send(self):
        reply = self.post(self.waiting)
        if reply["outcome"] == "taken":
            self.waiting = [each for each in self.waiting if each["key"] in reply["held"]]
            if reply["game"]:
                self._keep(reply["game"])
        return reply


def question(phone, game):
    """What the scoreboard asks, if anything."""
    return " ".join(board(phone, game).texts("[data-question]"))


def answer(phone, game, button):
    return board(phone, game).press(button)


def refusal(page):
    return " ".join(page.texts("main [role=alert]"))


def history(phone, game):
    return visit(phone, reverse("game-history", args=[game.id])).text

"""A club and its game on the real server, set up and looked at from outside."""

import json
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

SEATS = {"seat-1-1": "Ada", "seat-1-2": "Ben", "seat-2-1": "Cleo", "seat-2-2": "Dev"}


class Evening:
    """Ada & Ben against Cleo & Dev under Classic, in a club of their own. `club` and `game` are paths."""

    def __init__(self, server, owner):
        self.server, self.owner = server, owner
        started = owner.submit(f"{server.url}/clubs/new/", name="Thursday", time_zone="UTC")
        self.club = urlsplit(started.url).path.removesuffix("rules/first/")
        self.game = self.start_game(SEATS)
        self.count_page = f"{self.game}rounds/1/count/"

    def submit(self, path, **typed):
        return self.owner.submit(self.server.url + path, **typed)

    def start_game(self, seats):
        path = f"{self.club}new-game/"
        usual = self.owner.get(self.server.url + path).page.select_one("[name=house_rules] option")["value"]
        return urlsplit(self.submit(path, shape="2-2", house_rules=usual, **seats).url).path

    def link(self, role="scorer"):
        about = self.owner.get(f"{self.server.url}{self.club}about/").page
        return urlsplit(about.select_one(f"input[aria-label='{role.title()} link']")["value"]).path

    def enter_total(self, team, points, round_number=1):
        """As the owner, on another phone."""
        typed = {"team": team, f"t{team}-just_total": "on", f"t{team}-total": points}
        self.submit(f"{self.game}rounds/{round_number}/count/", **typed)

    def database(self):
        return closing(sqlite3.connect(self.server.data / "scorekeeper.sqlite3"))

    def games(self):
        """Each game's totals and status, in the order of play."""
        query = """SELECT game.id, status, total FROM scorekeeper_game game JOIN scorekeeper_side ON game_id = game.id
            WHERE club_id = ? AND NOT deleted ORDER BY date, "order", position"""
        found = {}
        with self.database() as database:
            for game, status, total in database.execute(query, [self.club.split("/")[2]]):
                found.setdefault(game, [status]).append(total)
        return [tuple(each) for each in found.values()]

    def saves(self, game=None):
        """The score of every count that was written, in order. A doubled save would be here twice."""
        query = "SELECT after FROM scorekeeper_event WHERE game_id = ? AND kind = 'counted' ORDER BY id"
        with self.database() as database:
            rows = database.execute(query, [game or self.game.split("/")[2]]).fetchall()
        return [each["score"] for (after,) in rows for each in json.loads(after).values() if each]

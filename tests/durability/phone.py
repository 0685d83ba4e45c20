"""A phone on the real server, which `tests.pages` can drive as it does Django's test client."""

import json
import sqlite3
from contextlib import closing
from copy import deepcopy
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from django.http import HttpResponse

from tests.pages import visit
from tests.real_server import PATIENCE
from tests.table.scoring import type_in


class Phone:
    """After a restart, give it the new `port`. It keeps its cookies."""

    def __init__(self, server, cookies=None):
        self.port, self._cookies = server.port, SimpleCookie(cookies)

    def twin(self):
        """Another phone that has joined the same clubs."""
        return deepcopy(self)

    def get(self, path):
        return self._send("GET", path, None, {})

    def post(self, path, body, content_type, accept="text/html"):
        return self._send("POST", path, body, {"Content-Type": content_type, "Accept": accept})

    def _send(self, method, path, body, headers):
        cookies = "; ".join(f"{name}={each.coded_value}" for name, each in self._cookies.items())
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, headers | {"Cookie": cookies})
            reply = connection.getresponse()
            response = HttpResponse(reply.read(), status=reply.status, headers=dict(reply.getheaders()))
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self._cookies.load(cookie)
        return response

    def start_club(self):
        """Returns the club's path."""
        page = visit(self, "/clubs/new/").fill({"name": "Thursday", "time_zone": "UTC"}).press("Start the club")
        return page.path.removesuffix("rules/first/")

    def new_game(self, club, names):
        """Filled in for two teams of two, and not yet sent."""
        seats = ("seat-1-1", "seat-1-2", "seat-2-1", "seat-2-2")
        return visit(self, f"{club}new-game/").fill(dict(zip(seats, names.split(), strict=True)))

    def count(self, game, round_number, team, typed):
        """Filled in and not yet sent, or None if that round can't be counted yet."""
        page = visit(self, f"{game}rounds/{round_number}/count/?team={team}")
        return None if page.path == game else type_in(page, typed)

    def send_waiting(self, page):
        """Sends a count as the phone's outbox does, and returns the answer."""
        _, path, pairs = page.request(page.texts("[data-save]")[0])
        response = self.post(path, urlencode(pairs), "application/x-www-form-urlencoded", "application/json")
        assert response.status_code == 200, response.content
        return json.loads(response.content)


def key_of(page, team):
    return page.soup.find("input", attrs={"name": f"t{team}-key"})["value"]


def database(data):
    return closing(sqlite3.connect(data / "scorekeeper.sqlite3", timeout=PATIENCE, isolation_level=None))


def rows(data, query):
    with database(data) as connection:
        return connection.execute(query).fetchall()

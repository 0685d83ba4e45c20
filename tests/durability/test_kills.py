"""The real server is killed again and again while four phones save."""

import json
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import pytest

from tests.durability.phone import Phone, key_of, rows
from tests.real_server import PATIENCE, real_server
from tests.table.scoring import just

pytestmark = pytest.mark.slow

KILLS = 20
ROUNDS = 4
MOST_SAVES_BETWEEN_KILLS = 50


class Writer:
    """Counts and corrects one team's rounds in turn, each time with a new total."""

    def __init__(self, phone, game, team):
        self.phone, self.game, self.team = phone, game, team
        self.round, self.waiting, self.last = 0, None, None
        self.acknowledged = []
        """(key, round, total), in order."""

    def write_until_killed(self, killed, saved):
        try:
            self.catch_up()
            for _ in range(MOST_SAVES_BETWEEN_KILLS):
                if killed.is_set():
                    return
                self._type_next()
                self._send_waiting()
                saved.release()
        except (OSError, HTTPException):
            assert killed.is_set()

    def catch_up(self):
        """With nothing waiting, it repeats its last save, as if that reply had been lost."""
        if self.waiting:
            self._send_waiting()
        elif self.last:
            assert self.phone.send_waiting(self.last)["outcome"] == "saved"

    def _type_next(self):
        total = 5 * (len(self.acknowledged) + 1)
        for number in (self.round % ROUNDS + 1, 1):
            if page := self.phone.count(self.game, number, self.team, just(total)):
                self.round, self.waiting = number, (page, (key_of(page, self.team), number, total))
                return

    def _send_waiting(self):
        page, save = self.waiting
        answer = self.phone.send_waiting(page)
        assert (answer["key"], answer["outcome"]) == (save[0], "saved")
        self.acknowledged.append(save)
        self.waiting, self.last = None, page


def two_tables(server):
    owner = Phone(server)
    club = owner.start_club()
    games = [owner.new_game(club, names).press("Start game").path for names in ("Ada Ben Cleo Dev", "Eve Fay Gus Hal")]
    return [Writer(owner.twin(), game, team) for game in games for team in (1, 2)]


def kill_while_writing(server, writers, chance):
    killed, saved = threading.Event(), threading.Semaphore(0)
    with ThreadPoolExecutor(len(writers)) as pool:
        running = [pool.submit(writer.write_until_killed, killed, saved) for writer in writers]
        for each in running:
            each.add_done_callback(lambda _: saved.release(len(writers) * 2))
        for _ in range(chance.randint(2, 8)):
            saved.acquire(timeout=PATIENCE)
        time.sleep(chance.uniform(0, 0.03))
        killed.set()
        server.process.kill()
        server.process.wait()
    for each in running:
        each.result()


def test_twenty_kills_lose_no_acknowledged_save_and_double_none(tmp_path, record_property):
    chance, writers, never_answered = random.Random(4), [], set()
    for life in range(KILLS + 1):
        with real_server(tmp_path) as server:
            writers = writers or two_tables(server)
            # Before any retry, which could put a lost save back.
            written = {key for (key,) in rows(tmp_path, "SELECT request_key FROM scorekeeper_event")}
            assert {key for writer in writers for key, _, _ in writer.acknowledged} <= written
            never_answered |= {writer.waiting[1][0] for writer in writers if writer.waiting} & written
            for writer in writers:
                writer.phone.port = server.port
            if life < KILLS:
                kill_while_writing(server, writers, chance)
            else:
                for writer in writers:
                    writer.catch_up()

    saves = [(each.game.split("/")[2], each.team - 1, *save) for each in writers for save in each.acknowledged]
    record_property("saves", len(saves))
    record_property("written and never answered", len(never_answered))
    assert len(saves) >= KILLS * 2
    assert rows(tmp_path, "PRAGMA integrity_check") == [("ok",)]

    query = "SELECT game_id, revision, request_key, round, after FROM scorekeeper_event WHERE kind = 'counted'"
    events = {
        (game, revision): (game, int(side), key, number, tally["score"])
        for game, revision, key, number, after in rows(tmp_path, query)
        for side, tally in json.loads(after).items()
    }
    assert Counter(events.values()) == Counter(saves)

    query = """SELECT tally.revision, tally.game_id, position, request_key, round, score
               FROM scorekeeper_tally tally JOIN scorekeeper_side side ON side.id = side_id"""
    tallies = {(row[1], row[0]): row[1:] for row in rows(tmp_path, query)}
    latest = {(game, side, number): (game, side, key, number, total) for game, side, key, number, total in saves}
    assert sorted(tallies.values()) == sorted(latest.values())
    assert tallies.items() <= events.items()

    totals = Counter()
    for game, side, _, _, total in latest.values():
        totals[game, side] += total
    stored = rows(tmp_path, "SELECT game_id, position, total FROM scorekeeper_side")
    assert Counter({(game, side): total for game, side, total in stored}) == totals

"""The real server, with its database locked or its disk full."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil
import pytest

from scorekeeper.views.errors import CANNOT_WRITE
from tests.durability.phone import Phone, database, key_of, rows
from tests.made_up import CAUGHT_SCORE, WENT_OUT_SCORE
from tests.pages import visit
from tests.real_server import real_server
from tests.table.scoring import CAUGHT, WENT_OUT, alerts, save, shown

pytestmark = pytest.mark.slow


@contextmanager
def locked_database(server):
    with database(server.data) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(server):
    """The server's process may write no byte to any file, its log included."""
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


needs_limits = pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="can't limit another process here")


def written(server):
    return [len(rows(server.data, f"SELECT id FROM scorekeeper_{name}")) for name in ("game", "tally", "event")]


@pytest.mark.parametrize("trouble", [locked_database, pytest.param(full_disk, marks=needs_limits)])
def test_what_cannot_be_written_is_said_to_be_unsaved_is_kept_and_later_saves_once(trouble):
    with real_server() as server:
        phone = Phone(server)
        club = phone.start_club()
        game = phone.new_game(club, "Ada Ben Cleo Dev").press("Start game").path
        count, waiting = phone.count(game, 1, 1, WENT_OUT), phone.twin().count(game, 1, 2, CAUGHT)
        new_game = phone.twin().new_game(club, "Eve Fay Gus O'Hal<b>")
        games, tallies, events = written(server)

        # Together, because each waits out the database's whole timeout.
        with trouble(server), ThreadPoolExecutor() as pool:
            sent = [
                pool.submit(save, count),
                pool.submit(waiting.client.send_waiting, waiting),
                pool.submit(new_game.press, "Start game"),
            ]
            count, answer, new_game = (each.result() for each in sent)
            assert visit(phone, game).texts("[data-total]") == ["0", "0"]

        assert alerts(count) == f"Not saved. {CANNOT_WRITE}"
        assert [shown(count, name) for name in WENT_OUT] == ["2", "3", "1", "2", "615", "35", "on"]
        assert answer == {"key": key_of(waiting, 2), "cause": "server"}
        assert (new_game.status, new_game.texts("h1"), alerts(new_game)) == (503, ["That was not saved"], CANNOT_WRITE)
        assert written(server) == [games, tallies, events]

        for _ in range(2):
            assert alerts(save(count)) == ""
            assert waiting.client.send_waiting(waiting)["outcome"] == "saved"
            assert "Gus & O'Hal<b>" in new_game.press("Try again").text
        assert written(server) == [games + 1, tallies + 2, events + 3]
        assert visit(phone, game).texts("[data-total]") == [f"{WENT_OUT_SCORE:,}", f"{CAUGHT_SCORE:,}"]

"""Requests take turns, and a long one holds nobody up."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from scorekeeper.hosting.turns import InTurns

PATIENCE = 30


class Application:
    """A request for "slow" goes on until it is released."""

    def __init__(self):
        self.began, self.release, self.finished = Event(), Event(), []

    def __call__(self, environ, start_response):
        if environ["name"] == "slow":
            self.began.set()
            self.release.wait(PATIENCE)
        if environ["name"] == "broken":
            raise ValueError
        self.finished.append(environ["name"])
        return []


@pytest.mark.parametrize(("turn", "order"), [(PATIENCE, ["slow", "quick"]), (0.01, ["quick", "slow"])])
def test_a_request_waits_for_the_one_before_only_while_its_turn_lasts(turn, order):
    served = InTurns(application := Application(), turn)
    with ThreadPoolExecutor() as threads:
        threads.submit(served, {"name": "slow"}, None)
        application.began.wait(PATIENCE)
        quick = threads.submit(served, {"name": "quick"}, None)
        if turn < PATIENCE:
            quick.result(PATIENCE)
        else:
            with pytest.raises(TimeoutError):
                quick.result(0.1)
        application.release.set()
    assert application.finished == order


def test_a_request_that_fails_gives_up_its_turn():
    served = InTurns(Application(), 2 * PATIENCE)
    with pytest.raises(ValueError):
        served({"name": "broken"}, None)
    with ThreadPoolExecutor() as threads:
        assert threads.submit(served, {"name": "quick"}, None).result(PATIENCE) == []

import pytest

from rules.gamefile import read_game
from tests.rules.tables import refusal

SIDE = {"players": ["Ada"]}


def rules(**changes):
    return {"profile": {"extends": "seven-hundred"} | changes}


def tally(**counts):
    return {"rounds": [[counts, {}]]}


def kinds(count, **more):
    return [{"key": f"kind{index}", "name": "Kind", "points": 5} | more for index in range(count)]


LIMITS = {
    "a name": (60, lambda n: {"sides": [SIDE, {"players": ["a" * n]}]}),
    "a note": (2_000, lambda n: rules(notes="a" * n)),
    "sides": (8, lambda n: {"sides": [SIDE] * n}),
    "players in a side": (4, lambda n: {"sides": [SIDE, {"players": ["Ada"] * n}]}),
    "rounds played": (50, lambda n: {"rounds": [[{}, {}]] * n}),
    "rounds in the rules": (50, lambda n: rules(rounds=[{"opening": 50}] * n)),
    "kinds of book": (20, lambda n: rules(books=kinds(n, of="other"))),
    "extras": (20, lambda n: rules(extras=kinds(n, per="any"))),
    "milestones": (20, lambda n: rules(milestones=[{"name": "M", "count": ["clean"], "at_least": 1, "points": 5}] * n)),
    "a count": (99, lambda n: tally(books={"clean": n})),
    "cards laid": (99_999, lambda n: tally(melded=n)),
    "cards left": (99_999, lambda n: tally(left=-n)),
    "a bonus": (99_999, lambda n: rules(going_out=n)),
    "a penalty": (99_999, lambda n: rules(going_out=-n)),
    "a total": (999_999, lambda n: tally(total=n)),
    "an adjustment": (999_999, lambda n: tally(adjustment={"points": -n})),
}


@pytest.mark.parametrize(("limit", "part"), LIMITS.values(), ids=LIMITS)
def test_a_limit_is_taken_and_one_more_is_refused_by_name(limit, part):
    file = {"sides": [SIDE, SIDE]}
    assert read_game(file | part(limit)).sides
    assert f"{limit:,}" in refusal(read_game, file | part(limit + 1))

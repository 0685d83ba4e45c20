"""How the standings would move under other house rules."""

import pytest

from rules.presets import PRESETS
from rules.tally import Tally
from scorekeeper.queries.what_if import Question
from tests import made_up
from tests.house_rules.editing import CLEAN_POINTS, editor
from tests.standings import league
from tests.standings.league import JANUARY, MARCH, page, places

NOTHING = (Tally(), Tally())


@pytest.fixture(autouse=True)
def ben_wins_with_dirty_books(owner):
    """Ada has 2 × 500 + 200 = 1,200, and Ben 4 × 300 + 300 = 1,500."""
    first = (Tally(books={"clean": 2}, melded=200), Tally(books={"dirty": 4}, melded=300))
    made_up.play(made_up.game(owner, ("Ada", "Ben"), day=JANUARY), owner, first, NOTHING, NOTHING, NOTHING)


def replayed(phone, club, clean):
    return editor(phone, club.profiles.get()).fill({CLEAN_POINTS: clean}).press("What if? Replay our games").text


@pytest.mark.parametrize(
    ("clean", "table"),
    [
        (700, "1 Ada ▲ up 1 1–0 2 Ben ▼ down 1 0–1"),
        ((1500 - 200) // 2, "1= Ada ▲ up 1 0–0–1 1= Ben 0–0–1"),
        (550, "1 Ben 1–0 2 Ada 0–1 Nobody's rank would change."),
    ],
)
def test_it_shows_who_would_move_and_moves_nobody(phone, club, clean, table):
    assert f"The standings as they would be All time {table}" in replayed(phone, club, clean)
    assert places(page(phone, club)) == ["1 Ben", "2 Ada"]


@pytest.mark.parametrize(("starts", "title"), [(JANUARY, "Winter"), (MARCH, "All time")])
def test_it_shows_todays_season_unless_that_has_no_games(phone, owner, club, starts, title):
    league.season(owner, starts=starts, ranking="rating")
    assert f"The standings as they would be {title} 1 Ada ▲ up 1" in replayed(phone, club, 700)


def test_games_under_another_set_stay_in_the_standings_as_they_were_played(owner, club):
    first = (Tally(books={"clean": 2}, melded=200), Tally(books={"dirty": 4}, melded=300))
    made_up.play(made_up.game(owner, ("Ada", "Ben"), "eleven", JANUARY), owner, first, NOTHING, NOTHING, NOTHING)

    def wins(**which):
        found = Question(club, PRESETS["seven-hundred"], club.profiles.get(is_default=True), **which).answer()
        return found.left_out, {line.player.name: line.standing.record.wins for line in found.lines}

    assert wins() == (1, {"Ada": 1, "Ben": 1})
    assert wins(every_set=True) == (0, {"Ada": 2, "Ben": 0})

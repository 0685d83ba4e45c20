"""The tables in the club that `--demo` serves."""

import random

import pytest

from rules.game import Side
from rules.presets import PRESETS
from scorekeeper.cli import demo, demo_cards
from scorekeeper.models import Club, Game, Seat
from scorekeeper.queries import loading, nights
from tests.rules.tables import ALONE, PAIRS, played

THREE = (*ALONE, Side(("Cleo",)))


def test_the_demo_counts_both_ways_with_no_finding_and_has_a_substitute_and_a_note(db):
    demo.build()
    games = loading.load_all(Game.objects.select_related("version"))
    assert [finding for each in games for scored in each.result.rounds for finding in scored.findings] == []
    (running,) = [each for each in games if not (each.result.finished or each.game.night_id)]
    assert [bool(tally.melds) for entries in running.scorecard.rounds for tally in entries] == [True] * 4
    assert any(tally.melded for each in games for tally in each.scorecard.entries(1))
    assert sum(bool(each.shared) for each in games) == 1
    assert sum(bool(each.game.note) for each in games) == 1


@pytest.mark.slow
def test_the_demo_has_a_past_night_and_one_under_way_with_nobody_in_two_running_games(db):
    demo.build()
    club = Club.objects.get()
    tonight, past = map(nights.load, nights.of_club(club))
    assert past.is_over
    assert past.night.attendance.filter(ticket=1).exists()
    assert (tonight.night, club.wishes.count()) == (nights.tonight(club), 2)
    assert tonight.night.format.minutes and tonight.night.started_at
    assert sorted(sum(map(len, table.players)) for table in tonight.tables(1)) == [3, 4, 4, 4]
    assert len(tonight.still_playing(1)) == 2
    playing = list(Seat.objects.filter(game__status="running").values_list("player__name", flat=True))
    assert len(playing) == len(set(playing))
    assert "Ada" in playing


@pytest.mark.parametrize(
    ("rules", "sides"), [("classic", PAIRS), ("classic", ALONE), ("classic", THREE), ("kitchen-table", THREE)]
)
def test_its_tables_are_legal_whatever_the_luck(rules, sides):
    profile, players = PRESETS[rules], sum(len(side.players) for side in sides)
    for seed in range(40):
        luck = random.Random(seed)
        tables = [
            demo_cards.table(profile, n, [profile.opening(n, 0)] * len(sides), players, luck) for n in (1, 2, 3, 4)
        ]
        assert [each.findings for each in played(*tables, profile=profile, sides=sides).rounds] == [()] * 4

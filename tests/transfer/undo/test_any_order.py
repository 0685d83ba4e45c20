"""One club's games, brought to another by every way in and undone, in random orders."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from scorekeeper.services import seasons
from scorekeeper.transfer.undo.write import undo
from tests import commands, made_up
from tests.night import nights
from tests.standings import league
from tests.transfer.imports.sheets import points
from tests.transfer.undo.undoing import all_but_history, pages_work

DAY = date(2024, 3, 5)
TEAMS = ("Ada Ben", "Cleo Dev")


def sheet(played, *, totals):
    rows = ["Date,Game,Round,Ada & Ben,Cleo & Dev"]
    for at, (day, rounds) in enumerate(played, 1):
        own = [[sum(column) for column in zip(*rounds, strict=True)]] if totals else rounds
        rows += [f"{day},{at},{number},{ours},{theirs}" for number, (ours, theirs) in enumerate(own, 1)]
    return "\n".join(rows)


def game_file(played):
    sides = [{"players": team.split()} for team in TEAMS]
    games = [
        {"date": str(day), "sides": sides, "rounds": [[{"total": score} for score in each] for each in rounds]}
        for day, rounds in played
    ]
    return json.dumps({"format": 2, "from": "Thursday", "games": games})


@pytest.mark.parametrize("seed", range(6))
def test_no_game_is_doubled_or_lost_for_good(owner, tmp_path, seed):
    random, friday = Random(seed), made_up.club("Friday")
    scores = iter(random.sample(range(-200, 4000, 5), 3 * 4 * 2))
    played = [(DAY + timedelta(at // 2), [(next(scores), next(scores)) for _ in range(4)]) for at in range(3)]
    for day, rounds in played:
        made_up.play(made_up.game(owner, TEAMS, day=day), owner, *rounds)
    seasons.close(season=league.season(owner, ends=date(2024, 6, 1)), closed=True, by=owner)
    for at, table in enumerate(nights.draw(nights.night(owner, 8), owner)):
        nights.finish(table, owner, 900 + 5 * at, 400)
    for name in ("all.xlsx", "all.csv", "all.json"):
        commands.call("export", tmp_path / name, "--club", "Thursday")
    (tmp_path / "rounds.csv").write_text(sheet(played, totals=False))
    (tmp_path / "totals.csv").write_text(sheet(played, totals=True))
    (tmp_path / "games.json").write_text(game_file(played))
    if own := random.choice([None, *played]):
        made_up.play(made_up.game(friday, TEAMS, day=own[0]), friday, *own[1])
    before = all_but_history(friday.club)

    def bring(path):
        done = commands.call("import", path, "--club", "Friday")
        assert done.returncode == 0, done.stderr
        assert "left out" not in done.stdout.partition("It was read")[0].lower()

    def take_one_back():
        if shown := list(friday.club.imports.filter(state="shown").order_by("at")):
            undo(batch=random.choice(shown), by=friday)
        all_but_history(friday.club)
        return shown

    for _ in range(7):
        take_one_back() if random.random() < 0.35 else bring(random.choice(sorted(tmp_path.iterdir())))
    bring(tmp_path / "all.json")
    assert points(friday.club) == points(owner.club)
    while take_one_back():
        pass
    assert all_but_history(friday.club) == before
    assert pages_work(friday.club)

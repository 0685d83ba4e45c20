"""The club that `--demo` serves. Its people and scores are made up."""

import random
from datetime import date, timedelta

from rules.game import Side
from rules.presets import CLASSIC, PRESETS, read_profile
from scorekeeper.cli import demo_nights
from scorekeeper.cli.demo_play import play
from scorekeeper.events.games import FRIENDLY
from scorekeeper.models import Game
from scorekeeper.services import clubs, games, notes, players, profiles, seasons, substitutes
from scorekeeper.services.writes import Sender
from scorekeeper.transfer.sheets import write as sheet_imports
from scorekeeper.transfer.sheets.game import SheetGame

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus"]
GUEST = "Hal"


def build() -> None:
    luck = random.Random(7)
    by = Sender(clubs.start(name="Thursday Club (made up)", time_zone="UTC", phone="demo", your_name="Ada"))
    today = by.club.today()
    last = seasons.Terms("Last season", today - timedelta(weeks=15), today - timedelta(weeks=8, days=1))
    over = seasons.save(season=None, terms=last, by=by)
    seasons.save(season=None, terms=seasons.Terms("This season", today - timedelta(weeks=8), minimum_games=3), by=by)
    _import_old_scores(today - timedelta(weeks=20), by)
    players.save(player=None, name=GUEST, guest=True, retired=False, by=by)
    for weeks in range(14, 0, -1):
        a, b, c, d, spare = luck.sample(NAMES, 5)
        day = today - timedelta(weeks=weeks)
        if weeks == 4:
            _agree_on_new_rules(by)
        if weeks == 3:
            game = start([[a], [b], [c]], day, by, "kitchen-table")
        elif weeks == 1:
            game = start([[a, b], [c, d]], day, by, note=f"{b} left early to catch the bus.")
            seen = substitutes.Seen(by.club.players.get(name=b).id, game.revision)
            substitutes.sit_in(game=game, seen=seen, newcomer=substitutes.Newcomer(spare, from_round=4), by=by)
        else:
            game = start([[a, b], [c, GUEST if weeks == 2 else d]], day, by)
        play(game, luck, by, by_melds=weeks <= 8)
    play(start([["Eve"], ["Finn"]], today - timedelta(days=3), by, season=FRIENDLY), luck, by)
    seasons.close(season=over, closed=True, by=by)
    demo_nights.last_week(NAMES, by)
    # The other regulars have a game of their own going.
    demo_nights.tonight(["Ada", "Finn", "Gus"], by)
    game = start([["Ben", "Eve"], ["Cleo", "Dev"]], today, by)
    play(game, luck, by, rounds=2)
    notes.opened(game=game, round_number=3, side=0, opened=True, by=by)


def _import_old_scores(first_day: date, by: Sender) -> None:
    luck, old = random.Random(3), []
    for week in range(3):
        a, b, c, d = luck.sample(NAMES, 4)
        rounds = tuple((luck.randrange(900, 4000, 5), luck.randrange(900, 4000, 5)) for _ in range(4))
        old.append(SheetGame("", "", first_day + timedelta(weeks=week), (Side((a, b)), Side((c, d))), rounds))
    batch = sheet_imports.upload(name="Old scores (made up).csv", file=b"", by=by)
    if plan := sheet_imports.begin(batch=batch, games=old):
        sheet_imports.write(batch=batch, plan=plan, by=by)


def _agree_on_new_rules(by: Sender) -> None:
    changes = {"name": "Thursday rules", "threes": {"red_laid": 100, "red_caught": -300, "black_caught": -5}}
    values = read_profile(CLASSIC.as_json() | changes | {"extras": PRESETS["kitchen-table"].as_json()["extras"]})
    profile = by.club.profiles.get(is_default=True)
    profiles.save(profile=profile, values=values, drawn_from=1, reason="Agreed at the autumn party.", by=by)


def start(
    teams: list[list[str]], day: date, by: Sender, house_rules: str = "", season: str = "", note: str = ""
) -> Game:
    details = games.Details(tuple(Side(tuple(team)) for team in teams), day, season=season, note=note)
    return games.start(details=details, house_rules=house_rules or by.club.profiles.get(is_default=True).id, by=by)

"""A made-up club with something of everything, and ways to move clubs about."""

import io
import json
from contextlib import suppress
from datetime import date

from rules.game import Side
from rules.presets import CLASSIC, read_profile
from scorekeeper.failure import Refused
from scorekeeper.models import Club, Event, Game, Import
from scorekeeper.services import clubs, games, history, links, moves, notes, players, profiles, seasons
from scorekeeper.services.writes import Sender
from scorekeeper.transfer.club.file import read_club, write_club
from scorekeeper.transfer.club.write import add_club
from tests import made_up
from tests.made_up import CAUGHT, WENT_OUT

MARCH = date(2026, 3, 5)
MEGABYTE = 2**20


def read(data):
    """Bytes, or parsed JSON."""
    return read_club(io.BytesIO(data if isinstance(data, bytes) else json.dumps(data).encode()), MEGABYTE)


def exported(club):
    return json.loads(write_club(club))


def add(data, into=None, **more):
    return add_club(file=read(data), into=into, **more)


def empty_the_server():
    Game.objects.all().delete()
    Club.objects.all().delete()


def change_rules(by, **changes):
    profile = by.club.profiles.get(is_default=True)
    latest = profile.latest()
    values = read_profile(latest.rules.as_json() | changes)
    return profiles.save(profile=profile, values=values, drawn_from=latest.number, reason="Agreed.", by=by)


def undo(event, by):
    game = Game.objects.get(pk=event.game_id)
    with suppress(Refused):
        history.undo(game=game, event=event, confirmed_at=game.revision, by=by)


def from_a_sheet(by, state=Import.State.SHOWN, teams=("Gus", "Hana")):
    game = made_up.game(by, teams, by.club.profiles.get(is_default=True).id, day=None)
    made = {"players": [by.club.players.get(name=teams[0]).id], "seasons": []}
    sheet = by.club.imports.create(
        name="old.csv", state=Import.State.SHOWN, size=1, file=b"an uploaded file", made=made
    )
    Game.objects.filter(pk=game.pk).update(batch=sheet, fingerprint=f"row of {teams[0]}", totals_only=True)
    made_up.count(game, by, 1, 0, 5000)
    Game.objects.filter(pk=game.pk).update(ended="recorded")
    made_up.count(game, by, 1, 1, 4000)
    Import.objects.filter(pk=sheet.pk).update(state=state)
    return game


def full_club():
    """Every kind of record, and every kind of entry in a game's history."""
    by = Sender(clubs.start(name="Thursday", time_zone="America/Chicago", phone="Ada's phone", your_name="Ada"))
    spring = seasons.save(season=None, terms=seasons.Terms("Spring", date(2026, 3, 1), date(2026, 5, 31)), by=by)
    cup = seasons.save(season=None, terms=seasons.Terms("Cup", ranking="points"), by=by)
    finished = made_up.play(made_up.game(by, day=MARCH), by, (WENT_OUT, CAUGHT), (100, 200), (300, 400), (500, 600))
    made_up.count(finished, by, 2, 0, 150)
    undo(finished.events.latest("id"), by)

    moved = made_up.play(made_up.game(by, ("Ada", "Zoë", "=1+1"), day=MARCH), by, (WENT_OUT, CAUGHT, -50))
    no_wilds = {"books": CLASSIC.as_json()["books"][:2], "to_go_out": {"clean": 1}}
    version = change_rules(by, name="Thursday rules", **no_wilds)
    moves.move(game=moved, version=version, revision=moved.revision, may_drop=True, by=by)
    details = games.Details((Side(("Ada",), "The Sharks"), Side(("Zoë",)), Side(("=1+1",))), MARCH, 1, cup.id)
    games.change_details(game=moved, details=details, revision=99, by=by)
    games.reorder(game=moved, place=1, by=by)
    games.end(game=moved, how="finished", revision=99, by=by)

    running = made_up.game(by, ("Ada Cleo", "Benny Dev"), "kitchen-table", day=date(2026, 6, 4))
    notes.opened(game=running, round_number=1, side=0, opened=True, by=by)
    notes.exact_cuts(game=running, round_number=1, side=1, cuts=1, by=by)
    made_up.count(running, by, 1, 0, 700)
    games.delete(game=made_up.game(by, ("Ben", "Dev"), version.profile_id, day=MARCH), deleted=True, by=by)
    from_a_sheet(by)

    named = by.club.players.get
    players.merge(duplicate=named(name="Benny"), into=named(name="Ben"), by=by)
    players.save(player=None, name="Ivy", guest=True, retired=True, by=by)
    seasons.close(season=spring, closed=True, by=by)
    links.replace(role="viewer", by=by)
    Event.objects.filter(kind="link_replaced").update(request_key="a-request-key")
    return by

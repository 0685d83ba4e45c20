"""Importing a sheet's games: written hidden in short transactions, and shown by one update."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import islice

from django.db import DatabaseError, transaction
from django.db.models import Max
from django.utils import timezone

from scorekeeper.events.club import SheetGames, SheetImported
from scorekeeper.failure import Refused
from scorekeeper.models import Club, Game, Import, Player, ProfileVersion, Season
from scorekeeper.models.colours import ids_in_spare_colours
from scorekeeper.models.keys import name_key, visible
from scorekeeper.services import imports
from scorekeeper.services.imports import STALLED_AFTER
from scorekeeper.services.rows import NewGames, NewSide, tally_row
from scorekeeper.services.writes import Sender, Write, lock_club
from scorekeeper.transfer.sheets import plan as sheet_plans
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.plan import Plan
from scorekeeper.transfer.sheets.undo import GAMES_AT_A_TIME, GAP, clear, tidy, undo

__all__ = ["GAMES_AT_A_TIME", "STALLED_AFTER", "begin", "tidy", "undo", "upload", "write"]

UPLOADS_HELD = 5
State = Import.State


def upload(*, name: str, file: bytes, by: Sender) -> Import:
    """Holds a file for its preview. One that nobody imports makes way for later ones, or after a day."""
    waiting = by.club.imports.filter(state=State.UPLOADED)
    recent = waiting.filter(at__gt=timezone.now() - timedelta(days=1)).order_by("-at")
    waiting.exclude(pk__in=list(recent.values_list("id", flat=True)[: UPLOADS_HELD - 1])).defer("file").delete()
    return by.club.imports.create(name=name[:200], file=file)


def begin(
    *,
    batch: Import,
    games: Sequence[SheetGame],
    same_as: Mapping[str, str] | None = None,
    different: Collection[str] = (),
) -> Plan | None:
    """Claims the club's one import at a time, so no two can add the same game. None if this one is already claimed."""
    tidy(batch.club)
    with transaction.atomic():
        lock_club(batch.club)
        batch.refresh_from_db(fields=["state"])
        if batch.state != State.UPLOADED:
            return None
        imports.must_be_alone(batch.club)
        plan = sheet_plans.plan(batch.club, games, same_as, different)
        batch.state, batch.at, batch.size, batch.file = State.WRITING, timezone.now(), len(plan.games), b""
        batch.save()
    return plan


def write(
    *, batch: Import, plan: Plan, season: str = "", by: Sender, progress: Callable[[int], None] = lambda done: None
) -> None:
    """All or nothing. `season` is the name of one for every game, and is made if it is new."""
    try:
        rows = _Rows(batch, plan, season)
        games, done = iter(plan.games), 0
        while some := list(islice(games, GAMES_AT_A_TIME)):
            rows.write(some)
            progress(done := done + len(some))
            time.sleep(GAP if done < len(plan.games) else 0)
        with transaction.atomic():
            _advance(batch, State.SHOWN)
            Write(by, SheetImported, batch.id).record(
                SheetImported(after=SheetGames(name=batch.name, games=batch.size))
            )
    except BaseException:
        with suppress(DatabaseError):
            # Ctrl-C can come just after the games were shown, and then they stay.
            if Import.objects.filter(pk=batch.pk).exclude(state=State.SHOWN).update(state=State.FAILED):
                clear(batch)
        raise


def _advance(batch: Import, state: State) -> None:
    if not Import.objects.filter(pk=batch.pk, state=State.WRITING).update(state=state, at=timezone.now()):
        raise Refused("The import stalled and was given up. Nothing was added; please start it again.")


class _Rows:
    """Turns a sheet's games into rows."""

    def __init__(self, batch: Import, plan: Plan, season: str) -> None:
        self.batch, self.club, self.season = batch, batch.club, season
        self.version: ProfileVersion = self.club.profiles.get(is_default=True).latest()
        with transaction.atomic():
            lock_club(self.club)
            self.players, new_players = _players(self.club, plan)
            self.seasons, new_seasons = _seasons(
                self.club, {season} if season else {game.season for game in plan.games}
            )
            batch.made = {"players": new_players, "seasons": new_seasons}
            Import.objects.filter(pk=batch.pk).update(made=batch.made)
        self.orders: dict[date | None, int] = dict(
            self.club.games.values_list("date").annotate(Max("order")).order_by()
        )

    def write(self, games: Sequence[SheetGame]) -> None:
        new = NewGames()
        for game in games:
            sides = [
                NewSide(
                    side.name,
                    [self.players[name_key(name)] for name in side.players],
                    [tally_row(number, counts) for number, counts in enumerate(tallies, 1)],
                )
                for side, tallies in zip(game.sides, zip(*game.tallies, strict=True), strict=True)
            ]
            new.add(self._game(game), sides)
        with transaction.atomic():
            _advance(self.batch, State.WRITING)
            new.write()

    def _game(self, game: SheetGame) -> Game:
        self.orders[game.date] = self.orders.get(game.date, 0) + 1
        season = self.seasons.get(name_key(self.season or game.season))
        return Game(
            club=self.club,
            version=self.version,
            batch=self.batch,
            fingerprint=game.fingerprint,
            date=game.date,
            order=self.orders[game.date],
            season=None if season is None or season.holds(game.date) else season,
            friendly=game.friendly,
            totals_only=game.totals_only,
            from_paper=True,
            ended="recorded",
        )


def _players(club: Club, plan: Plan) -> tuple[dict[str, Player], list[str]]:
    known = {player.key: player for player in club.players.all()}
    guests = {name_key(name) for game in plan.games for name in game.guests}
    names = {name_key(name): name for game in plan.games for side in game.sides for name in side.players}
    names |= {name_key(name): name for name in plan.new_players if name_key(name) in names}
    ids = ids_in_spare_colours(player.id for player in known.values())
    new = [
        Player(id=next(ids), club=club, name=visible(name), key=key, guest=key in guests)
        for key, name in names.items()
        if key not in known
    ]
    Player.objects.bulk_create(new)
    return known | {player.key: player for player in new}, [player.id for player in new]


def _seasons(club: Club, names: set[str]) -> tuple[dict[str, Season], list[str]]:
    known = {season.key: season for season in club.seasons.all()}
    new = {
        key: Season(club=club, name=visible(name), key=key)
        for name in sorted(names)
        if name and (key := name_key(name)) not in known
    }
    Season.objects.bulk_create(new.values())
    return known | new, [season.id for season in new.values()]

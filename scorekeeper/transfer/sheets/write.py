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
from scorekeeper.events.players import Match, Matches, NamesMatched
from scorekeeper.failure import Refused
from scorekeeper.models import Club, Game, Import, Player, ProfileVersion, Season
from scorekeeper.models.colours import ids_in_spare_colours
from scorekeeper.models.keys import name_key, visible
from scorekeeper.services import imports
from scorekeeper.services.rows import NewGames, NewSide, tally_row
from scorekeeper.services.writes import Sender, Write, lock_club
from scorekeeper.transfer.sheets import plan as sheet_plans
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.plan import Plan, season_of
from scorekeeper.transfer.undo.clear import GAMES_AT_A_TIME, GAP, clear, tidy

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
    """Claims the club's one import at a time, so no two can add the same game. None if this one is already claimed.

    With no new game nothing is claimed, and the file still waits at its preview.
    """
    tidy(batch.club)
    with transaction.atomic():
        lock_club(batch.club)
        batch.refresh_from_db(fields=["state"])
        if batch.state != State.UPLOADED:
            return None
        imports.must_be_alone(batch.club)
        plan = sheet_plans.plan(batch.club, games, same_as, different)
        if plan.clashes:
            raise Refused(plan.clashes[0])
        if plan.games:
            batch.state, batch.at, batch.size, batch.file = State.WRITING, timezone.now(), len(plan.games), b""
            batch.save()
    return plan


def write(
    *, batch: Import, plan: Plan, season: str = "", by: Sender, progress: Callable[[int], None] = lambda done: None
) -> None:
    """All or nothing. `season` is as for `plan.season_of`, and a new one is made."""
    if not plan.games:
        with transaction.atomic():
            lock_club(by.club)
            _remember(batch, plan, plan.player_ids, by)
        return
    try:
        rows = _Rows(batch, plan, season)
        games, done = iter(plan.games), 0
        while some := list(islice(games, GAMES_AT_A_TIME)):
            rows.write(some)
            progress(done := done + len(some))
            time.sleep(GAP if done < len(plan.games) else 0)
        with transaction.atomic():
            lock_club(by.club)
            _advance(batch, State.SHOWN)
            _remember(batch, plan, {key: player.id for key, player in rows.players.items()}, by)
            Write(by, SheetImported, batch.id).record(
                SheetImported(after=SheetGames(name=batch.name, games=batch.size))
            )
    except BaseException:
        with suppress(DatabaseError):
            # Ctrl-C can come just after the games were shown, and then they stay.
            if Import.objects.filter(pk=batch.pk).exclude(state=State.SHOWN).update(state=State.FAILED):
                clear(batch)
        raise


def _remember(batch: Import, plan: Plan, player_ids: Mapping[str, str], by: Sender) -> None:
    """The history holds names, so each player is given the one that they have at this moment."""
    if not plan.matches:
        return
    today = dict(by.club.players.values_list("id", "name"))
    names = []
    for name, meant in plan.matches.items():
        if not (player := today.get(player_ids[name_key(meant)])):
            raise Refused(f"{meant} has just been merged or deleted. Match “{name}” again.")
        names.append(Match(name=visible(name), player=player))
    Write(by, NamesMatched, batch.id).record(NamesMatched(after=Matches(id=batch.id, names=names)))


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
            _advance(batch, State.WRITING)
            self.players, new_players = _players(self.club, plan)
            self.seasons, new_seasons = _seasons(self.club, {season_of(game, season) for game in plan.games})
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
        season = self.seasons.get(name_key(season_of(game, self.season)))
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
            note=game.stored_note,
            from_paper=True,
            ended="recorded",
        )


def _players(club: Club, plan: Plan) -> tuple[dict[str, Player], list[str]]:
    """By the keys that the plan has for them."""
    present = {player.id: player for player in club.players.all()}
    known = {player.key: player for player in present.values()}
    known |= {key: present[player_id] for key, player_id in plan.player_ids.items()}
    guests = {name_key(name) for game in plan.games for name in game.guests}
    ids = ids_in_spare_colours(present)
    new = [
        Player(id=next(ids), club=club, name=visible(name), key=key, guest=key in guests)
        for name in plan.new_players
        if (key := name_key(name)) not in known
    ]
    Player.objects.bulk_create(new)
    return known | {player.key: player for player in new}, [player.id for player in new]


def _seasons(club: Club, names: set[str]) -> tuple[dict[str, Season], list[str]]:
    known = {season.key: season for season in club.seasons.all()}
    new = {
        key: Season(club=club, name=visible(name), key=key)
        for name in sorted(names)
        if (key := name_key(name)) and key not in known
    }
    Season.objects.bulk_create(new.values())
    return known | new, [season.id for season in new.values()]

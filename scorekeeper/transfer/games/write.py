"""Adding what a club lacks from a game file."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.db.models import Max, Min

from rules.gamefile import GameFile, SavedGame
from scorekeeper.events.club import SheetGames, SheetImported
from scorekeeper.models import Club, Game, Import, ProfileVersion
from scorekeeper.models.keys import name_key
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import games, imports, seasons
from scorekeeper.services.pad import arrivals
from scorekeeper.services.pad.changes import Parcel
from scorekeeper.services.writes import Sender, Write, lock_club, lock_game
from scorekeeper.transfer.games import details
from scorekeeper.transfer.games.known import known
from scorekeeper.transfer.games.names import Names, Roster
from scorekeeper.transfer.games.outcome import Outcome
from scorekeeper.transfer.games.parcels import apart_from, parcels, with_players
from scorekeeper.transfer.recognise import Match
from scorekeeper.transfer.undo.clear import tidy
from scorekeeper.transfer.undo.made import Made

UNNAMED = "a game file"


def add_games(*, file: GameFile, name: str = "", season: str = "", by: Sender) -> list[Outcome]:
    """All or nothing. `season` is the name of one for the games that it adds, and is made if it is new."""
    club, form, by, sent = by.club, by.key, replace(by, key=""), list(parcels(file.games))
    tidy(club)
    with transaction.atomic():
        lock_club(club)
        # A sheet's games are hidden until it is done, so they could not be recognised.
        imports.must_be_alone(club)
        before, roster = _Before(club), Roster(club)
        given = [(saved, parcel, Names(roster, saved)) for saved, parcel in zip(file.games, sent, strict=True)]
        found = known(club, given)
        taken = [each.held.id for each in found.values()]
        outcomes = [
            _left_out(saved, found[parcel.game])
            if parcel.game in found
            else _add(saved, apart_from(parcel, taken), names, by)
            for saved, parcel, names in given
        ]
        added = [each.loaded for each in outcomes if each.added]
        if season:
            _put_in_season(added, season, by)
        if made := before.made_since(outcomes):
            made.form = form
            batch = club.imports.create(
                name=name[:200] or UNNAMED,
                kind=Import.Kind.GAMES,
                state=Import.State.SHOWN,
                size=len(added),
                made=made.as_json(),
            )
            if added:
                imported = SheetImported(after=SheetGames(name=batch.name, games=len(added)))
                Write(by, SheetImported, batch.id).record(imported)
        elif form and (first := club.imports.filter(state=Import.State.SHOWN, made__form=form).order_by("at").last()):
            return [_as_first_told(each, Made.by(first)) for each in outcomes]
        return outcomes


def _as_first_told(outcome: Outcome, first: Made) -> Outcome:
    """After a double tap, only the second answer is seen."""
    game = outcome.loaded.game.id
    if outcome.revision_was is not None and game in first.games:
        return replace(outcome, added=True, revision_was=0)
    if outcome.revision_was is not None and game in first.added_to:
        return replace(outcome, revision_was=first.added_to[game][0])
    return outcome


def _left_out(saved: SavedGame, found: Match) -> Outcome:
    return Outcome(saved, lock_game(Game(pk=found.held.id)), differs=found.differs)


def _add(saved: SavedGame, parcel: Parcel, names: Names, by: Sender) -> Outcome:
    had = arrivals.game_known_as(by.club, parcel.game)
    revision = lock_game(had).game.revision if had else 0
    receipt = arrivals.receive(parcel=with_players(parcel, names.remembered), by=by)
    missing = details.add(saved=saved, receipt=receipt, names=names, by=by)
    loaded = lock_game(receipt.game)
    return Outcome(
        saved,
        loaded,
        added=receipt.started and not had,
        in_doubt=not receipt.started,
        revision_was=revision if receipt.started else None,
        held_counts=len(receipt.held),
        missing=missing,
    )


def _put_in_season(added: Sequence[LoadedGame], name: str, by: Sender) -> None:
    """Friendlies stay out of it."""
    season = by.club.seasons.filter(key=name_key(name)).first()
    for loaded in added:
        if not loaded.game.friendly:
            season = season or seasons.save(season=None, terms=seasons.Terms(name), by=by)
            moved = replace(
                games.Details.of(loaded),
                season="" if season.holds(loaded.game.date, loaded.game.after_id) else season.id,
            )
            games.change_details(game=loaded.game, details=moved, revision=loaded.game.revision, by=by)


class _Before:
    """What a club had, to tell what the services have added to it. Make it with the club locked."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._ids = self._ids_now()
        self._arrival = club.arrivals.aggregate(last=Max("pk", default=0))["last"]

    def _ids_now(self) -> list[set[str]]:
        parts = self._club.players, self._club.seasons, ProfileVersion.objects.filter(profile__club=self._club)
        return [set(rows.values_list("id", flat=True)) for rows in parts]

    def made_since(self, outcomes: Sequence[Outcome]) -> Made | None:
        """None if there is nothing to undo."""
        arrived = self._club.arrivals.filter(pk__gt=self._arrival)
        if not (any(each.changed for each in outcomes) or arrived.filter(held=True).exists()):
            return None
        made = Made()
        made.players, made.seasons, made.versions = (
            sorted(now - before) for now, before in zip(self._ids_now(), self._ids, strict=True)
        )
        if arrived.exists():
            made.arrivals = list(arrived.aggregate(first=Min("pk"), last=Max("pk")).values())
        for each in outcomes:
            game = each.loaded.game
            if each.added:
                made.games[game.id] = Game.objects.values_list("revision", flat=True).get(pk=game.pk)
            elif each.changed:
                made.added_to[game.id] = [each.revision_was or 0, game.revision]
        return made

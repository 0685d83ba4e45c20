"""Adding what a club lacks from a game file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from time import sleep

from django.db import connection, transaction

from rules.gamefile import GameFile, SavedGame
from scorekeeper.failure import Refused
from scorekeeper.models import Game
from scorekeeper.models.keys import name_key
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import games, imports, seasons
from scorekeeper.services.pad import arrivals
from scorekeeper.services.pad.changes import Parcel
from scorekeeper.services.writes import Sender, lock_club, lock_game
from scorekeeper.transfer.games import details
from scorekeeper.transfer.games.known import known
from scorekeeper.transfer.games.names import Names, Roster
from scorekeeper.transfer.games.outcome import Outcome
from scorekeeper.transfer.games.parcels import apart_from, parcels, with_players
from scorekeeper.transfer.games.record import Before, Record
from scorekeeper.transfer.recognise import Match
from scorekeeper.transfer.undo.clear import chunks, tidy
from scorekeeper.transfer.undo.made import Made

GAMES_AT_A_TIME = 4
# Longer than a waiting writer ever sleeps in SQLite, so that it finds the gap.
_GAP = 0.11


def add_games(*, file: GameFile, name: str = "", season: str = "", by: Sender) -> list[Outcome]:
    """A few games to a transaction, so that tables can save between. Raises Refused.

    If it is cut short, the games so far are whole and can be undone, and the same file adds the rest.
    `season` is the name of one for the games that it adds, and is made if it is new.
    """
    club, form, by = by.club, by.key, replace(by, key="")
    given, record = list(zip(file.games, parcels(file.games), strict=True)), Record(club, name, form)
    tidy(club)
    outcomes: list[Outcome] = []
    for some in chunks(given, GAMES_AT_A_TIME):
        if outcomes and not connection.in_atomic_block:
            sleep(_GAP)
        with _told_how_far(len(outcomes)), transaction.atomic():
            lock_club(club)
            # A sheet's games are hidden until it is done, so they could not be recognised.
            imports.must_be_alone(club)
            before, roster = Before(club), Roster(club)
            if not outcomes:
                found = known(club, [(saved, parcel, Names(roster, saved)) for saved, parcel in given])
                taken = [each.held.id for each in found.values()]
            new = [
                _left_out(saved, found[parcel.game])
                if parcel.game in found
                else _add(saved, apart_from(parcel, taken), Names(roster, saved), by)
                for saved, parcel in some
            ]
            if season:
                _put_in_season([each.loaded for each in new if each.added], season, by)
            record.add(before, new)
            outcomes += new
            if len(outcomes) == len(given):
                record.tell_the_history(by)
    first = record.of_a_first_tap()
    return [_as_first_told(each, first) for each in outcomes] if first else outcomes


@contextmanager
def _told_how_far(done: int) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if not done:
            raise
        raise Refused(f"{refusal} The first {done} games were read. Loading the file again adds the rest.") from None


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

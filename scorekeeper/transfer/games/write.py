"""Adding what a club lacks from a game file."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction

from rules.gamefile import GameFile, SavedGame
from scorekeeper.models.keys import name_key
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import games, seasons
from scorekeeper.services.pad import arrivals
from scorekeeper.services.pad.changes import Parcel
from scorekeeper.services.writes import Sender, lock_club, lock_game
from scorekeeper.transfer.games import details
from scorekeeper.transfer.games.outcome import Outcome
from scorekeeper.transfer.games.parcels import parcels


def add_games(*, file: GameFile, by: Sender) -> list[Outcome]:
    """All or nothing."""
    sent = list(parcels(file.games))
    with transaction.atomic():
        lock_club(by.club)
        return [_add(saved, parcel, replace(by, key="")) for saved, parcel in zip(file.games, sent, strict=True)]


def _add(saved: SavedGame, parcel: Parcel, by: Sender) -> Outcome:
    known = arrivals.game_known_as(by.club, parcel.game)
    revision = lock_game(known).game.revision if known else 0
    receipt = arrivals.receive(parcel=parcel, by=by)
    missing = details.add(saved=saved, receipt=receipt, by=by)
    loaded = lock_game(receipt.game)
    return Outcome(
        saved,
        loaded,
        added=receipt.started and not known,
        in_doubt=not receipt.started,
        changed=loaded.game.revision > revision,
        new_counts=sum(row.revision > revision for row in loaded.tallies.values()),
        held_counts=len(receipt.held),
        missing=missing,
    )


def put_in_season(*, added: Sequence[LoadedGame], name: str, by: Sender) -> bool:
    """Friendlies stay out of it. True if the season had to be made."""
    known = season = by.club.seasons.filter(key=name_key(name)).first()
    for loaded in added:
        if not loaded.game.friendly:
            season = season or seasons.save(season=None, terms=seasons.Terms(name), by=by)
            moved = replace(
                games.Details.of(loaded),
                season="" if season.holds(loaded.game.date, loaded.game.after_id) else season.id,
            )
            games.change_details(game=loaded.game, details=moved, revision=loaded.game.revision, by=by)
    return season != known

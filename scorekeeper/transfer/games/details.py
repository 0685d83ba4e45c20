"""What a game file holds and no parcel can carry: substitutes, an early ending, and a note for a game that is there.

Each is added once, where the game lacks it, so loading a file again never puts back what someone has taken out.
"""

from contextlib import suppress
from dataclasses import replace

from rules.game import play
from rules.gamefile import SavedGame
from rules.substitutes import Seat
from scorekeeper.events.games import DetailsChanged
from scorekeeper.failure import Refused
from scorekeeper.models import Game
from scorekeeper.models.keys import name_key
from scorekeeper.queries import events
from scorekeeper.services import games, players, substitutes
from scorekeeper.services.pad.arrivals import Receipt
from scorekeeper.services.writes import Sender, lock_game
from scorekeeper.transfer.games.names import Names
from scorekeeper.transfer.games.parcels import key
from scorekeeper.transfer.undo.write import TAKEN_BACK


def add(*, saved: SavedGame, receipt: Receipt, names: Names, by: Sender) -> list[str]:
    """With the club locked. Returns the names of those that the club's game is left without."""
    game, ours = receipt.game, receipt.started and not receipt.game.deleted
    shared = [seat for side in saved.game.sides for seat in side.shared]
    missing = []
    if saved.game.note and not (ours and _note(game, saved.game.note, by)):
        missing.append("note")
    if [seat for seat in shared if not (ours and _seat(game, seat, names, by))]:
        missing.append("substitutes")
    ends_early = saved.game.ended == "abandoned" or (saved.game.ended and _would_go_on(saved))
    # A count that waits on a question could not go into a game that has ended.
    if ends_early and not (ours and not receipt.held and _end(game, saved, by)):
        missing.append("early ending")
    return missing


def _would_go_on(saved: SavedGame) -> bool:
    return play(replace(saved.game, ended=None)).open_round is not None


def _once(game: Game, by: Sender, *values: object) -> Sender | None:
    """A sender for this change, unless a file has made it before."""
    sender = replace(by, key=key(game.id, *values))
    return None if events.latest_with_key(by.club, sender.key) else sender


def _note(game: Game, note: str, by: Sender) -> bool:
    loaded = lock_game(game)
    taken_out = game.events.filter(kind=DetailsChanged.kind, before__has_key="note").exclude(request_key=TAKEN_BACK)
    if loaded.game.note or taken_out.exists():
        return loaded.game.note == note
    details = replace(games.Details.of(loaded), note=note)
    games.change_details(game=game, details=details, revision=loaded.game.revision, by=replace(by, key=""))
    return True


def _seat(game: Game, saved: Seat[str], names: Names, by: Sender) -> bool:
    wanted = saved.renamed(names.today)
    keyed = wanted.renamed(name_key)

    def now() -> tuple[substitutes.Seen, Seat[str]]:
        loaded = lock_game(game)
        for seat in (seat for side in loaded.seats for seat in side if seat.starter.key == keyed.starter):
            return substitutes.Seen(seat.starter.id, loaded.game.revision), seat.renamed(lambda player: player.key)
        raise Refused("Someone else started in that seat.")

    with suppress(Refused):
        for first, name in wanted.substitutes:
            seen, seat = now()
            if first not in dict(seat.substitutes) and (sender := _once(game, by, keyed.starter, first)):
                players.bring_back(names.renames.gone([name]), by)
                newcomer = substitutes.Newcomer(name, first, seat.chosen or "")
                substitutes.sit_in(game=game, seen=seen, newcomer=newcomer, by=sender)
        seen, seat = now()
        if wanted.chosen and not seat.chosen and (sender := _once(game, by, keyed.starter)):
            substitutes.choose(game=game, seen=seen, counts_for=wanted.chosen, by=sender)
        seat = now()[1]
        return set(keyed.substitutes) <= set(seat.substitutes) and keyed.chosen in (None, seat.chosen)
    return False


def _end(game: Game, saved: SavedGame, by: Sender) -> bool:
    loaded, how = lock_game(game), saved.game.ended or ""
    played_on = len(loaded.scorecard.rounds) > len(saved.game.rounds)
    if not (loaded.game.ended or played_on) and (sender := _once(game, by, how, len(saved.game.rounds))):
        with suppress(Refused):
            games.end(game=game, how=how, revision=loaded.game.revision, by=sender)
            return True
    return loaded.game.ended == how

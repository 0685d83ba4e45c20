"""What is noted of a round before its count."""

from django.db import transaction

from scorekeeper.events.counts import Note, Noted
from scorekeeper.failure import Refused
from scorekeeper.models import Game
from scorekeeper.queries import loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.counts import must_be_open
from scorekeeper.services.writes import Sender, Write, lock_game


@transaction.atomic
def opened(*, game: Game, round_number: int, side: int, opened: bool, by: Sender) -> None:
    _note(lock_game(game), round_number, side, "opened", opened, by)


@transaction.atomic
def exact_cuts(*, game: Game, round_number: int, side: int, cuts: int, by: Sender) -> None:
    """They are waiting in the side's count when it is opened."""
    loaded = lock_game(game)
    cut = loaded.profile.exact_cut
    if cuts > (cut.most(len(loaded.players[side])) if cut else 0):
        raise Refused(f"{loaded.names[side]} can't have that many exact cuts under these rules.")
    _note(loaded, round_number, side, "exact_cuts", cuts, by)


def _note(loaded: LoadedGame, round_number: int, side: int, name: str, value: int, by: Sender) -> None:
    write = Write(by, Noted, loaded.game.id, round_number, side, name, value)
    if write.already_made():
        return
    must_be_open(loaded, round_number)
    if (round_number, side) in loaded.tallies:
        raise Refused(f"Round {round_number} is already counted for {loaded.names[side]}. Tap its score to correct it.")
    note = loading.notes(loaded, round_number)[side]
    if (before := getattr(note, name)) != value:
        setattr(note, name, value)
        note.save()
        was, now = (Note.model_validate({"side": side, name: each}) for each in (before, value))
        write.record(Noted(round=round_number, before=was, after=now), loaded.game)

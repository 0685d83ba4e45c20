"""Which team's count a phone is shown, and where it goes after a save."""

from urllib.parse import urlencode

from django.urls import reverse

from scorekeeper.forms.round import Entry
from scorekeeper.models import Game, Member
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.presence import counted_elsewhere


def first_side(loaded: LoadedGame, round_number: int, member: Member) -> int:
    """A phone that knows its player opens on that player's team. Paper is read from its first column."""
    waiting = [side for side, tally in enumerate(loaded.scorecard.entries(round_number)) if tally is None]
    own = None if loaded.game.from_paper else loaded.side_of(member.player_id)
    return own if own is not None and (own in waiting or not waiting) else next(iter(waiting), 0)


def after_saving(loaded: LoadedGame, round_number: int, side: int, entries: list[Entry], member: Member) -> str:
    """On to a team that typed something, or that no phone has counted. A paper game goes on to its next round."""
    elsewhere = counted_elsewhere(loaded.game, round_number, member)
    others = entries[side + 1 :] + entries[:side]
    for other in others:
        if other.changed or not ((round_number, other.side) in loaded.tallies or other.side in elsewhere):
            return count_page(loaded.game, round_number, other.side, others)
    if loaded.game.from_paper and loaded.result.open_round == round_number + 1:
        return count_page(loaded.game, round_number + 1, 0, [])
    return loaded.game.get_absolute_url()


def count_page(game: Game, round_number: int, side: int, entries: list[Entry]) -> str:
    """What is typed but not saved rides in the address, so it outlasts the redirect with scripts off."""
    typed = {name: text for entry in entries if entry.changed for name, text in entry.as_query().items()}
    return f"{reverse('count', args=[game.id, round_number])}?{urlencode({'team': side + 1} | typed)}"

"""A seat that changes hands, in words."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from rules.substitutes import Seat, Spell
from rules.words import counted
from scorekeeper.models import Player
from scorekeeper.queries.loading import LoadedGame


@dataclass(frozen=True)
class Turn:
    player: Player
    from_round: int
    rounds: str


@dataclass(frozen=True)
class SharedSeat:
    loaded: LoadedGame
    seat: Seat[Player]

    @property
    def _running(self) -> bool:
        return bool(self.loaded.result.open_round)

    @cached_property
    def _rounds(self) -> int:
        """A game that is played to a score is taken to reach the round in which a substitute is due."""
        open_ended = self._running and self.loaded.profile.play_to is not None
        return max(self.loaded.length, self.seat.turns[-1][0] if open_ended else 1)

    @cached_property
    def played(self) -> Seat[Player]:
        return self.seat.within(self._rounds)

    @property
    def counts_for(self) -> Player:
        return self.seat.counts_for(self._rounds)

    @property
    def played_most(self) -> Player:
        return self.seat.played_most(self._rounds)

    @property
    def turns(self) -> list[Turn]:
        spells = {spell.first: self._span(spell) for spell in self.seat.spells(self._rounds)}
        return [
            Turn(player, first, spells.get(first, f"From round {first}, after the game's end"))
            for first, player in self.seat.turns
        ]

    def _span(self, spell: Spell[Player]) -> str:
        if self._running and spell.last == self._rounds and self.loaded.profile.play_to is not None:
            return f"From round {spell.first}"
        return f"Round {spell.first}" if spell.first == spell.last else f"Rounds {spell.first} to {spell.last}"

    @property
    def why(self) -> str:
        """Of the player whom it counts for unless the table chooses."""
        player = self.played_most
        most = self.seat.rounds_played(player, self._rounds)
        if sum(self.seat.rounds_played(each, self._rounds) == most for each in self.seat.players) > 1:
            return f"They are level at {counted(most, 'round')}, and {player} sat down first."
        return f"{player} has {most} of the {counted(self._rounds, 'round')}."

    @property
    def line(self) -> str:
        said = []
        for (_, leaver), (first, player) in pairwise(self.played.turns):
            if any(player == earlier for since, earlier in self.played.turns if since < first):
                said.append(f"{player} {'is' if self._running else 'was'} back from round {first}.")
            else:
                said.append(f"{player} {'plays' if self._running else 'played'} for {leaver} from round {first}.")
        if self.loaded.game.friendly or not (self._running or self.loaded.result.finished):
            return " ".join(said)
        return " ".join(
            [*said, f"The game counts for {self.counts_for}{', as the table chose' * bool(self.played.chosen)}."]
        )


def shared(loaded: LoadedGame) -> list[SharedSeat]:
    return [SharedSeat(loaded, seat) for _, seat in loaded.shared]


def if_finished(loaded: LoadedGame, rounds: int) -> list[str]:
    """For each seat that would count for someone else, if the game ended after so many rounds."""
    seats = [] if loaded.game.friendly else shared(loaded)
    return [
        f"The game would then count for {player}, not {each.counts_for}."
        for each in seats
        if (player := each.seat.counts_for(rounds)) != each.counts_for
    ]


def lines(loaded: LoadedGame) -> list[str]:
    """One for each seat that changes hands before the game's end."""
    return [each.line for each in shared(loaded) if each.played.substitutes]

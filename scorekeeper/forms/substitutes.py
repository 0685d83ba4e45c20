"""Who leaves a seat, who takes it, and from which round."""

from functools import cached_property
from typing import Any, cast

from django import forms
from django.http import QueryDict

from rules.substitutes import Seat
from scorekeeper.events import renames
from scorekeeper.forms.fields import NameField
from scorekeeper.forms.games import likely_meant
from scorekeeper.forms.stamps import read_moment, read_number
from scorekeeper.models import Player
from scorekeeper.models.keys import name_key
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.substitutes import Newcomer, Seen


def seen_in(sent: QueryDict) -> Seen:
    return Seen(sent.get("seat", ""), read_number(sent.get("revision")), read_moment(sent.get("named_at")))


class SubstituteForm(forms.Form):
    seat = forms.ChoiceField(
        label="Who is leaving?",
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose the player who is leaving."),
    )
    name = NameField(label="Who takes the seat?", error_messages={"required": "Type the substitute's name."})
    from_round = forms.TypedChoiceField(
        widget=forms.RadioSelect,
        label="From which round?",
        coerce=int,
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose one of this game's rounds."),
    )
    counts_for = forms.CharField(required=False)

    def __init__(self, loaded: LoadedGame, *, saving: bool = False, **options: Any) -> None:
        """A save may be a double tap, so then the substitute may have the seat already."""
        super().__init__(**options)
        self.saving = saving
        self.loaded, self.club = loaded, loaded.game.club
        self.seats = {seat.starter.id: seat for side in loaded.seats for seat in side}
        self.known = {player.key: player for player in self.club.players.order_by("key")}
        self.rounds = loaded.substitute_rounds
        self.fields["seat"].choices = [(key, key) for key in self.seats]  # type: ignore[attr-defined]
        self.fields["from_round"].choices = [(each, f"Round {each}") for each in self.rounds]  # type: ignore[attr-defined]
        # A round that some have counted has been played.
        coming = (loaded.result.open_round or loaded.length) + loaded.result.half_counted
        self.fields["from_round"].initial = min(self.rounds, key=lambda each: abs(each - coming), default=None)

    def teams(self) -> list[list[tuple[str, Player]]]:
        """Each seat's value, with who has it now."""
        sides = zip(self.loaded.players, self.loaded.players_now, strict=True)
        return [[(starter.id, now) for starter, now in zip(*side, strict=True)] for side in sides]

    def others(self) -> list[Player]:
        """Those who might sit in."""
        seated = {player for side in self.loaded.players_now for player in side}
        return [player for player in self.known.values() if not (player.retired or player in seated)]

    def clean(self) -> None:
        if self.errors:
            return
        player, round_number = self.player, self.cleaned_data["from_round"]
        if player in self._elsewhere:
            self.add_error("name", f"{player} has another seat in this game. For two of one name, add an initial.")
        elif player == self.leaver and not self.saving:
            self.add_error("name", f"{player} already has this seat in round {round_number}.")

    @property
    def _seat(self) -> Seat[Player]:
        return self.seats[self.cleaned_data["seat"]]

    @property
    def _elsewhere(self) -> list[Player]:
        return [player for seat in self.seats.values() if seat is not self._seat for player in seat.players]

    @property
    def leaver(self) -> Player:
        return self._seat.in_round(self.cleaned_data["from_round"])

    @cached_property
    def player(self) -> Player:
        """Not saved, for someone who is new to the club."""
        name = renames.Renames(self.club, seen_in(cast(QueryDict, self.data)).named_at).today(self.cleaned_data["name"])
        return self.known.get(name_key(name)) or Player(name=name)

    @property
    def is_new(self) -> bool:
        return name_key(self.player.name) not in self.known

    @cached_property
    def maybe_meant(self) -> Player | None:
        """A player whose name is nearly the new one."""
        free = self.known.keys() - {player.key for player in (*self._elsewhere, self.leaver)}
        near = self.is_new and likely_meant(name_key(self.player.name), free)
        return self.known[near] if near else None

    @property
    def chosen(self) -> str:
        """Whom the game is to count for: as just sent, or else as the table chose before."""
        return str(self.cleaned_data["counts_for"] if self.saving else self.as_it_would_be().chosen or "")

    def as_it_would_be(self) -> Seat[Player]:
        return self._seat.taken_by(self.player, self.cleaned_data["from_round"])

    def newcomer(self) -> Newcomer:
        data = self.cleaned_data
        return Newcomer(data["name"], data["from_round"], data["counts_for"])

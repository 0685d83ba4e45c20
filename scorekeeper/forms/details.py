"""Game options: a game's seats, names, dealer, date and note, after it has started."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms

from rules import seating
from rules.game import Side
from rules.words import number
from scorekeeper.events.games import Setup
from scorekeeper.forms.fields import NameField
from scorekeeper.forms.games import SeatsForm, seat_name
from scorekeeper.models.keys import name_key
from scorekeeper.queries import games
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.games import Details


def _digest(values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:12]


def _keys(sides: Sequence[Side]) -> list[list[str]]:
    return [list(map(name_key, side.players)) for side in sides]


class DetailsForm(SeatsForm):
    """Scores, drafts and waiting counts all go by a side's position, so a team keeps its own, wherever it is typed."""

    first_dealer = forms.TypedChoiceField(label="Who dealt first", coerce=int)

    def __init__(self, loaded: LoadedGame, *, scores_typed: bool = False, **options: Any) -> None:
        """`scores_typed` says that the person has scores on another page that are not saved yet."""
        self.loaded, self.scores_typed, self.had = loaded, scores_typed, loaded.scorecard.sides
        initial: dict[str, object] = dict(Setup.of(loaded))
        for at, side in enumerate(self.had):
            initial |= {seat_name(at, seat): name for seat, name in enumerate(side.players)}
            initial[f"team-{at + 1}"] = side.name
        super().__init__(loaded.game.club, [len(side) for side in loaded.players], initial=initial, **options)
        dealers = enumerate(map(str, seating.around_the_table(loaded.players)))
        self.fields["first_dealer"].choices = list(dealers)  # type: ignore[attr-defined]
        for at, size in enumerate(self.sizes):
            if size > 1:
                self.fields[f"team-{at + 1}"] = NameField(label=f"A name for team {at + 1}", required=False)
        self.drawn: str = self.data.get("drawn", "") if self.is_bound else self._digest_of(initial)
        self.edited = self.is_bound and self._digest_of(self.data) != self.drawn
        """Against the page as it was drawn, which another phone may have overtaken."""
        self.put_back = False
        """Whether a team was typed in another's place."""

    def _digest_of(self, values: Mapping[str, object]) -> str:
        texts = (values.get(name) for name in self.fields if name != "named_at")
        return _digest(["" if text is None else str(text) for text in texts])

    def team_names(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("team-")]

    def questions(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("scores-")]

    def clean(self) -> None:
        super().clean()
        if self.errors or (places := self._places()) is None:
            return
        sides = {}
        for at, (side, place) in enumerate(zip(self.sides, places, strict=True)):
            # A name box that was left alone still means the team that it was drawn for.
            sides[place] = Side(side.players, self.had[place].name if side.name == self.had[at].name else side.name)
        self.put_back = places != sorted(places)
        self.sides = tuple(sides[place] for place in range(len(sides)))
        self._ask_about_team_names(places)

    def _places(self) -> list[int] | None:
        """The position of each team as typed. None while the person has yet to say."""
        found = seating.places(_keys(self.had), _keys(self.sides))
        unsure = [at for at, place in enumerate(found) if place is None]
        free = [place for place in range(len(found)) if place not in found]
        ask = bool(unsure) and (self.scores_typed or games.has_scores(self.loaded))
        # The last team takes what is left, so two teams get one question.
        answers = {at: self._ask_whose_scores(at, free) for at in unsure[:-1] or unsure} if ask else {}
        if None in answers.values():
            return None
        for at in unsure:
            fitting = [place for place in free if self.sizes[place] == self.sizes[at]]
            place = answers.get(at, at if at in fitting else fitting[0])
            if place not in fitting:
                self.add_error(f"scores-{at + 1}", "Another team has those scores. Give each team its own.")
                return None
            found[at] = place
            free.remove(place)
        return [place for place in found if place is not None]

    def _ask_whose_scores(self, at: int, free: list[int]) -> int | None:
        # An answer holds only for the teams that it was given for.
        teams = _digest(_keys(self.sides))
        answers = {f"{place}-{teams}": place for place in free if self.sizes[place] == self.sizes[at]}
        self.fields[name := f"scores-{at + 1}"] = forms.ChoiceField(
            label=f"Whose scores go to {' & '.join(self.sides[at].players)}?",
            choices=[(answer, self._scores_of(place)) for answer, place in answers.items()],
            widget=forms.RadioSelect,
        )
        if (place := answers.get(self.data.get(name, ""))) is None:
            self.add_error(name, "Partners have changed, and the game has scores. Choose one, and go on.")
        return place

    def _scores_of(self, place: int) -> str:
        name, total = self.loaded.names[place], self.loaded.result.totals[place]
        return f"Those of {name}: {number(total)} so far" if self.loaded.tallies else f"Those of {name}"

    def _ask_about_team_names(self, places: list[int]) -> None:
        called = [name_key(str(side)) for side in self.sides]
        for at, place in enumerate(places):
            name = self.sides[place].name
            if name and name != self.had[place].name and called.count(called[place]) > 1:
                question = f"Another team is called {name} too. Change one, or leave it and go on."
                self.ask_once(f"team-{at + 1}", f"team {name}", question)

    @property
    def changes_a_seat(self) -> bool:
        return _keys(self.sides) != _keys(self.had)

    def details(self) -> Details:
        data = self.cleaned_data
        # The page lists the dealers as they sat when it was drawn.
        dealer = seating.same_dealer(_keys(self.had), _keys(self.sides), data["first_dealer"])
        return Details(self.sides, data["date"], dealer, data["season"], data["named_at"], data["note"])

"""Who sits at a table, and when."""

import re
from collections.abc import Collection
from copy import copy
from difflib import get_close_matches
from itertools import islice
from typing import Any, cast

from django import forms
from django.http import QueryDict
from django.utils import timezone

from rules import limits
from rules.game import Side
from scorekeeper.events import renames
from scorekeeper.events.games import FRIENDLY
from scorekeeper.events.renames import Renames
from scorekeeper.forms.fields import DayField, GameNoteField, NameField
from scorekeeper.forms.stamps import read_moment
from scorekeeper.models import Club
from scorekeeper.models.keys import name_key
from scorekeeper.queries import games, loading, profiles, seasons
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.games import Details

USUAL = "2-2"
OTHER = "other"
SHAPES = {
    USUAL: "2 teams of 2",
    "3-3": "2 teams of 3",
    "4-4": "2 teams of 4",
    "2-2-2": "3 teams of 2",
    "2-2-2-2": "4 teams of 2",
    "1-2": "1 against 2",
    "2-3": "2 against 3",
    **{"-".join("1" * people): f"{people} people, each alone" for people in range(2, limits.SIDES + 1)},
    OTHER: "Any other teams",
}


def seat_name(side: int, seat: int) -> str:
    return f"seat-{side + 1}-{seat + 1}"


def sizes_of(shape: str) -> list[int]:
    if shape == OTHER:
        return [limits.PLAYERS_IN_A_SIDE] * limits.SIDES
    return [int(size) for size in (shape if shape in SHAPES else USUAL).split("-")]


def shape_of(loaded: LoadedGame | None) -> str:
    shape = "-".join(str(len(side)) for side in loaded.players) if loaded else USUAL
    return shape if shape in SHAPES else USUAL


def likely_meant(key: str, known: Collection[str]) -> str | None:
    """In a short name, two letters the wrong way round are too much of it to count as close."""
    jumbled = (each for each in sorted(known) if sorted(each) == sorted(key))
    return next(iter(get_close_matches(key, known, cutoff=0.75)), None) or next(jumbled, None)


class SeatsForm(forms.Form):
    use_required_attribute = False

    date = DayField(help_text="Leave it empty if nobody knows. With no date it is in no season, unless you pick one.")
    season = forms.ChoiceField(label="Counts in", required=False)
    note = GameNoteField(required=False, help_text=f"For the scoreboard. Up to {limits.GAME_NOTE} characters.")
    named_at = forms.DateTimeField(required=False, widget=forms.HiddenInput)
    """What the names on the page date from, since another phone may rename or merge a player while it is open."""

    def __init__(self, club: Club, sizes: list[int], *, every_seat: bool = True, **options: Any) -> None:
        super().__init__(**options)
        self.club, self.sizes, self.every_seat = club, sizes, every_seat
        self.sides: tuple[Side, ...] = ()
        self.asked: list[str] = []
        """The page sends these back, so that each question is put only once."""
        self.fields["named_at"].initial = lambda: renames.latest(club).isoformat()
        named = [
            (season.id, f"{season} (closed)" if season.closed else season.name) for season in seasons.of_club(club)
        ]
        by_date = ("", "Season, by date" if named else "The standings")
        self.fields["season"].choices = [by_date, (FRIENDLY, "Nothing: a friendly"), *named]  # type: ignore[attr-defined]
        for side, size in enumerate(sizes):
            for seat in range(size):
                label = f"Player {side + 1}" if self.alone else f"Team {side + 1}, player {seat + 1}"
                self.fields[seat_name(side, seat)] = NameField(label=label, required=False)

    @property
    def alone(self) -> bool:
        return max(self.sizes) == 1

    def teams(self) -> list[list[forms.BoundField]]:
        return [[self[seat_name(side, seat)] for seat in range(size)] for side, size in enumerate(self.sizes)]

    def full_clean(self) -> None:
        unsure = self._bring_names_up_to_date() if self.is_bound else {}
        super().full_clean()
        for field, question in unsure.items():
            self.add_error(field, question)

    def _bring_names_up_to_date(self) -> dict[str, str]:
        """So that the form shows today's names if it is drawn again. Returns a question for each that may mean two."""
        since = Renames(self.club, read_moment(self.data.get("named_at")))
        self.data = data = copy(cast(dict[str, str], self.data))
        data["named_at"], unsure = renames.latest(self.club).isoformat(), {}
        for field in (field.name for team in self.teams() for field in team):
            typed = data.get(field, "").strip()
            if name_key(today := since.today(typed)) == name_key(typed):
                continue
            if since.is_taken(typed) and self.initial.get(field) != today:
                unsure[field] = (
                    f"{typed} is now called {today}, and someone else is {typed}. Check this seat, and go on."
                )
            else:
                data[field] = today
        return unsure

    def clean_date(self) -> Any:
        day = self.cleaned_data["date"]
        if day and day > self.club.today():
            raise forms.ValidationError("That date is after today. Check the year.")
        return day

    def clean(self) -> None:
        seated: set[str] = set()
        sides = []
        for side, size in enumerate(self.sizes):
            fields = [field for seat in range(size) if (field := seat_name(side, seat)) in self.cleaned_data]
            names = [self.cleaned_data[field] for field in fields]
            for field, name in zip(fields, names, strict=True):
                if not name and self.every_seat:
                    self.add_error(field, "This seat is empty. Add a name, or choose fewer players.")
                elif name and name_key(name) in seated:
                    self.add_error(field, f"{name} already has a seat. For two of one name, add an initial.")
                seated.add(name_key(name))
            if any(names):
                sides.append(Side(tuple(filter(None, names)), self.cleaned_data.get(f"team-{side + 1}", "")))
        if len(sides) < 2 and not self.errors:
            self.add_error(None, "A game needs at least two teams. Put a name in another team.")
        self.sides = tuple(sides)
        self._ask_about_near_names()

    def ask_once(self, field: str | None, about: str, question: str) -> None:
        self.asked.append(about)
        if about not in self.data.getlist("asked"):  # type: ignore[attr-defined]
            self.add_error(field, question)

    def _ask_about_near_names(self) -> None:
        known = dict(self.club.players.values_list("key", "name"))
        typed = {field.name: self.cleaned_data.get(field.name, "") for team in self.teams() for field in team}
        absent = known.keys() - set(map(name_key, typed.values()))
        for field, name in typed.items():
            if name and name_key(name) not in known and (near := likely_meant(name_key(name), absent)):
                said = [f"Did you mean {known[near]}?", f"If {name} is someone new, leave it and go on."]
                if self.initial.get(field) == known[near]:
                    said.append(f"If {known[near]} is misspelt, rename them under Club, then Players.")
                self.ask_once(field, name, " ".join(said))


class NewGameForm(SeatsForm):
    shape = forms.ChoiceField(label="Table", choices=list(SHAPES.items()))
    house_rules = forms.ChoiceField(label="House rules")

    def __init__(self, club: Club, shape: str, **options: Any) -> None:
        super().__init__(club, sizes_of(shape), every_seat=shape != OTHER, **options)
        self.shape_drawn = self.fields["shape"].initial = shape
        self.fields["house_rules"].choices = profiles.choices(club)  # type: ignore[attr-defined]

    def name_a_season_closed_today(self) -> None:
        """A game from paper would fall in it, though one at the table would not."""
        if closed := seasons.closed_before(self.club, self.club.today(), timezone.now()):
            first = seasons.on(seasons.of_club(self.club), closed.ends)
            self.fields["season"].help_text = (
                f"By date, a game of today counts in {first}, which ended today. "
                "If it was played since, pick its season."
            )

    def ask_if_playing(self) -> LoadedGame | None:
        """Another phone may have started these very players, and counted, while this page was open."""
        people = {name_key(name) for side in self.sides for name in side.players}
        for each in loading.load_all(games.in_play(self.club)):
            if each.tallies and {player.key for side in each.players_now for player in side} == people:
                question = "These players already have a game with scores. Go to it, or start a second one anyway."
                self.ask_once(None, each.game.id, question)
                return each
        return None

    def details(self, from_paper: bool) -> Details:
        data = self.cleaned_data
        day = data["date"] if from_paper else self.club.today()
        return Details(self.sides, day, season=data["season"], named_at=data["named_at"], note=data["note"])

    @classmethod
    def following(cls, loaded: LoadedGame) -> "NewGameForm":
        """For the next game in a pile of paper. Partners change from game to game, so only lone players are kept."""
        game = loaded.game
        initial = {"date": game.date, "house_rules": profiles.set_of(game).id}
        if not loaded.has_partners:
            initial |= {seat_name(side, 0): players[0].name for side, players in enumerate(loaded.players_now)}
        return cls(game.club, shape_of(loaded), initial=initial)

    @classmethod
    def reshaped(cls, club: Club, sent: QueryDict) -> "NewGameForm":
        """The form for another table, with the names so far moved into its seats."""
        names = [str(sent[field]) for field in sent if re.fullmatch(r"seat-\d-\d", field) and str(sent[field]).strip()]
        shape = sent.get("shape", USUAL)
        too_small = len(names) > sum(sizes_of(shape))
        if too_small:
            shape = sent.get("shape_drawn", USUAL)
        initial = sent.dict() | {"shape": shape}
        if not too_small and shape != OTHER:
            seats = [seat_name(side, seat) for side, size in enumerate(sizes_of(shape)) for seat in range(size)]
            initial |= dict.fromkeys(seats, "") | dict(zip(seats, islice(names, len(seats)), strict=False))
        form = cls(club, shape, initial=initial)
        if too_small:
            form.fields["shape"].help_text = f"That table has too few seats for {len(names)}. Clear a name first."
        return form

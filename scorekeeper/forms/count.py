"""One team's count for a round. Its lines come from the game's profile."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from django import forms
from django.core.exceptions import ValidationError

from rules import cards, limits
from rules.profile import Profile
from rules.scoring import Price, card_points, prices
from rules.tally import Adjustment, Cards, Tally
from rules.words import number
from scorekeeper.forms.fields import MINUS, PLUS, NoteField, NumberField, Text, in_range, terms, with_sign

T = TypeVar("T")

MORE = "more"
MOST_BY_ONE_TAP = 5
PILES = {"melded": "Cards laid, books too", "left": "Cards left, not threes"}
_STEPPED = ("red_caught", "black_caught")
_PRESELECTED = {"total_sign": PLUS, "adjustment_sign": MINUS}


def field_name(price: Price) -> str:
    return price.key if price.part == price.key else f"{price.part}-{price.key}"


def as_typed(profile: Profile, tally: Tally, *, saved: bool = True) -> dict[str, str]:
    """What a person would have typed to make this tally."""
    typed = {"went_out": "on"} if tally.went_out else {}
    if tally.total is not None:
        sign = MINUS if tally.total < 0 else PLUS
        return typed | {"just_total": "on", "total": str(abs(tally.total)), "total_sign": sign}
    for price in prices(profile):
        name, count = field_name(price), price.count(tally)
        if count > MOST_BY_ONE_TAP and name not in _STEPPED:
            typed |= {name: MORE, f"{MORE}-{name}": str(count)}
        elif count:
            typed[name] = str(count)
    for name, held in (("melded", tally.melded), ("left", tally.left)):
        if saved:
            typed[name] = str(card_points(profile, held))
        for group in cards.groups(profile.cards) if isinstance(held, dict) else ():
            if isinstance(held, dict) and (count := sum(held.get(rank, 0) for rank in group.ranks)):
                typed[f"{name}-{group.rank}"] = str(count)
    if adjustment := tally.adjustment:
        sign = PLUS if adjustment.points > 0 else MINUS
        typed |= {"adjustment": str(abs(adjustment.points)), "adjustment_sign": sign, "reason": adjustment.reason}
    return typed


def digest(typed: Mapping[str, str]) -> str:
    """Tells whether anything was typed since a form was drawn."""

    def untouched(name: str) -> tuple[str, ...]:
        return ("",) if name in (*PILES, "total") else ("", "0", _PRESELECTED.get(name, ""))

    changed = sorted((name, text) for name, text in typed.items() if text not in untouched(name))
    return hashlib.sha256(repr(changed).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class CountLine:
    price: Price
    field: forms.BoundField
    more: forms.BoundField | None = None
    choices: tuple[str, ...] = ()
    open_ended: bool = True

    @property
    def look(self) -> str:
        return self.price.key if self.price.part != "extras" else "extra"


@dataclass(frozen=True)
class Pile:
    field: forms.BoundField
    rows: list[tuple[cards.Group, forms.BoundField]]

    @property
    def has_errors(self) -> bool:
        return any(row.errors for _, row in self.rows)


class CountForm(forms.Form):
    """Bound, it is checked. Unbound, it only shows what was typed."""

    went_out = forms.BooleanField(required=False)
    just_total = forms.BooleanField(required=False)
    total = Text()
    total_sign = Text(initial=PLUS)
    adjustment = Text()
    adjustment_sign = Text(initial=MINUS)
    reason = NoteField(required=False)

    def __init__(self, profile: Profile, players: int = 1, **options: Any) -> None:
        super().__init__(**options)
        self.profile, self.players = profile, players
        self.tally: Tally | None = None
        self.left_blank = False
        for name in map(field_name, prices(profile)):
            self.fields[name] = Text(initial="0")
            if name not in _STEPPED:
                self.fields[f"{MORE}-{name}"] = Text()
        for name, label in PILES.items():
            self.fields[name] = Text(label=label)
            for group in cards.groups(profile.cards):
                self.fields[f"{name}-{group.rank}"] = Text()

    def tapped(self) -> list[CountLine]:
        """The counts that take one tap."""
        most = {extra.key: extra.most(self.players) for extra in self.profile.extras}
        lines = []
        for price in prices(self.profile):
            if (name := field_name(price)) not in _STEPPED:
                top = most[price.key] if price.part == "extras" else limits.COUNT
                if (value := str(self[name].value())) not in map(str, range(top + 1)) and value != "None":
                    top = limits.COUNT
                choices = tuple(map(str, range(min(top, MOST_BY_ONE_TAP) + 1)))
                lines.append(CountLine(price, self[name], self[f"{MORE}-{name}"], choices, top > MOST_BY_ONE_TAP))
        return lines

    def stepped(self) -> list[CountLine]:
        """A three that costs nothing has no line, unless it was counted under earlier rules."""
        lines = [CountLine(price, self[price.key]) for price in prices(self.profile) if price.part in _STEPPED]
        return [line for line in lines if line.price.each or line.field.value() not in (None, "", "0")]

    def piles(self) -> list[Pile]:
        groups = cards.groups(self.profile.cards)
        return [Pile(self[name], [(group, self[f"{name}-{group.rank}"]) for group in groups]) for name in PILES]

    def milestones(self) -> list[dict[str, object]]:
        names = {price.key: self.add_prefix(field_name(price)) for price in prices(self.profile)}
        return [
            {"rule": each, "fields": " ".join(names[key] for key in each.count)} for each in self.profile.milestones
        ]

    def clean(self) -> None:
        if self.errors:
            return
        values = {"total": self._total()} if self.cleaned_data["just_total"] else self._counts()
        if not self.errors:
            self.tally = Tally.model_validate(values | {"went_out": self.cleaned_data["went_out"]})

    def _read(self, name: str, reader: Callable[[str], T]) -> T | None:
        """None if the field is blank or refused."""
        text = self.cleaned_data.get(name)
        try:
            return reader(text) if text else None
        except ValidationError as error:
            self.add_error(name, error)
            return None

    def _signed(self, name: str) -> int | None:
        sign = self.cleaned_data[f"{name}_sign"]
        return self._read(name, lambda text: in_range(with_sign(text, sign), -limits.TOTAL, limits.TOTAL))

    def _total(self) -> int | None:
        if not self.cleaned_data["total"]:
            self.add_error("total", "Enter this round's total, or 0.")
        return self._signed("total")

    def _counts(self) -> dict[str, Any]:
        values: dict[str, Any] = {"books": {}, "extras": {}}
        for price in prices(self.profile):
            count = self._count(field_name(price))
            if price.part == price.key:
                values[price.part] = count
            else:
                values[price.part][price.key] = count
        laid, left = self._pile("melded", _laid), self._pile("left", _left)
        self.left_blank = left is None
        if laid is None and left is None and not self.errors:
            # Or a second tap on Save would give the next team a round of 0.
            self.add_error("melded", "Enter the points of the cards laid, or 0 if you never opened.")
        points, reason = self._signed("adjustment"), self.cleaned_data["reason"]
        if reason and points is None and not self.has_error("adjustment"):
            self.add_error("adjustment", "Enter the points for this adjustment, or clear its reason.")
        adjustment = Adjustment(points=points or 0, reason=reason) if points or reason else None
        return values | {"melded": laid or 0, "left": left or 0, "adjustment": adjustment}

    def _count(self, name: str) -> int:
        if self.cleaned_data[name] == MORE and name not in _STEPPED:
            name = f"{MORE}-{name}"
            if not self.cleaned_data[name]:
                self.add_error(name, "How many? Enter the number.")
        return self._read(name, NumberField().clean) or 0

    def _pile(self, name: str, reader: Callable[[str], int]) -> Cards | None:
        """Counts by rank are kept where there are some, so the round can be scored again under other card values."""
        typed = self._read(name, reader)
        rows = {group.rank: f"{name}-{group.rank}" for group in cards.groups(self.profile.cards)}
        counted = {rank: count for rank, row in rows.items() if (count := self._read(row, NumberField().clean))}
        if not counted:
            return typed
        points = card_points(self.profile, counted)
        if typed is not None and typed != points:
            if terms(self.cleaned_data[name])[-1] == points:
                # Some cards were typed as points and the rest added up, so only the points are known.
                return typed
            self.add_error(name, f"The cards you added up make {number(points)}, not {number(typed)}. Clear one.")
        elif points > limits.CARD_POINTS:
            self.add_error(name, f"These cards make {number(points)}, and the most is {number(limits.CARD_POINTS)}.")
        return counted


def _laid(text: str) -> int:
    return in_range(sum(terms(text)), 0, limits.CARD_POINTS)


def _left(text: str) -> int:
    """Cards left are taken off whatever their sign."""
    parts = terms(text)
    if parts[0] < 0 < max(parts):
        raise ValidationError("Leave the minus sign out. Cards left are always taken off.")
    return in_range(abs(sum(parts)), 0, limits.CARD_POINTS)

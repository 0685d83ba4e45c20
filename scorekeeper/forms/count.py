"""One team's count for a round. Its lines come from the game's profile."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from django import forms
from django.core.exceptions import ValidationError

from rules import limits
from rules.profile import Profile
from rules.scoring import Price, card_points, in_points, prices
from rules.tally import Adjustment, Cards, Tally
from scorekeeper.forms import added_up
from scorekeeper.forms.fields import MINUS, PLUS, NoteField, NumberField, Text, in_range, terms, with_sign
from scorekeeper.forms.melds import hand_of, read_hand, read_melds, write_melds

T = TypeVar("T")

MORE = "more"
MOST_BY_ONE_TAP = 5
BY_MELDS, BY_POINTS = "melds", "points"
_CARD_POINTS = {"melded": "Cards laid, books too", "left": "Cards left, not threes"}
_VIEW = ("way", "left_way", "copied")
"""Which boxes are showing, and which were filled from taps. Changing these alone is not typing."""
_TAPPED = ("melds", "hand")
_STEPPED = ("red_caught", "black_caught")
_PRESELECTED = {"total_sign": PLUS, "adjustment_sign": MINUS}


def field_name(price: Price) -> str:
    return f"{price.part}-{price.key}" if price.is_by_key else price.part


def as_typed(profile: Profile, tally: Tally, *, saved: bool = True) -> dict[str, str]:
    """What a person would have typed to make this tally."""
    typed = {"went_out": "on"} if tally.went_out else {}
    if tally.total is not None:
        sign = MINUS if tally.total < 0 else PLUS
        return typed | {"just_total": "on", "total": str(abs(tally.total)), "total_sign": sign}
    if tally.melds is not None:
        hand = hand_of(tally)
        typed |= {"way": BY_MELDS, "melds": write_melds(tally.melds), "other_cards": str(tally.other_cards)}
        typed |= {"left_way": "typed", "copied": "table"} if hand is None else {"copied": "table left"}
        typed["hand"] = " ".join(hand or ())
        tally = in_points(profile, tally)
    for price in prices(profile):
        name, count = field_name(price), price.count(tally)
        if count > MOST_BY_ONE_TAP and name not in _STEPPED:
            typed |= {name: MORE, f"{MORE}-{name}": str(count)}
        elif count:
            typed[name] = str(count)
    if saved:
        typed |= {name: str(card_points(profile, getattr(tally, name))) for name in _CARD_POINTS}
    if adjustment := tally.adjustment:
        sign = PLUS if adjustment.points > 0 else MINUS
        typed |= {"adjustment": str(abs(adjustment.points)), "adjustment_sign": sign, "reason": adjustment.reason}
    return typed


def digest(typed: Mapping[str, str]) -> str:
    """Tells whether anything was typed since a form was drawn."""

    def untouched(name: str) -> tuple[str, ...]:
        return ("",) if name in (*_CARD_POINTS, "total") else ("", "0", _PRESELECTED.get(name, ""))

    changed = sorted((name, text) for name, text in typed.items() if name not in _VIEW and text not in untouched(name))
    return hashlib.sha256(repr(changed).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class CountLine:
    price: Price
    field: forms.BoundField
    more: forms.BoundField | None = None
    choices: tuple[str, ...] = ()
    open_ended: bool = True
    from_melds: bool = False
    """Melds give this count, so its line is for counting by points alone."""


class CountForm(forms.Form):
    """Bound, it is checked. Unbound, it only shows what was typed.

    It holds both ways of counting, and reads only the one that `way` says is on the screen.
    """

    way = Text()
    left_way = Text()
    copied = Text()
    melds = Text(max_length=None)
    hand = Text(max_length=None)
    other_cards = Text(label="Cards in other books")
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
        self.laid_blank = self.left_blank = False
        for name in map(field_name, prices(profile)):
            self.fields[name] = Text(initial="0")
            if name not in _STEPPED:
                self.fields[f"{MORE}-{name}"] = Text()
        for name, label in _CARD_POINTS.items():
            self.fields[name] = Text(label=label)

    @property
    def by_melds(self) -> bool:
        return bool(self["way"].value() == BY_MELDS)

    @cached_property
    def _other_books(self) -> set[str]:
        return {book.key for book in self.profile.books if book.of == "other"}

    def _from_melds(self, price: Price) -> bool:
        return price.part == "books" and price.key not in self._other_books

    @property
    def has_other_cards(self) -> bool:
        """Some may be left from rules that had such books."""
        return bool(self._other_books) or self["other_cards"].value() not in (None, "", "0")

    def unseen(self) -> list[forms.BoundField]:
        """What the scripts write. They set `way` too, which without them stays empty."""
        return [self[name] for name in (*_VIEW, *_TAPPED) if name != "way"]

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
                more, open_ended = self[f"{MORE}-{name}"], top > MOST_BY_ONE_TAP
                lines.append(CountLine(price, self[name], more, choices, open_ended, self._from_melds(price)))
        return lines

    def stepped(self) -> list[CountLine]:
        """A three that costs nothing has no line, unless it was counted under earlier rules."""
        lines = [CountLine(price, self[price.key]) for price in prices(self.profile) if price.part in _STEPPED]
        return [line for line in lines if line.price.each or line.field.value() not in (None, "", "0")]

    def card_points(self) -> list[forms.BoundField]:
        return [self[name] for name in _CARD_POINTS]

    def clean(self) -> None:
        if self.errors:
            return
        just_total = self.cleaned_data["just_total"] and not self.by_melds
        values = {"total": self._total()} if just_total else self._counts()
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
            self.add_error("total", "Enter the total, or 0.")
        return self._signed("total")

    def _counts(self) -> dict[str, Any]:
        values: dict[str, Any] = {"books": {}, "extras": {}}
        taps_hand = self.by_melds and not self.cleaned_data["left_way"]
        for price in prices(self.profile):
            if (self.by_melds and self._from_melds(price)) or (taps_hand and price.part in _STEPPED):
                continue
            count = self._count(field_name(price))
            if price.is_by_key:
                values[price.part][price.key] = count
            else:
                values[price.part] = count
        values |= self._melds(values["books"]) if self.by_melds else self._cards("melded", _laid)
        values |= (self._read("hand", read_hand) or {}) if taps_hand else self._cards("left", _left)
        self.laid_blank, self.left_blank = not (values.get("melds") or "melded" in values), "left" not in values
        if self.laid_blank and self.left_blank and not (self.errors or self.by_melds):
            # Or a second tap on Save would give the next team a round of 0.
            self.add_error("melded", "Enter the points of the cards laid, or 0 if you never opened.")
        points, reason = self._signed("adjustment"), self.cleaned_data["reason"]
        if reason and points is None and not self.has_error("adjustment"):
            self.add_error("adjustment", "Enter the points for this adjustment, or clear its reason.")
        adjustment = Adjustment(points=points or 0, reason=reason) if points or reason else None
        return values | {"adjustment": adjustment}

    def _melds(self, other_books: dict[str, int]) -> dict[str, Any]:
        if any(other_books.values()) and self.cleaned_data["other_cards"] == "":
            self.add_error("other_cards", "Enter the points of the cards in those books, or 0.")
        return {"melds": self._read("melds", read_melds) or (), "other_cards": self._read("other_cards", _laid) or 0}

    def _count(self, name: str) -> int:
        if self.cleaned_data[name] == MORE and name not in _STEPPED:
            name = f"{MORE}-{name}"
            if not self.cleaned_data[name]:
                self.add_error(name, "How many? Enter the number.")
        return self._read(name, NumberField().clean) or 0

    def _cards(self, name: str, reader: Callable[[str], int]) -> dict[str, Cards]:
        """Empty if the box is blank or refused."""
        text, box = self.cleaned_data[name], self.add_prefix(name)
        held: Cards | None = (typed := self._read(name, reader))
        try:
            if counted := added_up.rows(self.profile, self.data, box):
                # The page has no such rows, so if it comes back with a question their points must be in the box.
                self.data = {**self.data, box: text or str(card_points(self.profile, counted))}
                held = added_up.with_box(self.profile, counted, text, typed)
        except ValidationError as error:
            self.add_error(name, error)
        return {} if held is None else {name: held}


def _laid(text: str) -> int:
    return in_range(sum(terms(text)), 0, limits.CARD_POINTS)


def _left(text: str) -> int:
    """Cards left are taken off whatever their sign."""
    parts = terms(text)
    if parts[0] < 0 < max(parts):
        raise ValidationError("Leave the minus sign out. Cards left are always taken off.")
    return in_range(abs(sum(parts)), 0, limits.CARD_POINTS)

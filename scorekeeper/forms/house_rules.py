"""A profile as the editor's typed text, and back. A field is named by its place in the profile file."""

import re
import secrets
from collections.abc import Iterator, Mapping
from typing import Any

from django.core.exceptions import ValidationError

from rules import cards, limits
from rules.presets import PRESETS, read_profile
from rules.profile import RED_LAID, Book, Extra, Profile
from rules.reading import Fault, Unreadable
from scorekeeper.forms.fields import MINUS, PLUS, in_range, terms, with_sign

NOT_PLAYED = "none"
EACH_CARD = "each"
LOW_CARDS = {top: dict.fromkeys(cards.NATURALS[:-1], 10) | dict.fromkeys("456789"[: int(top) - 3], 5) for top in "789"}
"""The usual values of 4 to K, by the highest card that is worth 5."""

MOST_ROWS = dict.fromkeys(["rounds", "opening_by_score"], limits.ROUNDS)
MOST_ROWS |= dict.fromkeys(["books", "extras", "milestones", "deal.piles"], limits.KINDS)
READY_MADE: dict[str, Mapping[str, Book | Extra]] = {
    "books": {book.key: book for book in PRESETS["hand-knee-foot"].books}
    | {b.key: b for b in PRESETS["classic"].books},
    "extras": {extra.key: extra for extra in PRESETS["kitchen-table"].extras},
}
"""Kinds that many tables play. Adding one gives its usual key, so a game can move between tables' rules."""

_USUAL_TARGET = PRESETS["ten-thousand"]
_SIGNED = ("points", "going_out", "red_laid", "from")


def _flat(name: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flat(f"{name}.{key}".lstrip("."), each)
    elif isinstance(value, bool) or value is None:
        yield name, "on" if value else ""
    elif isinstance(value, int):
        yield name, str(abs(value))
        if name.rpartition(".")[2] in _SIGNED and "to_go_out." not in name:
            yield f"{name}:sign", MINUS if value < 0 else PLUS
    else:
        yield name, str(value)


class RulesForm:
    def __init__(self, typed: Mapping[str, str]) -> None:
        self.typed = dict(typed)
        self.errors: dict[str, str] = {}
        """By field name. A fault of no one field is under the empty name."""

    @classmethod
    def of(cls, profile: Profile) -> "RulesForm":
        data: dict[str, Any] = profile.as_json()
        none = {book.key: 0 for book in profile.books}
        usual_quota = data["to_go_out"] = none | data["to_go_out"]
        own = [each for each in data["rounds"] if "to_go_out" in each]
        # A book that is the same in every round stays empty there, so that it goes on following the usual number.
        varied = [key for key in none if any(each["to_go_out"].get(key, 0) != usual_quota[key] for each in own)]
        for each in own:
            each["to_go_out"] = {key: each["to_go_out"].get(key, 0) for key in varied or none}
            each["no_books"] = not none
        for milestone in data["milestones"]:
            milestone["count"] = dict.fromkeys(milestone["count"], True)
        decks = profile.deal.decks
        by_players = not isinstance(decks, int)
        data["deal"]["decks"] = decks if isinstance(decks, int) else decks.players_plus
        # Choices that aren't taken hold a usual value, ready for when they are.
        data["opening_by_score"] = data["opening_by_score"] or _USUAL_TARGET.as_json()["opening_by_score"]
        data["play_to"] = profile.play_to or _USUAL_TARGET.play_to
        usual = (top for top, values in LOW_CARDS.items() if values.items() <= profile.cards.items())
        typed = dict(_flat("", data)) | {
            "openings": "score" if profile.opening_by_score else "round",
            "length": "target" if profile.play_to else "rounds",
            "low_cards": next(usual, EACH_CARD),
            "decks": "fixed" if not by_players else "plus" if data["deal"]["decks"] >= 0 else "less",
        }
        if profile.threes.red_laid is None:
            typed["threes.red_laid:sign"] = NOT_PLAYED
        return cls(typed)

    def __getitem__(self, name: str) -> str:
        return self.typed.get(name, "")

    def rows(self, part: str) -> list[str]:
        """The names of a list's rows, such as "books.0"."""
        in_a_row = re.compile(rf"{re.escape(part)}\.([0-9]{{1,2}})\b")
        places = {match[1] for match in map(in_a_row.match, self.typed) if match}
        return [f"{part}.{at}" for at in range(min(len(places), MOST_ROWS[part]))]

    def keys(self, part: str) -> list[str]:
        return [self[f"{row}.key"] for row in self.rows(part)]

    def add(self, part: str, kind: str = "") -> None:
        rows = self.rows(part)
        if len(rows) == MOST_ROWS[part]:
            self.errors[""] = f"There can be at most {MOST_ROWS[part]} of those."
            return
        row = f"{part}.{len(rows)}"
        value: object = {"opening": self[f"{rows[-1]}.opening"] if rows else ""}
        if (ready := READY_MADE.get(part, {}).get(kind)) and kind not in self.keys("books") + self.keys("extras"):
            value = ready.model_dump()
        elif part in READY_MADE:
            # A fresh key, so that old counts of a removed kind are never taken for this one.
            value = {"key": f"own_{secrets.token_hex(3)}", "of": "other", "per": "any"}
        elif part == "deal.piles":
            value = ""
        elif part == "milestones":
            value = {"name": ""}
        self.typed |= dict(_flat(row, value))

    def remove(self, row: str) -> None:
        part = row.rpartition(".")[0]
        rows = self.rows(part) if part in MOST_ROWS else []
        moves = dict(zip((each for each in rows if each != row), rows, strict=False))
        typed = {}
        for name, text in self.typed.items():
            owner = next((each for each in rows if name == each or name.startswith(f"{each}.")), None)
            if owner is None:
                typed[name] = text
            elif owner in moves:
                typed[moves[owner] + name.removeprefix(owner)] = text
        self.typed = typed

    def read(self) -> Profile | None:
        """The profile, or None with `errors` filled."""
        self.errors = {}
        try:
            profile = read_profile(self._data())
        except Unreadable as unreadable:
            for fault in unreadable.faults:
                self._refuse(fault)
            return None
        return None if self.errors else profile

    def _refuse(self, fault: Fault) -> None:
        name = ".".join(map(str, fault.place)).removesuffix(".players_plus")
        cause = f"This {fault.cause}."
        if name.startswith("milestones.") and name.endswith(".count"):
            laid = RED_LAID in fault.cause
            cause = "This counts red threes laid, but your table never lays them." if laid else "Tick what it counts."
        self.errors.setdefault(name, cause)

    def _number(self, name: str, *, needed: bool = True) -> int | None:
        text = self[name].strip()
        try:
            if text:
                return with_sign(text, self[f"{name}:sign"]) if f"{name}:sign" in self.typed else sum(terms(text))
            if needed:
                self.errors[name] = "Enter a number."
        except ValidationError as error:
            self.errors[name] = error.messages[0]
        return None

    def _cost(self, name: str, most: int = limits.BONUS) -> int:
        """Typed without its minus, so its limit is told that way too."""
        try:
            return -in_range(abs(self._number(name, needed=False) or 0), 0, most)
        except ValidationError as error:
            self.errors[name] = error.messages[0]
            return 0

    def _quota(self, name: str) -> dict[str, int]:
        counts = {key: self._number(f"{name}.{key}", needed=False) for key in self.keys("books")}
        return {key: count for key, count in counts.items() if count is not None}

    def _round(self, row: str, usual: dict[str, int]) -> dict[str, object]:
        own = self._quota(f"{row}.to_go_out")
        # With no kinds of book there is no box to show an empty quota in, so a hidden field carries it.
        has_own = own or (self[f"{row}.no_books"] and not self.keys("books"))
        return {
            "opening": self._number(f"{row}.opening", needed=self["openings"] != "score") or 0,
            "to_go_out": usual | own if has_own else None,
            "going_out": self._number(f"{row}.going_out", needed=False),
        }

    def _cards(self) -> dict[str, int | None]:
        usual = LOW_CARDS.get(self["low_cards"], {})
        return {rank: usual[rank] if rank in usual else self._number(f"cards.{rank}") for rank in cards.RANKS}

    def _decks(self) -> object:
        if self["decks"] == "less":
            return {"players_plus": self._cost("deal.decks", most=1)}
        if self["decks"] == "plus":
            return {"players_plus": self._number("deal.decks", needed=False) or 0}
        return self._number("deal.decks")

    def _row(self, row: str, texts: str, numbers: str) -> dict[str, object]:
        values: dict[str, object] = {key: self[f"{row}.{key}"].strip() for key in texts.split()}
        return values | {key: self._number(f"{row}.{key}") for key in numbers.split()}

    def _data(self) -> dict[str, object]:
        quota = self._quota("to_go_out")
        countable = [*self.keys("books"), *self.keys("extras"), RED_LAID]
        bands = self.rows("opening_by_score") if self["openings"] == "score" else []
        laid = self["threes.red_laid:sign"] != NOT_PLAYED
        return {
            "name": self["name"].strip(),
            "notes": self["notes"].replace("\r\n", "\n"),
            "deal": {
                "decks": self._decks(),
                "piles": [self._number(row) for row in self.rows("deal.piles")],
                "discards_taken": self._number("deal.discards_taken", needed=False),
            },
            "rounds": [self._round(row, quota) for row in self.rows("rounds")],
            "opening_by_score": [self._row(row, "", "from opening") for row in bands],
            "books_count_to_open": bool(self["books_count_to_open"]),
            "play_to": self._number("play_to") if self["length"] == "target" else None,
            "tie": self["tie"],
            "cards": self._cards(),
            "melds": self._row("melds", "naturals books_grow", "book_size")
            | {"max_wilds": self._number("melds.max_wilds", needed=False)},
            "books": [self._row(row, "key name of", "points") for row in self.rows("books")],
            "threes": {
                "red_laid": self._number("threes.red_laid") if laid else None,
                "red_caught": self._cost("threes.red_caught"),
                "black_caught": self._cost("threes.black_caught"),
            },
            "to_go_out": quota,
            "going_out": self._number("going_out"),
            "extras": [self._row(row, "key name per", "points") for row in self.rows("extras")],
            "milestones": [
                self._row(row, "name", "at_least points")
                | {"count": [k for k in countable if self[f"{row}.count.{k}"]]}
                for row in self.rows("milestones")
            ],
        }

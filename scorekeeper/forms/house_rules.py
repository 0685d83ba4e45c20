"""A profile as the editor's typed text, and back. A field is named by its place in the profile file."""

import re
import secrets
from collections.abc import Iterator, Mapping
from typing import Any

from django.core.exceptions import ValidationError

from rules import cards, common, limits
from rules.presets import read_profile
from rules.profile import RED_LAID, Book, Profile
from rules.reading import Fault, Unreadable
from scorekeeper.forms.fields import MINUS, PLUS, in_range, terms, with_sign
from scorekeeper.models.keys import name_key

NOT_PLAYED = "none"
EACH_CARD = "each"

MOST_ROWS = dict.fromkeys(["rounds", "opening_by_score"], limits.ROUNDS)
MOST_ROWS |= dict.fromkeys(["books", "extras", "milestones", "deal.piles"], limits.KINDS)
READY_MADE: dict[str, dict[str, dict[str, Any]]] = {
    "books": {key: book.model_dump() for key, book in common.BOOKS.items()}
    | {key: {"key": key, "name": name, "of": "other"} for key, name in common.UNPRICED_BOOKS.items()},
    "extras": {key: extra.model_dump() for key, extra in common.EXTRAS.items()},
}
"""Kinds that many tables play. Adding one gives its usual key, so a game can move between tables' rules."""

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


def book_noun(name: str, count: int = 2) -> str:
    """For a name as typed, which may not yet be a valid one."""
    return Book.model_construct(name=name).noun(count)  # type: ignore[call-arg]


def _own_quotas(profile: Profile) -> list[dict[str, int]]:
    """For each round, the boxes to fill. The rest stay empty, and so go on following the usual number."""
    quotas = [each.to_go_out for each in profile.rounds]
    filled: list[dict[str, int]] = [{} for _ in quotas]
    for book in profile.books:
        usual = profile.to_go_out.get(book.key, 0)
        own = {at: quota.get(book.key, 0) for at, quota in enumerate(quotas) if quota is not None}
        # In 1, 2, 3, 4 the 2 is a step of the ladder, even where the usual number is 2 as well.
        ladder = len(set(own.values())) == len(quotas) > 2
        for at, count in own.items():
            if ladder or count != usual:
                filled[at][book.key] = count
    return filled


class RulesForm:
    def __init__(self, typed: Mapping[str, str], base: Profile | None = None) -> None:
        self.typed = dict(typed)
        self.base = base
        """What it was drawn from."""
        self.errors: dict[str, str] = {}
        """By field name. A fault of no one field is under the empty name."""

    @classmethod
    def of(cls, profile: Profile) -> "RulesForm":
        data: dict[str, Any] = profile.as_json()
        data["to_go_out"] = {book.key: 0 for book in profile.books} | data["to_go_out"]
        for each, own in zip(data["rounds"], _own_quotas(profile), strict=True):
            if "to_go_out" in each:
                each |= {"to_go_out": own, "same_quota": not own}
        for milestone in data["milestones"]:
            milestone["count"] = dict.fromkeys(milestone["count"], True)
        decks = profile.deal.decks
        by_players = not isinstance(decks, int)
        data["deal"]["decks"] = decks if isinstance(decks, int) else decks.players_plus
        # Choices that aren't taken hold a usual value, ready for when they are.
        data["opening_by_score"] = data["opening_by_score"] or [
            {"from": band.start, "opening": band.opening} for band in common.BANDS
        ]
        data["play_to"] = profile.play_to or common.PLAY_TO[0]
        usual = (top for top, values in common.LOW_CARDS.items() if values.items() <= profile.cards.items())
        typed = dict(_flat("", data)) | {
            "openings": "score" if profile.opening_by_score else "round",
            "length": "target" if profile.play_to else "rounds",
            "low_cards": next(usual, EACH_CARD),
            "decks": "fixed" if not by_players else "plus" if data["deal"]["decks"] >= 0 else "less",
        }
        if profile.threes.red_laid is None:
            typed |= {"threes.red_laid": str(common.RED_LAID), "threes.red_laid:sign": NOT_PLAYED}
        return cls(typed, profile)

    def __getitem__(self, name: str) -> str:
        return self.typed.get(name, "")

    def rows(self, part: str) -> list[str]:
        """The names of a list's rows, such as "books.0"."""
        in_a_row = re.compile(rf"{re.escape(part)}\.([0-9]{{1,2}})\b")
        places = {match[1] for match in map(in_a_row.match, self.typed) if match}
        return [f"{part}.{at}" for at in range(min(len(places), MOST_ROWS[part]))]

    def keys(self, part: str) -> list[str]:
        return [self[f"{row}.key"] for row in self.rows(part)]

    def add(self, part: str, kind: str = "") -> str:
        """Returns the new row's name, or nothing if the list is full."""
        rows = self.rows(part)
        if len(rows) == MOST_ROWS[part]:
            return ""
        row = f"{part}.{len(rows)}"
        value: object = {"opening": self._next_opening(rows)}
        if (ready := READY_MADE.get(part, {}).get(kind)) and kind not in self.keys("books") + self.keys("extras"):
            value = ready
        elif part in READY_MADE:
            # A fresh key, so that old counts of a removed kind are never taken for this one.
            value = {"key": f"own_{secrets.token_hex(3)}", "of": "other", "per": "any"}
        elif part == "deal.piles":
            value = ""
        elif part == "milestones":
            value = {"name": ""}
        self.typed |= dict(_flat(row, value))
        if part == "books":
            self.typed.setdefault(f"to_go_out.{self[f'{row}.key']}", "0")
        return self._put_back(part, row) if part in READY_MADE else row

    def _put_back(self, part: str, row: str) -> str:
        """A kind that was removed and added again takes its old place, or its order would count as a change."""
        drawn, key = [each.key for each in getattr(self.base, part, ())], self[f"{row}.key"]
        if key not in drawn:
            return row
        place = sum(each in drawn[: drawn.index(key)] for each in self.keys(part))
        others = self.rows(part)[:-1]
        self._arrange(part, [*others[:place], row, *others[place:]])
        return f"{part}.{place}"

    def _next_opening(self, rows: list[str]) -> str:
        """A ladder goes on rising, and a flat opening stays flat."""
        typed = [self[f"{row}.opening"] for row in rows] or [""]
        rises = len(set(typed)) > 1 and re.fullmatch("[0-9]{1,4}", typed[-1])
        return str(common.next_opening(int(typed[-1]))) if rises else typed[-1]

    def set_rounds(self, count: int) -> None:
        for row in reversed(self.rows("rounds")[count:]):
            self.remove(row)
        for _ in range(count - len(self.rows("rounds"))):
            self.add("rounds")

    def remove(self, row: str) -> None:
        part = row.rpartition(".")[0]
        if part in MOST_ROWS:
            self._arrange(part, [each for each in self.rows(part) if each != row])

    def _arrange(self, part: str, kept: list[str]) -> None:
        rows = self.rows(part)
        moves = dict(zip(kept, rows, strict=False))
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
        self._refuse_namesakes()
        try:
            profile = read_profile(self._data())
        except Unreadable as unreadable:
            for fault in unreadable.faults:
                self._refuse(fault)
            return None
        return None if self.errors else profile

    def read_around_faults(self) -> Profile | None:
        """With stand-ins for what can't be read, so that the other topics can still be shown."""
        form, drawn = RulesForm(self.typed), RulesForm.of(self.base).typed if self.base else {}
        for stand_ins in (drawn, {}, {}):
            if profile := form.read():
                return profile
            for name in form.errors:
                form.typed[name] = stand_ins.get(name, "1")
            for part in ("milestones", "opening_by_score"):
                if any(name.startswith(part) for name in form.errors):
                    form.typed = {name: text for name, text in form.typed.items() if not name.startswith(part)}
        return None

    def _refuse_namesakes(self) -> None:
        """Those that came in a file are let be, since any valid profile must pass unchanged."""
        if self.base is None:
            return
        drawn = {book.key: book.name for book in self.base.books} | {each.key: each.name for each in self.base.extras}
        for part, thing in (("books", "a book"), ("extras", "a bonus or penalty")):
            taken: dict[str, str] = {}
            names = {row: self[f"{row}.name"].strip() for row in self.rows(part)}
            new = [row for row, name in names.items() if name != drawn.get(self[f"{row}.key"])]
            for row in sorted(names, key=new.__contains__):
                key = re.sub(r" books?$", "", name_key(names[row]))
                if key and key in taken and row in new:
                    self.errors[f"{row}.name"] = f"There is already {thing} called {taken[key]}. Choose another name."
                taken.setdefault(key, names[row])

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
            return -in_range(abs(self._number(name) or 0), 0, most)
        except ValidationError as error:
            self.errors[name] = error.messages[0]
            return 0

    def _quota(self, name: str, *, needed: bool) -> dict[str, int]:
        counts = {key: self._number(f"{name}.{key}", needed=needed) for key in self.keys("books")}
        return {key: count for key, count in counts.items() if count is not None}

    def _round(self, row: str, usual: dict[str, int]) -> dict[str, object]:
        own = self._quota(f"{row}.to_go_out", needed=False)
        # A file may give a round a quota of its own that is the usual one, and so fills no box.
        has_own = own or self[f"{row}.same_quota"]
        return {
            "opening": self._number(f"{row}.opening", needed=self["openings"] != "score") or 0,
            "to_go_out": usual | own if has_own else None,
            "going_out": self._number(f"{row}.going_out", needed=False),
        }

    def _cards(self) -> dict[str, int | None]:
        usual = common.LOW_CARDS.get(self["low_cards"], {})
        return {rank: usual[rank] if rank in usual else self._number(f"cards.{rank}") for rank in cards.RANKS}

    def _decks(self) -> object:
        if self["decks"] == "less":
            return {"players_plus": self._cost("deal.decks", most=1)}
        if self["decks"] == "plus":
            return {"players_plus": self._number("deal.decks") or 0}
        return self._number("deal.decks")

    def _row(self, row: str, texts: str, numbers: str) -> dict[str, object]:
        values: dict[str, object] = {key: self[f"{row}.{key}"].strip() for key in texts.split()}
        return values | {key: self._number(f"{row}.{key}") for key in numbers.split()}

    def _data(self) -> dict[str, object]:
        quota = self._quota("to_go_out", needed=True)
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

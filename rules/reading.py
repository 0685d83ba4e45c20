"""Turns parsed JSON into typed values, or names every fault with its place."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from rules import limits
from rules.words import number

FORMAT = 1
"""What the first release reads. A profile is always in it, and so is any other file that needs no more."""
LATEST_FORMAT = 2
# Control characters other than tabs and line ends, and halves of surrogate pairs.
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")

Place = tuple[str | int, ...]


@dataclass(frozen=True)
class Fault:
    place: Place
    cause: str

    def __str__(self) -> str:
        path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.place).lstrip(".")
        return f"{path}: {self.cause}" if path else self.cause


class Unreadable(Exception):
    """Input that cannot be taken, with every cause that was found."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def within(place: Place, faults: Iterable[Fault]) -> list[Fault]:
    return [Fault((*place, *fault.place), fault.cause) for fault in faults]


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True)


def _whole(value: object) -> object:
    """Some programs write every number with a decimal point."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _storable(text: str) -> str:
    if _NOT_TEXT.search(text):
        raise ValueError("holds a character that is not text")
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def _one_line(text: str) -> str:
    return " ".join(_storable(text).split())


def _filled(text: str) -> str:
    if not text:
        raise ValueError("can't be empty")
    return text


def _format_up_to(latest: int) -> AfterValidator:
    def known(version: int) -> int:
        if not FORMAT <= version <= latest:
            formats = " or ".join(map(str, range(FORMAT, latest + 1)))
            raise ValueError(
                f"this Scorekeeper reads format {formats}, not {version}; a later format needs a newer release"
            )
        return version

    return AfterValidator(known)


def whole(least: int, most: int) -> Any:
    """Marks an `int` as a whole number in a range. Text and true or false are not numbers."""
    return Field(strict=True, ge=least, le=most)


Whole = BeforeValidator(_whole)
Format = Annotated[int, Field(strict=True), Whole, _format_up_to(FORMAT)]
AnyFormat = Annotated[int, Field(strict=True), Whole, _format_up_to(LATEST_FORMAT)]
Flag = Annotated[bool, Field(strict=True)]
Line = Annotated[str, Field(max_length=limits.NAME), AfterValidator(_one_line)]
Name = Annotated[Line, AfterValidator(_filled)]
Note = Annotated[str, Field(max_length=limits.NOTE), AfterValidator(_storable)]
GameNote = Annotated[str, Field(max_length=limits.GAME_NOTE), AfterValidator(_one_line)]
Count = Annotated[int, whole(0, limits.COUNT), Whole]
SomeCount = Annotated[int, whole(1, limits.COUNT), Whole]
CardPoints = Annotated[int, whole(0, limits.CARD_POINTS), Whole]
Bonus = Annotated[int, whole(-limits.BONUS, limits.BONUS), Whole]
Total = Annotated[int, whole(-limits.TOTAL, limits.TOTAL), Whole]

# pydantic puts the chosen branch of a union in an error's place. These tags mark the steps to leave out.
AS_NUMBER, AS_OBJECT = "<number>", "<object>"


def number_or_object(value: object) -> str:
    return AS_OBJECT if isinstance(value, dict | BaseModel) else AS_NUMBER


_CAUSES = {
    "extra_forbidden": "is not a key that Scorekeeper knows",
    "missing": "is missing",
    "int_type": "must be a whole number, not {input}",
    "bool_type": "must be true or false, not {input}",
    "string_type": "must be text, not {input}",
    "tuple_type": "must be a list, not {input}",
    "dict_type": "must be an object, not {input}",
    "model_type": "must be an object, not {input}",
    "literal_error": "must be {expected}, not {input}",
    "greater_than_equal": "must be at least {ge}, not {input}",
    "less_than_equal": "can be at most {le}, not {input}",
    "string_too_long": "can have at most {max_length} characters",
    "too_long": "can have at most {max_length} entries",
    "too_short": "needs at least {min_length}",
    "string_pattern_mismatch": "must be 1 to 60 letters, digits, _ or -, not {input}",
    "value_error": "{error}",
}


def _shown(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int) and abs(value) < 10**15:
        return number(value)
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:40]}…"


def _fault(error: Mapping[str, Any]) -> Fault:
    place = tuple(step for step in error["loc"] if step not in (AS_NUMBER, AS_OBJECT, "[key]"))
    details = {key: number(value) if isinstance(value, int) else value for key, value in error.get("ctx", {}).items()}
    cause = _CAUSES.get(error["type"])
    return Fault(place, cause.format(input=_shown(error["input"]), **details) if cause else error["msg"])


V = TypeVar("V", bound=Value)


def read(kind: type[V], data: object) -> V:
    """Raises Unreadable."""
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        faults = [_fault(each) for each in error.errors()]
    # A later format may have keys that this one lacks, so its number is the only cause worth giving.
    wrong_format = [fault for fault in faults if fault.place == ("format",)]
    # A list is also called too short when its entries are refused, which is no fault of its own.
    parents = {fault.place[:length] for fault in faults for length in range(len(fault.place))}
    raise Unreadable(*(wrong_format or [fault for fault in faults if fault.place not in parents]))

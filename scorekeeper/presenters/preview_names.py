"""The names that the club doesn't know, each with a way to say who it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from scorekeeper.forms.sheet_preview import FIND, NAME, field_for
from scorekeeper.transfer.sheets.plan import Plan

# Every name against every player grows as a square, so past these a list is filled only when it is asked for.
MOST_OPTIONS, MOST_SELECTS = 3_000, 400

Options = list[tuple[str, str]]


@dataclass(frozen=True)
class Name:
    at: int
    name: str
    field: str
    meant: str
    suggested: str
    suggestion_field: str
    groups: list[tuple[str, Options]]
    """The select's options, under their headings. The one in force has no value, so only a change is sent."""


@dataclass
class Names:
    doubtful: list[Name] = field(default_factory=list)
    others: list[Name] = field(default_factory=list)
    unlisted: list[str] = field(default_factory=list)
    """Those that have no select until they are chosen."""
    unsettled: int = 0
    others_in_use: bool = False


def names(plan: Plan, players: Sequence[str], same_as: Mapping[str, str], finding: str) -> Names:
    found = Names(unsettled=sum(name not in same_as for name in plan.lookalikes))
    urgent = sorted(plan.unknown, key=lambda name: (name != finding, name not in same_as, name not in plan.lookalikes))
    listed = set(urgent[:MOST_SELECTS])
    filled = set(urgent[: 1 + MOST_OPTIONS // (len(players) + len(plan.unknown) or 1)])
    for at, name in enumerate(plan.unknown):
        if name not in listed:
            found.unlisted.append(name)
            continue
        meant, suggested = same_as.get(name, ""), plan.lookalikes.get(name, "")
        everyone = {"In the club": players, "New in this file": plan.unknown} if name in filled else None
        groups = _groups(name, meant or name, suggested, everyone)
        row = Name(at, name, field_for(NAME, name), meant, suggested, field_for("suggested", name), groups)
        (found.doubtful if suggested else found.others).append(row)
    found.others_in_use = any(each.meant or each.name == finding for each in found.others)
    return found


def _groups(
    name: str, meant: str, suggested: str, everyone: Mapping[str, Sequence[str]] | None
) -> list[tuple[str, Options]]:
    def options(among: Sequence[str]) -> Options:
        return [("" if each == meant else f"is {each}", "A new player" if each == name else each) for each in among]

    first = [each for each in dict.fromkeys([name, suggested, meant]) if each]
    if everyone is None:
        return [("", [*options(first), (FIND, "Someone else…")])]
    rest = ((heading, options([each for each in own if each not in first])) for heading, own in everyone.items())
    return [("", options(first)), *((heading, own) for heading, own in rest if own)]

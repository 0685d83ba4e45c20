"""The person's own sheet on the preview: the top of one section as a grid, and a line for every other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.forms.sheet_preview import COLUMN, field_for
from scorekeeper.presenters.sheet_account import Alike, Reading, folded, labels, place
from scorekeeper.transfer.sheets.read.account import Section
from scorekeeper.transfer.sheets.read.answers import IGNORE, MEANINGS, ONLY_FOUND

_PARTS_UNFOLDED = 6
# The reader has two words for these, and chooses by what else the sheet has.
_ALIKE = ({"score", "player"}, {"score", "part"}, {"side", "team-name"})


@dataclass(frozen=True)
class Strip:
    """One column of the grid."""

    field: str
    label: str
    letter: str
    heading: str
    options: list[tuple[str, str]]
    """What it is taken as has no value, so only a change is sent."""
    cells: list[tuple[int, str]]
    left_out: bool


@dataclass(frozen=True)
class Grid:
    section: Section
    place: str
    strips: list[Strip]
    reasons: list[Reading]
    """Of the columns that need a word: those left out, and those read for a reason."""
    not_taken: list[tuple[str, str]]
    """Each column that was not read as the person picked, with the words of their pick."""


@dataclass(frozen=True)
class Part:
    at: int
    section: Section
    place: str
    field: str
    on_show: bool


def on_show(sections: Sequence[Section], chosen: int | None) -> Section | None:
    drawable = [each for each in sections if each.columns]
    if chosen is not None and chosen < len(sections) and sections[chosen].columns:
        return sections[chosen]
    return next((each for each in drawable if not each.left_out), drawable[0] if drawable else None)


def grid(section: Section, picks: Mapping[str, str], *, refused: bool) -> Grid:
    """A refused sheet shows `picks` in place of what was found, since it may need several before it can be read."""
    strips, not_taken = [], []
    reasons: dict[tuple[str, str], list[str]] = {}
    for at, (column, label) in enumerate(zip(section.columns, labels(section.columns), strict=True)):
        picked = picks.get(column.key, column.meaning)
        meaning = picked if refused else column.meaning
        if picked != meaning and {picked, meaning} not in _ALIKE and picked in MEANINGS and not section.left_out:
            not_taken.append((label, MEANINGS[picked]))
        offered = {meaning: ONLY_FOUND[meaning]} | MEANINGS if meaning in ONLY_FOUND else MEANINGS
        options = [("" if each == meaning else each, words) for each, words in offered.items()]
        cells = [(row, own[at]) for row, own in section.top]
        field = field_for(COLUMN, column.key)
        strips.append(Strip(field, label, column.letter, column.heading, options, cells, meaning == IGNORE))
        explained = column.reason or (meaning == IGNORE and column.has_numbers)
        if explained and meaning == column.meaning and not section.left_out:
            reasons.setdefault((column.words, column.reason), []).append(label)
    said = [Reading(", ".join(own), *how) for how, own in reasons.items()]
    return Grid(section, place(section.worksheet, [section.row]), strips, said, not_taken)


def parts(sections: Sequence[Section], shown: Section | None) -> list[tuple[Alike, list[Part], bool]]:
    """Each group with its parts, and whether they are so many that they are folded away."""
    if len(sections) == 1:
        return []
    numbers = {id(section): at for at, section in enumerate(sections)}
    return [
        (
            alike,
            [
                Part(
                    numbers[id(each)],
                    each,
                    place(each.worksheet, [each.row]),
                    field_for("section", each.key),
                    each is shown,
                )
                for each in alike.sections
            ],
            len(alike.sections) > _PARTS_UNFOLDED,
        )
        for alike in folded(sections)
    ]

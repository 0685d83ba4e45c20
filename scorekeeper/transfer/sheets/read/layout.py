"""Which column of a block holds what: first by its heading, then by a person's word, then by its cells."""

import re
from collections import Counter
from dataclasses import dataclass, field

from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.read import headers
from scorekeeper.transfer.sheets.read.answers import GAMES, IGNORE, Answers
from scorekeeper.transfer.sheets.read.blocks import Block
from scorekeeper.transfer.sheets.read.contents import Contents
from scorekeeper.transfer.sheets.read.headers import NAMING, role_of
from scorekeeper.transfer.sheets.read.worksheet import Row, at, letter

Columns = tuple[int, ...]
SINGLE = ("date", "game", "round", "season", "friendly", "guests")
"""Only one column can have each of these roles."""
SCORING = ("score", "total", "running")

_ROLE_OF_A_PICK = {"opponent": "rival", "team-name": "side", "one-round": "one round"}
_DISPLACED = {"score": (*SCORING, "one round"), "side": NAMING}
_NAMES_A_ROUND = re.compile(r"(round|hand|deal|rd|r)\.? ?#?\d+", re.IGNORECASE)


class NoLayout(Exception):
    """The block lacks a column that any sheet needs."""

    def __init__(self, cause: str, *, can_be_picked: bool = True) -> None:
        super().__init__(cause)
        self.can_be_picked = can_be_picked


@dataclass(frozen=True)
class Slot:
    """Where a row gives one side's score."""

    scores: Columns
    """The columns that are added up. Beside `rounds` they are the game's total."""
    taken_off: Columns = ()
    rounds: Columns = ()
    """Where a row holds all of the side's rounds."""
    names: Columns = ()
    """The columns that name the side's players. In a wide sheet there are none, and `header` does."""
    header: str = ""
    team_name: int | None = None
    summed: Columns = ()
    """The parts that its score is the sum of."""

    @property
    def figures(self) -> Columns:
        return self.scores + self.taken_off + self.rounds


@dataclass
class Layout:
    block: Block
    contents: Contents
    header: Row
    keys: list[str]
    """What each column is picked by."""
    roles: list[str]
    picked: dict[int, str]
    slots: list[Slot] = field(default_factory=list)
    reasons: dict[int, str] = field(default_factory=dict)
    opponents: Columns = ()
    """In a row for one side, the columns that say who else was at the table."""
    running: set[int] = field(default_factory=set)
    """Columns that were found to be running totals. Beside one, the scores are each round's own."""

    def columns(self, *roles: str) -> Columns:
        return tuple(column for column, role in enumerate(self.roles) if role in roles)

    def column(self, role: str) -> int | None:
        return self.roles.index(role) if role in self.roles else None

    def name(self, column: int) -> str:
        return self.header[column][:40] or f"column {letter(column)}"

    def leave_out(self, column: int, reason: str) -> None:
        self.roles[column], self.reasons[column] = IGNORE, reason

    def leave_out_as_running(self, column: int, of: str) -> None:
        self.leave_out(column, f"it is a running total of {of}")
        self.running.add(column)

    def answer(self, columns: Columns, meaning: str) -> Answers:
        return Answers({self.keys[column]: meaning for column in columns})

    @property
    def is_long(self) -> bool:
        return len(self.slots) == 1

    @property
    def is_wide(self) -> bool:
        return not self.slots[0].names

    @property
    def is_exported(self) -> bool:
        """Scorekeeper wrote it, so nothing in it is in doubt."""
        start = [name.casefold() for name in self.header if name][: len(headers.EXPORTED)]
        return start == [name.casefold() for name in headers.EXPORTED] and self.column("friendly") is not None


def _keys(worksheet: str, header: Row) -> list[str]:
    """Columns with the same heading are told apart by their letters."""
    times = Counter(map(name_key, header))
    return [
        (f"{name} ({letter(column)})" if times[name_key(name)] > 1 else name)
        if name
        else f"{worksheet}!{letter(column)}".removeprefix("!")
        for column, name in enumerate(header)
    ]


def _header(block: Block) -> Row:
    return [at(block.header, column) for column in range(block.width)]


def columns_by_name(block: Block) -> dict[str, int]:
    """Every name that a person can pick a column by."""
    header = _header(block)
    every = (map(letter, range(len(header))), _keys(block.worksheet, header), header)
    return {name_key(name): at for names in every for at, name in enumerate(names) if name and at >= block.left}


def named(block: Block, answers: Answers) -> Layout:
    """The columns' roles, with no slots yet."""
    header, by_name = _header(block), columns_by_name(block) if answers.picks else {}
    picked = {
        by_name[key]: meaning
        for name, meaning in answers.picks.items()
        if (key := name_key(name)) in by_name and meaning != GAMES
    }
    roles = ["one round" if cell.isdecimal() else role_of(cell) for cell in header]
    layout = Layout(block, Contents(block), header, _keys(block.worksheet, header), roles, picked)
    _apply_picks(layout, only=answers.only)
    for column in (column for column in range(len(header)) if column not in picked):
        _consult_cells(layout, column)
    # Match and Game: the first says which games belong together.
    for column in layout.columns("game")[:-1]:
        layout.roles[column] = "game" if column in picked else "table"
    for role in SINGLE:
        for column in layout.columns(role)[1:]:
            layout.leave_out(column, f"{layout.name(layout.columns(role)[0])} gives that already")
    return layout


def _apply_picks(layout: Layout, *, only: bool) -> None:
    """A pick takes its field from the column that would have had it."""
    meanings = list(layout.picked.values())
    displaced = {each for each in meanings if each in SINGLE}
    if only:
        displaced |= {role for each in meanings for role in _DISPLACED.get(each, ())}
        # In a wide sheet, any unknown column could be a side's scores.
        displaced |= {""} if meanings.count("score") > 1 else set()
    for column, role in enumerate(layout.roles):
        if meaning := layout.picked.get(column):
            layout.roles[column] = _ROLE_OF_A_PICK.get(meaning, meaning)
            layout.reasons[column] = "you said so"
        elif role in displaced:
            layout.leave_out(column, "you chose other columns")


def _consult_cells(layout: Layout, column: int) -> None:
    role, contents, roles = layout.roles[column], layout.contents, layout.roles
    texts = contents.texts(column)
    if role == "" and "round" not in roles and any(map(_NAMES_A_ROUND.fullmatch, texts[:2])):
        roles[column] = "round"
    elif role == "" and "date" not in roles and contents.holds_dates(column):
        roles[column], layout.reasons[column] = "date", "it holds dates"
    elif role == "date" and contents.holds_numbers(column) and max(contents.numbers(column)) < 1000:
        is_a_count = headers.phrase(layout.header[column]) == "played"
        roles[column], layout.reasons[column] = "summary" if is_a_count else "table", "it holds numbers, and no dates"
    elif role == "date" and roles.count("date") > 1 and not any(text[-1].isdigit() for text in texts):
        layout.leave_out(column, "it holds no dates")
    elif role == IGNORE and headers.phrase(layout.header[column]) == "result" and contents.size(column) > 10:
        roles[column] = IGNORE if column in layout.reasons or layout.columns(*SCORING) else "score"
    elif role == "guests" and (contents.size(column) > 10 or contents.holds_words(column)):
        roles[column] = ""

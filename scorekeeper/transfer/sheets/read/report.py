"""What is said about a file, each thing with its place."""

from dataclasses import dataclass, field

from rules.reading import Fault, Unreadable
from scorekeeper.transfer.sheets.read.layout import letter

MOST_FAULTS = MOST_NOTES = 100


@dataclass
class Report:
    """What is wrong with a file, and what its reader should know."""

    worksheet: str = ""
    faults: list[Fault] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    asks_date_order: bool = False

    def place(self, row: int, column: int | None = None) -> str:
        where = f"row {row}" + ("" if column is None else f", column {letter(column)}")
        # "2021, row 4" would read as a date.
        name = f"worksheet {self.worksheet}" if self.worksheet[:1].isdigit() else self.worksheet
        return f"{name}, {where}" if name else where

    def fault(self, row: int, column: int | None, cause: str) -> None:
        self.faults.append(Fault((self.place(row, column),), cause))
        if len(self.faults) >= MOST_FAULTS:
            raise Unreadable(*self.faults, Fault((), f"these are the first {MOST_FAULTS} faults"))

    def note(self, row: int, text: str) -> None:
        if len(self.notes) < MOST_NOTES:
            self.notes.append(f"{self.place(row)}: {text}")

"""What a replay under other rules can't be sure of, and what it would lose, over any number of games."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from rules.replay import LostBooks, Replay, ShortOpening
from scorekeeper.queries.loading import LoadedGame

MOST_NAMED = 12
"""Counts whose lost books are named, over many games."""


@dataclass(frozen=True)
class Named:
    day: date | None
    round: int
    team: str
    books: str


@dataclass
class Lost:
    books: int = 0
    named: list[Named] = field(default_factory=list)
    unnamed: int = 0

    def add(self, loaded: LoadedGame, found: Iterable[LostBooks], *, name_all: bool) -> None:
        for each in found:
            self.books += each.books
            if name_all or len(self.named) < MOST_NAMED:
                self.named.append(Named(loaded.game.date, each.round, loaded.names[each.side], each.words))
            else:
                self.unnamed += each.books


@dataclass
class Unsure:
    one_game: bool = False
    total_only: int = 0
    points_only: int = 0
    books_only: int = 0
    new_books: int = 0
    book_size: int = 0
    undone: Lost = field(default_factory=Lost)
    unpriced: Lost = field(default_factory=Lost)
    dropped: dict[str, int] = field(default_factory=dict)
    short_openings: list[tuple[str, ShortOpening]] = field(default_factory=list)
    """Each with its team's name."""
    short_of_books: int = 0
    rounds_lost: list[list[int]] = field(default_factory=list)
    """For each game that would end sooner."""

    def add(self, loaded: LoadedGame, replay: Replay) -> None:
        self.total_only += replay.total_only
        self.points_only += replay.points_only
        self.books_only += replay.books_only
        self.new_books += replay.new_books
        self.book_size = replay.profile.melds.book_size
        self.undone.add(loaded, replay.undone, name_all=self.one_game)
        self.unpriced.add(loaded, replay.unpriced, name_all=self.one_game)
        self.short_openings += [(loaded.names[each.side], each) for each in replay.short_openings]
        self.short_of_books += replay.short_of_books
        if lost := replay.rounds_lost:
            self.rounds_lost.append(lost)
        for label, count in replay.dropped.items():
            self.dropped[label] = self.dropped.get(label, 0) + count

"""How two profiles differ, in words, and how two people's changes to one profile are put together."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rules import cards, summary
from rules.presets import read_profile
from rules.profile import Profile
from rules.reading import Unreadable
from rules.words import listed, number


@dataclass(frozen=True)
class Change:
    label: str
    before: str | None
    """None if it was added."""
    after: str | None
    """None if it was removed."""

    def __str__(self) -> str:
        if self.before is None or self.after is None:
            return f"{self.label} {'removed' if self.after is None else f'added: {self.after}'}"
        return f"{self.label} {self.before} → {self.after}"


def changes(old: Profile, new: Profile) -> list[Change]:
    """Empty only when the profiles are equal."""
    before, after = ({key: (label, text) for key, label, text in _facts(each)} for each in (old, new))
    found = []
    for key in after | before:
        (old_label, old_text), (new_label, new_text) = before.get(key, ("", None)), after.get(key, ("", None))
        # A thing's lesser facts are worth a line only when it is in both.
        if old_text != new_text and not (key.endswith("?") and None in (old_text, new_text)):
            found.append(Change(new_label or old_label, old_text, new_text))
    found += _card_changes(old, new)
    return found or ([] if old == new else [Change("The order or inner names of books and extras", "old", "new")])


def _facts(profile: Profile) -> Iterator[tuple[str, str, str]]:
    """A key that holds across versions, a label, and the value in words."""
    threes, melds, deal = profile.threes, profile.melds, profile.deal
    for book in profile.books:
        yield f"book.{book.key}", book.noun(1), number(book.points)
        yield f"book.{book.key}.name?", "A book's name", book.name
        yield f"book.{book.key}.of?", f"{book.noun(1)} is", summary.made_of(book)
    for extra in profile.extras:
        yield f"extra.{extra.key}", extra.name, number(extra.points)
        yield f"extra.{extra.key}.name?", "An extra's name", extra.name
        yield f"extra.{extra.key}.per?", f"{extra.name} counts", summary.PER[extra.per]
    for at, each in enumerate(profile.milestones):
        text = f"{number(each.points)} for {summary.milestone_needs(profile, each)}"
        namesakes = sum(earlier.name == each.name for earlier in profile.milestones[:at])
        yield f"milestone.{each.name}.{namesakes}", each.name, text
    bands = [f"{number(band.opening)} from {number(band.start)}" for band in profile.opening_by_score]
    simple = {
        "Name": profile.name,
        "Red three laid": "never laid" if threes.red_laid is None else number(threes.red_laid),
        "Red three caught": number(threes.red_caught),
        "Black three caught": number(threes.black_caught),
        "Books to go out": profile.books_in_words(profile.to_go_out),
        "Going out": number(profile.going_out),
        "Rounds": str(len(profile.rounds)),
        "Openings by round": "/".join(number(each.opening) for each in profile.rounds),
        "Openings by running score": listed(bands) or None,
        "Book bonuses count toward opening": "yes" if profile.books_count_to_open else "no",
        "Play to": profile.play_to and number(profile.play_to),
        "A tie": summary.TIE[profile.tie].lower(),
        "Cards in a book": str(melds.book_size),
        "A meld needs": summary.NATURALS[melds.naturals],
        "Most wilds in a meld": "no limit" if melds.max_wilds is None else str(melds.max_wilds),
        "Finished books": summary.BOOKS_GROW[melds.books_grow].lower(),
        "Decks": summary.decks(deal),
        "Piles dealt": listed(map(str, deal.piles)),
        "Discards taken": deal.discards_taken and str(deal.discards_taken),
        "Notes": profile.notes and f"“{profile.notes}”",
    }
    yield from ((label, label, text) for label, text in simple.items() if text)
    for at, own in enumerate(profile.rounds, 1):
        if own.to_go_out is not None:
            yield f"round.{at}.quota", f"Books to go out in round {at}", profile.books_in_words(own.to_go_out)
        if own.going_out is not None:
            yield f"round.{at}.bonus", f"Going out in round {at}", number(own.going_out)


def _card_changes(old: Profile, new: Profile) -> list[Change]:
    moves: dict[tuple[int, int], list[str]] = {}
    for rank in cards.RANKS:
        if old.cards[rank] != new.cards[rank]:
            moves.setdefault((old.cards[rank], new.cards[rank]), []).append(rank)
    return [Change(f"Value of {cards.label(ranks)}", number(a), number(b)) for (a, b), ranks in moves.items()]


def merge(base: Profile, mine: Profile, theirs: Profile) -> Profile:
    """Their changes and mine, with mine where both changed one thing. Mine alone if the two contradict each other."""
    try:
        return read_profile(_merged(base.as_json(), mine.as_json(), theirs.as_json()))
    except Unreadable:
        return mine


_ABSENT = object()


def _merged(base: Any, mine: Any, theirs: Any) -> Any:
    three = (base, mine, theirs)
    if mine == base or theirs == base:
        return theirs if mine == base else mine
    if all(isinstance(each, dict) for each in three):
        values = {key: _merged(*(each.get(key, _ABSENT) for each in three)) for key in mine | theirs}
        return {key: value for key, value in values.items() if value is not _ABSENT}
    if all(isinstance(each, list) and all(isinstance(row, dict) for row in each) for each in three):
        # Books and extras are matched by key, and rounds, bands and milestones by place.
        if any(_shifted(base, each) for each in (mine, theirs)):
            return mine
        return list(_merged(*({row.get("key", at): row for at, row in enumerate(each)} for each in three)).values())
    return mine


def _shifted(base: list[Any], rows: list[Any]) -> bool:
    """Whether a removal may have moved rows that are known only by their place."""
    return len(rows) < len(base) and "key" not in base[0] and rows != base[: len(rows)]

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

    @property
    def is_prose(self) -> bool:
        """Too long to show before and after side by side."""
        return self.label == "Notes" and (self.after or self.before or "").startswith("“")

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
    """Their changes and mine. Only those of theirs that clash with mine, or contradict mine, are left out."""
    kept, wanted = mine.as_json(), _merged(base.as_json(), mine.as_json(), theirs.as_json())
    if merged := _valid(wanted):
        return merged
    # One of their changes may wait for another, as a quota does for its book, so each step starts the search again.
    while step := next((each for each in _steps(kept, wanted) if _valid(each)), None):
        kept = step
    return read_profile(kept)


_ABSENT = object()


def _valid(data: object) -> Profile | None:
    try:
        return read_profile(data)
    except Unreadable:
        return None


def _merged(base: Any, mine: Any, theirs: Any) -> Any:
    three = (base, mine, theirs)
    if mine == base or theirs == base:
        return theirs if mine == base else mine
    if all(isinstance(each, dict) for each in three):
        values = {key: _merged(*(each.get(key, _ABSENT) for each in three)) for key in mine | theirs}
        return {key: value for key, value in values.items() if value is not _ABSENT}
    if all(map(_is_rows, three)):
        matched = [_matched(base, each) for each in three]
        return mine if None in matched else list(_merged(*matched).values())
    return mine


def _is_rows(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)


def _matched(base: list[Any], rows: list[Any]) -> dict[object, Any] | None:
    """Books and extras by key, and other rows by their place in `base`. None if a removal has hidden which is which."""
    if all("key" in row for row in rows):
        return {row["key"]: row for row in rows}
    if len(rows) >= len(base):
        return {at if at < len(base) else (at, row.get("name")): row for at, row in enumerate(rows)}
    places = iter(range(len(base)))
    found: dict[object, Any] = {next((at for at in places if base[at] == row), None): row for row in rows}
    if None in found and all("opening" in row and "from" not in row for row in rows):
        # A game is shortened from its last round.
        return dict(enumerate(rows))
    return None if None in found else found


def _steps(now: Any, wanted: Any) -> Iterator[Any]:
    """Each value that is one change nearer to `wanted`, the larger changes first."""
    if now == wanted:
        return
    yield wanted
    if isinstance(now, dict) and isinstance(wanted, dict):
        for key in now | wanted:
            for step in _steps(now.get(key, _ABSENT), wanted.get(key, _ABSENT)):
                yield {name: value for name, value in (now | {key: step}).items() if value is not _ABSENT}
    elif _is_rows(now) and _is_rows(wanted):
        keyed = all("key" in row for row in now + wanted)
        rows = [{row["key"] if keyed else at: row for at, row in enumerate(each)} for each in (now, wanted)]
        if keyed or len(now) <= len(wanted):
            # Rows that are known by their place can only be added at the end.
            in_place = (each for each in _steps(*rows) if keyed or list(each) == list(range(len(each))))
            yield from (list(each.values()) for each in in_place)

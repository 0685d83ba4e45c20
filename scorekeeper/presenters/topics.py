"""The editor's list: each topic with its present values, and those that a change replaces."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rules import cards, summary
from rules.profile import Profile
from rules.words import counted, listed, number, signed

_NOTES_SHOWN = 36


class Fact(NamedTuple):
    key: str
    label: str
    value: str
    always: bool = True
    """The others are listed only when they change."""


@dataclass(frozen=True)
class Shown:
    label: str
    before: str
    """Empty unless it changed or went."""
    now: str
    changed: bool


@dataclass(frozen=True)
class Topic:
    key: str
    title: str
    values: list[Shown]
    changed: bool
    fault: str


def _opening(profile: Profile) -> Iterator[Fact]:
    by_round = ", ".join(number(each.opening) for each in profile.rounds)
    if bands := profile.opening_by_score:
        yield Fact("openings", "", ", ".join(f"{number(band.opening)} from {number(band.start)}" for band in bands))
    else:
        yield Fact("openings", "", by_round)
    yield Fact("books", "book bonuses", "count" if profile.books_count_to_open else "don't count", always=False)


def _books(profile: Profile) -> Iterator[Fact]:
    for book in profile.books:
        yield Fact(book.key, book.name.lower(), number(book.points))
        yield Fact(f"{book.key}.name", "named", book.name, always=False)
        yield Fact(f"{book.key}.of", book.name.lower(), summary.made_of(book), always=False)


def _threes(profile: Profile) -> Iterator[Fact]:
    laid = profile.threes.red_laid
    yield Fact("laid", "red", "never laid" if laid is None else signed(laid))
    yield Fact("red", "caught", number(profile.threes.red_caught))
    yield Fact("black", "black", number(profile.threes.black_caught))


def _going_out(profile: Profile) -> Iterator[Fact]:
    yield Fact("books", "", profile.books_in_words(profile.to_go_out))
    yield Fact("points", "for", number(profile.going_out))
    for at, each in enumerate(profile.rounds, 1):
        if each.to_go_out is not None:
            yield Fact(f"books {at}", f"round {at}:", profile.books_in_words(each.to_go_out))
        if each.going_out is not None:
            yield Fact(f"points {at}", f"round {at}: for", number(each.going_out))


def _cards(profile: Profile) -> Iterator[Fact]:
    for group in cards.groups(profile.cards):
        ranks = group.label.replace(" to ", "–").replace(" and ", ", ")
        yield Fact(str(group.value), "", f"{ranks}: {number(group.value)}")


def _extras(profile: Profile) -> Iterator[Fact]:
    for extra in profile.extras:
        yield Fact(extra.key, extra.name.lower(), number(extra.points))
        yield Fact(f"{extra.key}.name", "named", extra.name, always=False)
        yield Fact(f"{extra.key}.per", extra.name.lower(), summary.PER[extra.per], always=False)
    for at, each in enumerate(profile.milestones):
        key = f"{each.name} {sum(earlier.name == each.name for earlier in profile.milestones[:at])}"
        yield Fact(key, each.name.lower(), number(each.points))
        yield Fact(f"{key}.needs", "for", summary.milestone_needs(profile, each), always=False)


def _winning(profile: Profile) -> Iterator[Fact]:
    rounds = counted(len(profile.rounds), "round")
    yield Fact("length", "", f"to {number(profile.play_to)}" if profile.play_to else rounds)
    if profile.play_to:
        yield Fact("rounds", "openings for", rounds, always=False)
    yield Fact("tie", "a tie", "is shared" if profile.tie == "shared" else "plays on")


def _deal(profile: Profile) -> Iterator[Fact]:
    deal, melds = profile.deal, profile.melds
    yield Fact("decks", "", summary.decks(deal))
    yield Fact("piles", "", f"{listed(map(str, deal.piles))} cards")
    yield Fact("discards", "discards taken", str(deal.discards_taken or "not set"), always=False)
    yield Fact("size", "a book is", counted(melds.book_size, "card"), always=False)
    yield Fact("naturals", "", summary.NATURALS[melds.naturals], always=False)
    yield Fact("wilds", "most wilds", "no limit" if melds.max_wilds is None else str(melds.max_wilds), always=False)
    yield Fact("growth", "", summary.BOOKS_GROW[melds.books_grow].lower(), always=False)


def _notes(profile: Profile) -> Iterator[Fact]:
    if text := " ".join(profile.notes.split()):
        yield Fact("notes", "", text if len(text) <= _NOTES_SHOWN else f"{text[:_NOTES_SHOWN].rsplit(' ', 1)[0]}…")


_TOPICS: dict[str, tuple[str, Callable[[Profile], Iterator[Fact]]]] = {
    "opening": ("Opening", _opening),
    "books": ("Books", _books),
    "threes": ("Threes", _threes),
    "going-out": ("Going out", _going_out),
    "cards": ("Card values", _cards),
    "extras": ("Bonuses and penalties", _extras),
    "winning": ("Winning", _winning),
    "deal": ("The deal and melds", _deal),
    "notes": ("Notes", _notes),
}
TITLES = {key: title for key, (title, _) in _TOPICS.items()}


def topics(base: Profile, values: Profile, faults: Mapping[str, str]) -> list[Topic]:
    found = []
    for key, (title, facts) in _TOPICS.items():
        old, new = list(facts(base)), list(facts(values))
        changed = base.notes != values.notes if key == "notes" else old != new
        found.append(Topic(key, title, list(_compared(old, new)), changed, faults.get(key, "")))
    return found


def _compared(old: list[Fact], new: list[Fact]) -> Iterator[Shown]:
    before, after = ({fact.key: fact for fact in facts} for facts in (old, new))
    for key, fact in (before | after).items():
        was, now = (facts[key].value if key in facts else "" for facts in (before, after))
        if fact.always and not now:
            yield Shown("", f"{fact.label} {was}".strip(), "", changed=True)
        elif fact.always or (was and now and was != now):
            yield Shown(fact.label, was if was != now else "", now, changed=was != now)

"""A profile's figures in short tables: what changes by round or by score, and what sets it apart from others."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from rules import cards
from rules.profile import Extra, Milestone, Profile
from rules.words import counted, listed, number, signed

_Rule = TypeVar("_Rule")
_TRAITS_SHOWN = 4


def openings(profile: Profile) -> list[tuple[str, int]]:
    """When each minimum holds, and the minimum."""
    bands = profile.opening_by_score
    if len(bands) > 1:
        lowest = (f"Under {number(bands[1].start)}", bands[0].opening)
        return [lowest, *((f"From {number(band.start)}", band.opening) for band in bands[1:])]
    return _by_round(profile, [profile.opening(at, 0) for at in _rounds(profile)])


def going_out(profile: Profile) -> list[tuple[str, tuple[str, int]]]:
    """When each quota holds, with the quota in words and the points."""
    terms = [(profile.books_in_words(profile.quota(at)), profile.going_out_bonus(at)) for at in _rounds(profile)]
    return _by_round(profile, terms)


def _rounds(profile: Profile) -> range:
    return range(1, len(profile.rounds) + 1)


def _by_round(profile: Profile, rules: list[_Rule]) -> list[tuple[str, _Rule]]:
    """Rounds in a row that play alike share a line."""
    runs = [(rule, [at for at, _ in run]) for rule, run in groupby(enumerate(rules, 1), lambda each: each[1])]
    if len(runs) == 1:
        return [("Every round", rules[0])]

    def when(first: int, last: int) -> str:
        if profile.play_to and last == len(rules):
            return f"From round {first}"
        return f"Round {first}" if first == last else f"Rounds {first}–{last}"

    return [(when(rounds[0], rounds[-1]), rule) for rule, rounds in runs]


@dataclass(frozen=True)
class Trait:
    topic: str
    """The key of its section on the rules card."""
    words: str


def traits(profile: Profile) -> list[Trait]:
    """In the order in which players know their own game by them."""
    length = f"Play to {number(profile.play_to)}" if profile.play_to else counted(len(profile.rounds), "round")
    books = ", ".join(f"{book.name.lower()} {number(book.points)}" for book in profile.books)
    bonuses: list[Extra | Milestone] = [*profile.extras, *profile.milestones]
    extras = ", ".join(f"{each.name} {signed(each.points)}" for each in bonuses)
    low = cards.groups(profile.cards)[-1]
    return [
        Trait("deal", f"Deal {listed(map(str, profile.deal.piles))} cards"),
        Trait("winning", length),
        Trait("going-out", _quota(profile)),
        Trait("threes", _red_threes(profile)),
        Trait("books", books.capitalize() or "No bonus for books"),
        Trait("opening", _opening(profile)),
        Trait("cards", f"{low.label}: {number(low.value)} each"),
        Trait("extras", extras or "No extra bonuses"),
    ]


def set_apart(profiles: Sequence[Profile]) -> list[list[Trait]]:
    """For each profile, the few traits that the fewest of the others share."""
    every = [traits(profile) for profile in profiles]
    shared = Counter(trait for own in every for trait in own)
    rarest = [sorted(own, key=shared.__getitem__)[:_TRAITS_SHOWN] for own in every]
    return [[trait for trait in own if trait in few] for own, few in zip(every, rarest, strict=True)]


def _quota(profile: Profile) -> str:
    first, *later = dict.fromkeys(books for _, (books, _) in going_out(profile))
    return f"Go out with {first} at first, then by round" if later else f"Go out with {first}"


def _red_threes(profile: Profile) -> str:
    laid, caught = profile.threes.red_laid, number(profile.threes.red_caught)
    return f"Red threes {caught}, never laid" if laid is None else f"Red threes {signed(laid)} laid, {caught} caught"


def _opening(profile: Profile) -> str:
    minimums = ", ".join(number(minimum) for _, minimum in openings(profile))
    return f"Open by score: {minimums}" if len(profile.opening_by_score) > 1 else f"Open with {minimums}"

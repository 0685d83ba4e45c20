"""Whom each name in a sheet means. A person is known here by the key of the name that they have, or would be given."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from itertools import chain, combinations, islice, product

from rules.words import counted, listed
from scorekeeper.models import Player
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.game import SheetGame

Teams = tuple[frozenset[str], ...]

_MOST_NAMES_COMPARED = 400
_MOST_READINGS = 10_000
_MOST_PLACES = 5


class Names:
    def __init__(
        self, bearers: Mapping[str, Sequence[Player]], games: Sequence[SheetGame], same_as: Mapping[str, str]
    ) -> None:
        """`bearers` are what `old_names.bearers` gives. `same_as` gives the name that one in the sheet stands for."""
        self.key = cache(name_key)
        self.players = {key: own[0] for key, own in bearers.items() if own[0].key == key}
        self._bearers = {key: [player.key for player in own] for key, own in bearers.items()}
        self._seats: Counter[str] = Counter()
        self._spelt: dict[str, str] = {}
        # Each is spelt as the sheet most often spells it, capitals first.
        spellings = Counter(name for game in games for side in game.sides for name in side.players)
        for name in sorted(spellings, key=lambda name: (name.islower() or name.isupper(), -spellings[name])):
            self._seats[self.key(name)] += spellings[name]
            self._spelt.setdefault(self.key(name), name)
        self._means = {key: self._remembered(key) for key in self._seats}
        answers = {self.key(name): self.key(meant) for name, meant in same_as.items() if self.key(meant)}
        self._answered = answers.keys() & self._seats.keys()
        self._means |= {key: self._end_of_chain(key, answers) for key in self._answered}
        self._spelt = {self.key(meant): meant for meant in same_as.values()} | self._spelt
        self.clashes: list[str] = []
        self.notes: list[str] = []

    def _remembered(self, key: str) -> str:
        return self._bearers.get(key, [key])[0]

    def _end_of_chain(self, key: str, answers: Mapping[str, str]) -> str:
        """Names that are matched to each other in a ring are one new player, and so is a name matched to itself."""
        passed = [key]
        while (key := answers[key]) not in self.players:
            if key in passed:
                return max(passed[passed.index(key) :], key=lambda each: (self._seats[each], each))
            if key not in answers:
                return self._remembered(key)
            passed.append(key)
        return key

    def _name(self, who: str) -> str:
        return self.players[who].name if who in self.players else self._spelt[who]

    def _seated(self, game: SheetGame) -> list[str]:
        return [self.key(name) for side in game.sides for name in side.players]

    def readings(self, game: SheetGame) -> Iterator[Teams]:
        """Its teams as its names stand today, and then as they may have stood when it was played."""
        choices = [dict.fromkeys([self._means[key], *self._bearers.get(key, ())]) for key in self._seated(game)]
        for people in map(iter, islice(product(*choices), _MOST_READINGS)):
            yield tuple(frozenset(islice(people, len(side.players))) for side in game.sides)

    def settle(self, new: Sequence[SheetGame]) -> list[SheetGame]:
        """Says whom each name means in the games to be added. Returns those of them that can be."""
        if all(len(self._bearers.get(key, ())) < 2 and who == key for key, who in self._means.items()):
            return list(new)
        met = {pair for game in new for pair in self._pairs(game)}
        self._try_earlier_bearers(met)
        doubled = self._doubled(met)
        unasked = [pair for pair in doubled if self._answered.isdisjoint(pair)]
        self.clashes = [
            f"“{self._spelt[one]}” and “{self._spelt[other]}” play in the same game, "
            f"so they can't both be {self._name(self._means[one])}."
            for one, other in doubled
            if not self._answered.isdisjoint((one, other))
        ]
        new = self._without_one_player_twice(new, unasked)
        self._note_names_passed_on({key for game in new for key in self._seated(game)})
        return new

    def _pairs(self, game: SheetGame) -> Iterator[tuple[str, str]]:
        return combinations(sorted(set(self._seated(game))), 2)

    def _doubled(self, met: set[tuple[str, str]]) -> list[tuple[str, str]]:
        return sorted(pair for pair in met if self._means[pair[0]] == self._means[pair[1]])

    def _try_earlier_bearers(self, met: set[tuple[str, str]]) -> None:
        """If Bob is now called Ann, then the Ann who sits beside "Bob" is whoever had that name before."""
        for group in self._sharing_bearers():
            pairs = {pair for pair in met if group.issuperset(pair)}
            if self._doubled(pairs):
                self._means |= self._with_fewest_doubled(sorted(group), pairs)

    def _sharing_bearers(self) -> list[set[str]]:
        """The sheet's names, grouped so that two which may mean one person are together."""
        groups: dict[frozenset[str], set[str]] = {}
        for key in sorted((self._seats.keys() & self._bearers.keys()) - self._answered):
            linked = [people for people in groups if not people.isdisjoint(self._bearers[key])]
            keys = {key}.union(*map(groups.pop, linked))
            groups[frozenset(self._bearers[key]).union(*linked)] = keys
        return list(groups.values())

    def _with_fewest_doubled(self, keys: Sequence[str], met: set[tuple[str, str]]) -> dict[str, str]:
        def cost(means: dict[str, str]) -> tuple[int, int]:
            steps_back = sum(self._bearers[key].index(who) for key, who in means.items())
            return sum(means[one] == means[other] for one, other in met), steps_back

        choices = islice(product(*(self._bearers[key] for key in keys)), _MOST_READINGS)
        return min((dict(zip(keys, people, strict=True)) for people in choices), key=cost)

    def _without_one_player_twice(
        self, games: Sequence[SheetGame], doubled: Sequence[tuple[str, str]]
    ) -> list[SheetGame]:
        """One of the two names is a slip or a newcomer's, and only a person can say which."""
        places: dict[tuple[str, str], list[str]] = {pair: [] for pair in doubled}
        kept = []
        for game in games:
            if places and (pair := next((each for each in self._pairs(game) if each in places), None)):
                places[pair].append(game.place)
            else:
                kept.append(game)
        for pair, own in places.items():
            if own:
                old, other = (self._spelt[key] for key in sorted(pair, key=lambda key: key in self.players))
                more = [f"{len(own) - _MOST_PLACES:,} more"] * (len(own) > _MOST_PLACES)
                self.notes.append(
                    f"“{old}” and “{other}” are both {self._name(self._means[pair[0]])} in this club, so "
                    f"{counted(len(own), 'game')} with both {'is' if len(own) == 1 else 'are'} left out: "
                    f"{listed([*own[:_MOST_PLACES], *more])}. Correct the name in the sheet, or, if “{old}” is "
                    "someone else, add them to the club's players before you import it."
                )
        return kept

    def _note_names_passed_on(self, seated: set[str]) -> None:
        for key in sorted(seated - self._answered):
            if others := [who for who in self._bearers.get(key, ()) if who != self._means[key]]:
                self.notes.append(
                    f"In the new games “{self._spelt[key]}” is taken as the player who is now called "
                    f"{self._name(self._means[key])}. {self._name(others[0])} has gone by that name too."
                )

    def respelt(self, game: SheetGame) -> SheetGame:
        """With today's names."""
        if all(self._means[key] == key for key in self._seated(game)):
            return game

        def today(names: Sequence[str]) -> tuple[str, ...]:
            return tuple(self._name(self._means[self.key(name)]) for name in names)

        sides = tuple(replace(side, players=today(side.players)) for side in game.sides)
        respelt = replace(game, sides=sides, guests=today(game.guests))
        # The sheet still has its own names, and must be known again as it is.
        respelt.__dict__["fingerprint"] = game.fingerprint
        return respelt

    @property
    def _unknown(self) -> list[str]:
        asked = self._answered - self.players.keys()
        return sorted(key for key in self._seats if key not in self._bearers or key in asked)

    @property
    def unknown(self) -> list[str]:
        return [self._spelt[key] for key in self._unknown]

    @property
    def old(self) -> dict[str, str]:
        means = sorted(self._means.items())
        return {self._spelt[key]: self._name(who) for key, who in means if who != key and key not in self._answered}

    def newcomers(self, new: Sequence[SheetGame]) -> list[str]:
        people = {self._means[key] for game in new for key in self._seated(game)}
        return [self._spelt[who] for who in sorted(people - self.players.keys())]

    def to_remember(self, newcomers: Sequence[str]) -> dict[str, str]:
        """A present player's name stays theirs, and a name can't be kept for someone who is not in the club."""
        in_the_club = {*self.players, *map(self.key, newcomers)}
        return {
            self._spelt[key]: self._name(who)
            for key in sorted(self._answered - self.players.keys())
            if (who := self._means[key]) in in_the_club and who not in (key, self._remembered(key))
        }

    def lookalikes(self, games: Sequence[SheetGame]) -> dict[str, str]:
        """An unknown name, and the name that it may be a slip for. Matching one name changes no suggestion."""
        new = [key for key in self._unknown if key not in self._bearers]
        if not new or len(self.players) + len(new) > _MOST_NAMES_COMPARED:
            return {}
        met: dict[str, set[str]] = defaultdict(set)
        for seated in map(self._seated, games):
            people = set(map(self._remembered, seated))
            for key in seated:
                met[key] |= people
        found = {}
        for key in new:
            commoner = (other for other in new if (self._seats[other], other) > (self._seats[key], key))
            likelier = [each for each in chain(self._bearers, commoner) if self._remembered(each) not in met[key]]
            for other in get_close_matches(key, likelier, 1, cutoff=0.74):
                found[self._spelt[key]] = self._name(self._remembered(other))
        return found

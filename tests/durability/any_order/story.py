"""A made-up club's life, kept both in the product and in a ledger.

A step is a function of the story. It does one thing to both and returns what that was, or None if it found nothing to
do. Steps ask only for what should be allowed, so any refusal fails the test.
"""

import io
from datetime import UTC, datetime, timedelta
from itertools import count

from scorekeeper.forms.stamps import new_key
from scorekeeper.models import Game
from scorekeeper.services import players
from scorekeeper.services.writes import Sender
from scorekeeper.transfer.club.file import read_club
from tests import made_up
from tests.durability.any_order import checks, sums
from tests.durability.any_order.ledger import Ledger, Person

_NAMES = (
    "Ada Ben Cleo Dev Earl Finn Gus Hana Ida Joan Kit Lou Mae Ned Opal Pete Quinn Ruth Sid Tess Uma Vic Walt Xavier "
    "Yolanda Zeke"
)
_PILES = ["K K K K K K K", "9 9 9 9 9 9 9", "A A A A A 2 2", "7 7 7 7 7 7 joker", "5 5 5 5", "J J J 2", "4 4 4"]
_TO_GO_OUT = [*_PILES[:4], "2 2 2 2 2 joker joker"]
_SHAPES = [(2, 2), (2, 2), (1, 1), (1, 1, 1)]


class Clock(datetime):
    """Stands in for the one that Django reads. No two moments are the same."""

    START = datetime(2025, 3, 3, 12, tzinfo=UTC)
    moment = START

    @classmethod
    def now(cls, tz=None):
        cls.moment += timedelta(milliseconds=2)
        return cls.moment


class Story:
    def __init__(self, dice):
        self.dice, self.ledger = dice, Ledger()
        self.member = made_up.club().member
        self.phone = made_up.phone(self.club)
        self.trips, self.files = [], []
        """Games on phones' pads, and files that people have kept."""
        self.given_up, self.passed_on = [], set()
        """Names that people no longer go by, and those of them that others have taken."""
        self._names = (name + "x" * turn for turn in count() for name in _NAMES.split())
        for _ in range(9):
            players.save(player=None, name=self.newcomer().name, guest=False, retired=False, by=self.by)

    @property
    def club(self):
        return self.member.club

    @property
    def by(self):
        return Sender(self.member, new_key())

    @property
    def today(self):
        return Clock.moment.date()

    def row(self, game):
        return Game.objects.get(pk=game.id)

    def player(self, person):
        return self.club.players.get(name=person.name)

    def chance(self, share):
        return self.dice.random() < share

    def pick(self, items):
        """Mostly the latest, so that steps meet."""
        items = list(items)
        return self.dice.choice(items[-1:] if self.chance(0.7) else items) if items else None

    def new_name(self):
        return next(self._names)

    def newcomer(self, name=None, **more):
        self.ledger.people.append(person := Person(name or self.new_name(), **more))
        return person

    def teams(self, among=None):
        shape, among = self.dice.choice(_SHAPES), among or self.ledger.roster
        first = self.pick(among)
        people = iter([first, *self.dice.sample([each for each in among if each is not first], sum(shape) - 1)])
        return [[next(people) for _ in range(size)] for size in shape]

    def totals(self, sides):
        """Now and then the first two tie."""
        totals = [5 * self.dice.randint(-40, 1800) for _ in range(sides)]
        return [totals[1], *totals[1:]] if self.chance(0.15) else totals

    def count(self, side):
        """Any four of the piles open any round. Only the first side ever goes out, so no two do."""
        if self.chance(0.4):
            return {"total": 5 * self.dice.randint(-40, 900)}
        piles = {"melds": self.dice.sample(_PILES, 4), "red_laid": self.dice.randint(0, 2)}
        if side == 0 and self.chance(0.3):
            return piles | {"melds": _TO_GO_OUT, "went_out": True, "left": 5 * self.dice.randint(0, 30)}
        return piles | {"left": 5 * self.dice.randint(1, 60)}

    def next_counts(self, game):
        places = sums.places_left(game)[: self.dice.choice([1, 3, 4, 4, 12])]
        return {(number, side): self.count(side) for number, side in places}

    def check(self):
        for game, key in checks.games_agree(self.club, self.ledger).items():
            game.id = key
        checks.the_rest_agrees(self.club, self.ledger)


def read_export(content):
    return read_club(io.BytesIO(content), len(content))

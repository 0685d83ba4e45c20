"""A made-up club and the games that it played, before anyone writes them down."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate

NAMES = (
    *("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hal", "Ida", "Joyce", "Ken", "Lois", "Marge", "Ned", "Opal"),
    *("Pat", "Ruth", "Stan", "Vera", "Walt", "Zoë", "José", "Mary Ann", "Bob K.", "Sandy", "Andy", "Jo-Ann", "Grandma"),
    *("June", "April", "Jan", "Mark", "Bill", "Dot", "Ed", "Mom", "Dad", "Pat O'Neil"),
)
NOTES = (
    *("Close one!", "Played on the porch", "Potluck night", "New cards", "Three red threes, all in one hand"),
    *("Stopped for pie at 8:30", "Best total so far", "Snow; started late", "2 wild books", "Birthday game"),
)


@dataclass(frozen=True)
class Hand:
    """One side's round."""

    clean: int
    dirty: int
    bonus: int
    threes: int
    cards: int
    left: int

    @property
    def score(self):
        return self.bonus + self.threes + self.cards - self.left


@dataclass(frozen=True, eq=False)
class Game:
    number: int
    night: int
    day: date
    sitting: int
    table: int
    sides: tuple[tuple[str, ...], ...]
    hands: tuple[tuple[Hand, ...], ...]
    """By side, and then by round."""
    note: str
    minutes: int

    @property
    def length(self):
        return len(self.hands[0])

    @property
    def players(self):
        return [player for side in self.sides for player in side]

    @property
    def totals(self):
        return [sum(hand.score for hand in hands) for hands in self.hands]

    @property
    def winners(self):
        return [side for side, total in zip(self.sides, self.totals, strict=True) if total == max(self.totals)]

    def running(self, side):
        return list(accumulate(hand.score for hand in self.hands[side]))


@dataclass(frozen=True)
class Club:
    games: list[Game]
    side_size: int
    tables: int
    sittings: int

    @property
    def sides(self):
        return list(dict.fromkeys(side for game in self.games for side in game.sides))

    @property
    def players(self):
        return list(dict.fromkeys(player for game in self.games for player in game.players))


def club(dice, side_sizes, sides_at_a_table=None, settled=False):
    """`settled` keeps partners together, as they must be for each team to have a column."""
    size = dice.weighted(side_sizes)
    tables = dice.weighted({1: 80, 2: 20} if size != 2 else {1: 55, 2: 30, 3: 11, 4: 4})
    seats = sides_at_a_table or dice.weighted({1: {2: 3, 3: 4, 4: 3, 5: 1}, 2: {2: 9, 3: 1}, 3: {2: 1}}[size])
    sittings = dice.weighted({1: 60, 2: 30, 3: 10})
    rounds = dice.weighted({4: 85, 3: 8, 5: 7})
    unit = 100 if dice.chance(0.04, "small scores") else 1
    rotating = size > 1 and not settled and dice.chance(0.55)
    people = _people(dice, size * (tables * seats + dice.pick(0, 0, 1)))
    sides = _cut(people, size)
    day, gap = date(2023, 1, 1) + timedelta(dice.randrange(1000)), dice.pick(7, 7, 7, 14, 28, None)
    games = []
    for night in range(1, dice.pick(1, 2, 3, 4, 5, 6, 8, 10, 12) + 1):
        day += timedelta(gap or dice.randint(1, 30))
        short = size == 1 and seats > 2 and not sides_at_a_table and dice.chance(0.2)
        for sitting in range(1, sittings + 1):
            if rotating:
                sides = _cut(dice.sample(people, len(people)), size)
            elif len(sides) > seats:
                dice.shuffle(sides)
            for table, seated in enumerate(_cut(sides, seats)[:tables], 1):
                seated = seated[:-1] if short else seated
                length = rounds - dice.chance(0.03)
                hands = tuple(zip(*(_round(dice, len(seated), size, unit) for _ in range(length)), strict=True))
                note = dice.choice(NOTES) if dice.chance(0.3) else ""
                minutes = dice.randrange(70, 185, 5)
                games.append(Game(len(games) + 1, night, day, sitting, table, seated, hands, note, minutes))
    if tables > 1:
        dice.traits.add("several tables")
    return Club(games, size, tables, sittings)


def _people(dice, count):
    people = dice.sample(NAMES, count)
    if dice.chance(0.12, "Min or Max"):
        people[:2] = dice.pick(("Min", people[1]), (people[0], "Max"), ("Min", "Max"))
        dice.shuffle(people)
    return people


def _cut(things, size):
    return [tuple(things[at : at + size]) for at in range(0, len(things), size)]


def _round(dice, sides, size, unit):
    out = dice.randrange(sides)
    return [_hand(dice, side == out, size, unit) for side in range(sides)]


def _hand(dice, went_out, size, unit):
    most = 2 if size == 1 else 4
    if went_out:
        clean, dirty, left = dice.randint(1, most), dice.randint(2, most), 0
    elif dice.chance(0.1):  # Caught with the foot still unplayed.
        clean, dirty, left = 0, dice.randint(0, 1), dice.randrange(200, 1200, 5)
    else:
        clean, dirty, left = dice.randint(0, most - 1), dice.randint(1, most), dice.randrange(5, 300, 5)
    bonus = 500 * clean + 300 * dirty + 100 * went_out
    cards = sum(dice.randrange(45, 160, 5) for _ in range(clean + dirty)) + dice.randrange(50, 250, 5)
    threes = 100 * dice.pick(0, 0, 1, 1, 2, 3)
    return Hand(clean, dirty, *(points // unit for points in (bonus, threes, cards, left)))

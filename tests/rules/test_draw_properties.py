"""Random nights of every size. The checks are worked out here, and use nothing of the draw's own."""

import random
from itertools import combinations

import pytest

from rules.draw import Seating, Wish, draw, shapes
from tests.rules.test_draw import everyone, names, spread, turns

SIZES = [*range(2, 28), 42, 61, 103, 197, 200]
WAYS = [{}, {"rest": True}, {"fixed_pairs": True}, {"fixed_pairs": True, "rest": True}]


def from_a_hat(players, way, chance):
    hat = iter(chance.sample(players, len(players)))
    tables, _ = shapes(len(players), **way)
    return Seating(tuple(tuple(tuple(next(hat) for _ in range(size)) for size in t) for t in tables), tuple(hat))


def met_by(seating, count, chance):
    """Wishes that can all be met, because playing this game all night would meet them."""
    tables = [sum(table, ()) for table in seating.tables]
    wishes = []
    for _ in range(count):
        at, elsewhere = chance.randrange(len(tables)), chance.randrange(len(tables))
        one, other = chance.sample(tables[at], 2)
        side = chance.choice(seating.tables[at])
        choices = [Wish("pinned", one, table=at + 1), Wish("stays", one), Wish("together", one, other)]
        choices += [Wish("partners", *chance.sample(side, 2))] if len(side) > 1 else []
        choices += [Wish("apart", one, chance.choice(tables[elsewhere]))] * 2 if elsewhere != at else []
        wishes.append(chance.choice(choices))
    return wishes


def holds(wish, games):
    seats = [
        {player: (at, side) for at, table in enumerate(game.tables, 1) for side in table for player in side}
        for game in games
    ]
    tables = {each[wish.player][0] for each in seats if wish.player in each}
    both = [(each[wish.player], each[wish.other]) for each in seats if wish.player in each and wish.other in each]
    return {
        "pinned": tables <= {wish.table},
        "stays": len(tables) <= 1,
        "partners": all(one == other for one, other in both),
        "together": all(one[0] == other[0] for one, other in both),
        "apart": all(one[0] != other[0] for one, other in both),
    }[wish.kind]


def seats_everyone_once(games, players):
    return all(sorted(everyone(game)) == sorted(players) for game in games)


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS, ids=str)
def test_everyone_is_seated_once_and_odd_tables_and_rests_are_shared(way):
    for size in SIZES:
        chance, players = random.Random(size), names(size)
        count = chance.randint(1, 4)
        games = draw(players, games=count, seed=size, **way).games
        assert len(games) == count, size
        assert seats_everyone_once(games, players), size
        # A fixed team of three is not an odd table that anyone could take turns at.
        assert spread(turns(games, by_sides="fixed_pairs" in way), players) <= 1, size


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS, ids=str)
def test_wishes_that_can_be_met_are_met(way):
    for size in SIZES:
        chance, players = random.Random(f"{size} {way}"), names(size)
        wishes = met_by(from_a_hat(players, way, chance), chance.randint(1, min(2 * size, 200)), chance)
        drawn = draw(players, games=chance.randint(1, 2), wishes=wishes, seed=size, **way)
        assert seats_everyone_once(drawn.games, players), size
        assert [wish for wish in wishes if not holds(wish, drawn.games)] == [], size
        assert drawn.unmet == (), size


@pytest.mark.slow
def test_a_wish_that_cannot_be_met_is_named_and_costs_no_other():
    for size in SIZES:
        chance, players = random.Random(-size), names(size)
        seating = from_a_hat(players, {}, chance)
        one, other = seating.tables[0][0][0], seating.tables[0][1][0]
        last = len(seating.tables)
        full = [Wish("pinned", player, table=last) for side in seating.tables[-1] for player in side]
        needed, impossible = chance.choice(
            [
                ([], Wish("pinned", one, table=last + 1)),
                ([Wish("together", one, other)], Wish("apart", other, one)),
                (full, Wish("pinned", one, table=last) if last > 1 else Wish("apart", one, other)),
            ]
        )
        wishes = [*needed, impossible, *met_by(seating, size // 2, chance)]
        drawn = draw(players, wishes=wishes, seed=size)
        assert seats_everyone_once(drawn.games, players), size
        assert [wish for wish in wishes if not holds(wish, drawn.games)] == [impossible], size
        assert drawn.unmet == (impossible,), size


@pytest.mark.slow
def test_whoever_comes_and_goes_the_next_draw_seats_everyone_and_says_truly_what_is_unmet():
    for size in range(2, 20):
        chance, club = random.Random(size), names(size + 3)
        kinds = ["pinned", "partners", "together", "apart"]
        wishes = [Wish(chance.choice(kinds), *chance.sample(club, 2), chance.randrange(4)) for _ in range(size // 2)]
        tonight = []
        for _ in range(3):
            players = chance.sample(club, size + chance.randrange(3))
            drawn = draw(players, wishes=wishes, tonight=tonight, phones=club[::4], seed=size, **chance.choice(WAYS))
            assert seats_everyone_once(drawn.games, players), size
            assert set(drawn.unmet) == {wish for wish in wishes if not holds(wish, drawn.games)}, size
            tonight += drawn.games


def every_seating(players, tables):
    def splits(left, sizes):
        if not sizes:
            yield ()
        for side in combinations(left, sizes[0]) if sizes else ():
            yield from ((side, *more) for more in splits([each for each in left if each not in side], sizes[1:]))

    for sides in map(iter, splits(players, sum(tables, ()))):
        seated = tuple(tuple(next(sides) for _ in table) for table in tables)
        if all(list(table) == sorted(table) for table in seated):
            yield Seating(seated)


@pytest.mark.slow
@pytest.mark.parametrize("size", [7, 8, 9])
def test_a_wish_is_unmet_only_if_no_seating_meets_it_with_the_wishes_before_it(size):
    players = names(size)
    seatings = list(every_seating(players, shapes(size)[0]))
    for seed in range(8):
        chance, possible, impossible = random.Random(seed), seatings, []
        kinds = ["pinned", "partners", "together", "apart", "apart"]
        wishes = [Wish(chance.choice(kinds), *chance.sample(players, 2), chance.randint(1, 2)) for _ in range(size)]
        for wish in dict.fromkeys(wishes):
            left = [seating for seating in possible if holds(wish, [seating])]
            possible, impossible = left or possible, impossible + [wish] * (not left)
        assert draw(players, wishes=wishes, seed=seed).unmet == tuple(impossible), seed


@pytest.mark.parametrize("size", [16, 20, 23])
def test_a_hall_in_which_most_people_must_be_kept_apart_is_still_seated(size):
    chance, players = random.Random(size), names(size)
    tables = [sum(table, ()) for table in from_a_hat(players, {}, chance).tables]
    strangers = [(one, other) for here, there in combinations(tables, 2) for one in here for other in there]
    wishes = [Wish("apart", *two) for two in chance.sample(strangers, len(strangers) * 2 // 3)]
    games = draw(players, wishes=wishes).games
    assert all(holds(wish, games) for wish in wishes)

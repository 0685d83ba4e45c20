"""The teams of a night with fixed pairs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from rules.draw.chance import Chance
from rules.draw.placing import Placer
from rules.draw.problem import Entrant, Past, Problem, pose
from rules.draw.search import best_orders
from rules.draw.seats import Seats
from rules.draw.shapes import FOUR, Shape, shapes
from rules.draw.values import Seating, Wish
from rules.draw.wishes import latest_tables


def form_teams(
    players: Sequence[str], wishes: Sequence[Wish], past: Past, chance: Chance, *, rest: bool
) -> list[Entrant]:
    """The sides of one trial game, so that the teams which are left to the draw suit the other wishes too."""
    settled = _settled(players, wishes, past.tonight)
    links = [Wish("partners", team[0], player) for team in settled for player in team[1:]]
    tables, resting = shapes(len(players) - len(players) % 2, rest=rest, fixed_pairs=True)
    latest = latest_tables(past.tonight)
    others = [
        Wish("pinned", wish.player, table=latest[wish.player] + 1) if wish.kind == "stays" else wish
        for wish in wishes
        if wish.kind != "partners" and (wish.kind != "stays" or wish.player in latest)
    ]
    others = [wish for wish in others if wish.kind != "pinned" or wish.table <= len(tables)]
    trials: list[tuple[int, Problem]] = []
    placer, shuffled = None, chance.shuffled(players)
    # The team that would rest has a table to itself, since it must be formed as well. It is best made of people
    # with no wishes, who can then stand in for any other team.
    for seats in _halls([*tables, (2,)] if resting else tables, odd=len(players) % 2 == 1):
        spare = _without_wishes(shuffled, settled, others, len(seats.at[-1])) if resting and others else []
        bench = [Wish("pinned", player, table=len(seats.at)) for player in spare]
        problem = pose([(each,) for each in players], seats, 1, links + others + bench, Past((), past.earlier), ())
        placer = Placer(seats, chance, placer)
        refused = len(problem.bonds) - len(placer.place(problem.bonds, ())[0])
        trials.append((refused, problem))
        if not refused or placer.is_spent:
            break
    _, problem = min(trials, key=lambda trial: trial[0])
    game = problem.seating(best_orders(problem, chance)[0])
    return sorted(side for table in game.tables for side in table)


def _halls(tables: Sequence[Shape], *, odd: bool) -> Iterator[Seats]:
    """The seats, with any team of three at each table in turn, since wishes may need it at any of them."""
    if not odd:
        yield Seats(tables, 0, FOUR)
        return
    for at, shape in enumerate(tables):
        yield Seats([*tables[:at], (*shape[:-1], 3), *tables[at + 1 :]], 0, FOUR)


def _without_wishes(players: Sequence[str], teams: Sequence[list[str]], wishes: Sequence[Wish], size: int) -> list[str]:
    """A team of this size, or the makings of one, that no wish is about."""
    named = {player for wish in wishes for player in (wish.player, wish.other)}
    taken = named.union(*teams)
    loose = [player for player in players if player not in taken]
    return next((team for team in teams if len(team) == size and named.isdisjoint(team)), loose[:size])


def _settled(players: Sequence[str], wishes: Sequence[Wish], tonight: Sequence[Seating]) -> list[list[str]]:
    """The teams that wishes and tonight's games decide. Only an odd number of players has room for one of three."""
    wished = [(wish.player, wish.other) for wish in wishes if wish.kind == "partners"]
    sides = [side for game in reversed(tonight) for table in game.tables for side in table]
    # A team that has only rested is known by that alone.
    sides += [game.resting for game in reversed(tonight) if len(game.resting) <= 3]
    sides = [tuple(sorted(set(side).intersection(players))) for side in sides]
    times = Counter(pair for side in sides for pair in combinations(side, 2))
    teams: list[list[str]] = []
    team_of: dict[str, list[str]] = {}

    def pair_up(one: str, other: str) -> None:
        if one not in team_of and other not in team_of:
            teams.append([one, other])
            team_of[one] = team_of[other] = teams[-1]

    def add_third(group: Sequence[str]) -> None:
        """For two people of whom one has a team, or three of whom two are one."""
        loose = [player for player in group if player not in team_of]
        homes = [team_of[player] for player in group if player in team_of]
        if len(players) % 2 and len(team_of) % 2 == 0 and len(loose) == 1 and homes and homes[0] is homes[-1]:
            homes[0].append(loose[0])
            team_of[loose[0]] = homes[0]

    for one, other in wished:
        if one != other and one in players and other in players:
            pair_up(one, other)
            add_third((one, other))
    for side in sides:
        # When a three must part, the two who have played together longest go on.
        for one, other in sorted(combinations(side, 2), key=lambda pair: -times[pair]):
            pair_up(one, other)
        if len(side) == 3:
            add_third(side)
    return teams

"""A rating that allows for partners and opponents, from openskill."""

from collections.abc import Iterable, Mapping

from openskill.models import PlackettLuce, PlackettLuceRating

from rules.standings import Played

START = 1000
# openskill adds up a side's players. Starting from 0 keeps a side of three from being rated above a side of two.
# Beta is the luck in one game, which at cards is large beside the differences in skill. Much more, and
# partners and opponents would round away to nothing. docs/standings.md has figures that follow from these numbers.
_MODEL = PlackettLuce(mu=0, sigma=200, beta=800, tau=2)

Skills = Mapping[str, PlackettLuceRating]


def skills(games: Iterable[Played], so_far: Skills | None = None) -> Skills:
    """What is believed of each player after these games, taken in order. Sides are placed by their totals."""
    known = dict(so_far or {})
    for game in games:
        sides = [[known.get(player) or _MODEL.rating() for player in team.players] for team in game.teams]
        places = [float(sum(other.total > team.total for other in game.teams)) for team in game.teams]
        for team, rated in zip(game.teams, _MODEL.rate(sides, ranks=places), strict=True):
            known.update(zip(team.players, rated, strict=True))
    return known


def ratings(games: Iterable[Played], so_far: Skills | None = None) -> dict[str, int]:
    return {player: START + round(skill.mu) for player, skill in skills(games, so_far).items()}

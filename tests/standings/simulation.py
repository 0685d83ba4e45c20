"""Made-up seasons among players of known strength. `python -m tests.standings.simulation` prints the docs' figures.

Nothing here is taken from the rating's own model: a side plays at the mean of its players' strengths, plus luck.
"""

import random
from operator import sub
from statistics import correlation, fmean, stdev
from typing import NamedTuple

from rules.ratings import ratings
from rules.standings import Played, Team, records

USUAL_TOTAL = 10_000
LUCK = 2_000
"""The standard deviation of a side's total from game to game."""
REPORTED_SEEDS = range(1_000)
"""The rating's constants were chosen on seeds from 100,000."""


class Club(NamedTuple):
    players: int = 12
    nights: int = 20
    skill: int = 1_000
    """The standard deviation of the players' strengths, in points a game."""
    turnout: float = 0.8
    by_strength: bool = False
    """Whether the strong tend to sit at one table. Partners are still drawn."""


CLUBS = {
    "12 players, 20 nights": Club(),
    "12 players, 50 nights": Club(nights=50),
    "6 players, 20 nights": Club(players=6),
    "24 players, 20 nights": Club(players=24),
    "12 players, skill counts half as much": Club(skill=500),
    "12 players, skill counts twice as much": Club(skill=2_000),
    "12 players who never miss a night": Club(turnout=1),
    "12 players, the strong tend to sit together": Club(by_strength=True),
}


def season(club, seed):
    """Each night, those who came draw for tables of four and for partners."""
    luck = random.Random(seed)
    strengths = {str(player): luck.gauss(0, club.skill) for player in range(club.players)}
    games = []
    for _ in range(club.nights):
        came = [player for player in strengths if luck.random() < club.turnout]
        luck.shuffle(came)
        seated = came[: len(came) // 4 * 4]
        if club.by_strength:
            seated.sort(key=lambda player: luck.gauss(strengths[player], club.skill))
        for at in range(0, len(seated), 4):
            a, b, c, d = luck.sample(seated[at : at + 4], 4)
            sides = (a, b), (c, d)
            totals = [round(luck.gauss(USUAL_TOTAL + fmean(map(strengths.get, side)), LUCK) / 5) * 5 for side in sides]
            outcomes = [
                "tied" if len(set(totals)) == 1 else "won" if each == max(totals) else "lost" for each in totals
            ]
            games.append(Played(str(len(games)), None, tuple(map(Team, sides, totals, outcomes))))
    return strengths, games


def _places(keys):
    """Those who are level share the mean of their places."""
    return [sum(other < key for other in keys) + (keys.count(key) - 1) / 2 for key in keys]


def _spearman(truth, order):
    """An order that has everyone level says nothing."""
    return correlation(truth, order) if len(set(order)) > 1 else 0


def closeness(club, seed):
    """Spearman's correlation with the true order, of the orders that the table shows and of win share alone."""
    strengths, games = season(club, seed)
    found, rated = records(games), ratings(games)
    truth = _places([strengths[player] for player in found])
    by_rating = _places([(rated[player], record.average) for player, record in found.items()])
    by_share = _places([(record.win_share, record.average) for record in found.values()])
    by_share_alone = _places([record.win_share for record in found.values()])
    by_margin = _places([(record.margin, record.average) for record in found.values()])
    by_average = _places([record.average for record in found.values()])
    return [_spearman(truth, order) for order in (by_rating, by_share, by_share_alone, by_margin, by_average)]


class Comparison(NamedTuple):
    rating: float
    win_share: float
    win_share_alone: float
    """Without the tie-break by average points."""
    margin: float
    average: float
    rating_error: float
    """Of its difference from share of wins, at 95%."""
    margin_error: float


def _error(gains):
    return 1.96 * stdev(gains) / len(gains) ** 0.5


def compare(club, seeds):
    columns = list(zip(*(closeness(club, seed) for seed in seeds), strict=True))
    rating, share, _, margin, _ = columns
    return Comparison(*map(fmean, columns), *(_error(list(map(sub, each, share))) for each in (rating, margin)))


def table_row(name):
    found = compare(CLUBS[name], REPORTED_SEEDS)
    cells = [name, f"{found.win_share:.3f}"]
    for score, error in ((found.margin, found.margin_error), (found.rating, found.rating_error)):
        cells += [f"{score:.3f}", f"{score - found.win_share:+.3f} ± {error:.3f}".replace("-", "−")]
    return f"| {' | '.join(cells)} | {found.average:.3f} | {found.win_share_alone:.3f} |"


if __name__ == "__main__":
    for name in CLUBS:
        print(table_row(name))

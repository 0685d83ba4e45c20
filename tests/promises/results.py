"""What the frozen files come to, worked out from the rules."""

from collections import Counter

from tests.made_up import CAUGHT_SCORE, LAID_OUT_SCORES, WENT_OUT_SCORE
from tests.promises.frozen import FORMAT_1, FORMAT_2

# A clean book of kings, a dirty one of aces, three jacks with a two, two red threes, and 8, 8 and 4 left.
_BY_MELDS = (500 + 7 * 10) + (300 + 7 * 20) + (3 * 10 + 20) + 2 * 100 - (2 * 10 + 5)
WITH_SUBSTITUTES = [_BY_MELDS + 3 * 400, 300 + 3 * 100]

# Format 2's finished games, winners first.
_PLAYED = [
    {"Gus": 4000, "Hana": 3000},
    {"Dev": 4 * 200, "Ida": 4 * 150},
    {"Joan": 2000, "Kit": 1000},
    # Eve played three of Ben's rounds. Finn played one of Dev's, and the table chose Finn.
    dict(zip(("Ada Eve", "Cleo Finn"), WITH_SUBSTITUTES, strict=True)),
    {"Cleo": 5000, "Gus": 100},
    {"Ben Ida": 9000, "Hana Ada": 7000},
    {"Dev Finn": 8000, "Cleo Eve": 6500},
    {"Dev Ada": 8500, "Ben Eve": 6000},
    {"Cleo Finn": 7500, "Ida Gus": 7200},
]


def _added_up(games):
    won, points = Counter(), Counter()
    for game in games:
        for place, (team, total) in enumerate(game.items()):
            won.update(dict.fromkeys(team.split(), int(place == 0)))
            points.update(dict.fromkeys(team.split(), total))
    return {"won": dict(won), "points": dict(points)}


STANDINGS = {
    # Ada & Ben won the one full game, and Ada the three-handed one. Gus beat Hana in the sheet's.
    FORMAT_1: {"won": {"Ada": 2, "Ben": 1, "Gus": 1, "Cleo": 0, "Dev": 0, "Zoë": 0, "=1+1": 0, "Hana": 0}},
    FORMAT_2: _added_up(_PLAYED),
}

# Format 2's pad, by each game's id. This one is under Eleven cards, where an exact cut is 300.
ON_THE_PAD = {
    "qscqzjhm9d2s": [
        (500 + 7 * 10) + (3 * 10 + 20) + 300 - 5 + 200 + 300 + 400,
        (300 + 7 * 20) - 2 * 10 - 5 + 20 + 30 + 40,
    ],
    "nwvjcgkthp7n": [WENT_OUT_SCORE, CAUGHT_SCORE],
}
QUESTIONED = "2qbddsjtvrv8"
"""The club has 950 and 750 for its first round, and the pad's 900 for the first team waits for an answer."""

TYPED = {
    FORMAT_1: {
        # Books, an exact cut, going out, cards laid and left, and a misdeal.
        "hxx25h2n4zfq": [(2 * 500 + 6 * 300) + 100 + 100 + (600 + 215) - 35 - 50, -620],
        # A book, cards laid and left by rank, and threes laid and caught.
        "m7m2rkn8xzbh": [500 + (50 + 3 * 20 + 7 * 10) - 4 * 5 + (2 * 100 - 100 - 2 * 5), 0],
    },
    FORMAT_2: {"2nc55hx8cxv4": [LAID_OUT_SCORES[0], 0]},
}
"""Each game's totals, once the counts that wait as they were typed have been saved."""

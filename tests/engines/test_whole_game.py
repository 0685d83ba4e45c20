"""Four rounds of Classic, counted by melds, in WebKit and in Firefox."""

import pytest

from rules.tally import Tally
from tests.browser.alone.pad import READY
from tests.browser.together.wifi import DOWN, UP
from tests.engines import drivers
from tests.engines.proxy import HOSTS

PLAYERS = ("Eve", "Finn", "Gus", "Hana")
TEAMS = ("Eve & Finn", "Gus & Hana")
CLEAN, DIRTY, WILD, RED_THREE, BLACK_THREE, OUT = 500, 300, 1500, 100, 5, 100

# A book each of kings, nines, aces, sevens and wilds: just enough to go out.
FIVE_BOOKS = ["K K K K K K K", "9 9 9 9 9 9 9", "A A A A A 2 2", "7 7 7 7 7 7 joker", "2 2 2 2 2 2 joker"]
FIVE_BOOKS_SCORE = 2 * CLEAN + 2 * DIRTY + WILD + 7 * 10 + 7 * 10 + 7 * 20 + (6 * 5 + 50) + (6 * 20 + 50)

# Each team's count, and its score.
ROUNDS = [
    (
        (
            Tally(melds=[*FIVE_BOOKS, "5 5 5 5"], red_laid=2, left={"8": 2}, black_caught=1, went_out=True),
            FIVE_BOOKS_SCORE + 4 * 5 + 2 * RED_THREE - 2 * 10 - BLACK_THREE + OUT,
        ),
        (
            Tally(melds=["10 10 10 10 10 10 10", "J J J 2"], left={"K": 1, "joker": 1}, red_caught=1),
            CLEAN + 7 * 10 + (3 * 10 + 20) - (10 + 50) - RED_THREE,
        ),
    ),
    (
        (Tally(melds=["A A A A A"], left={"2": 1, "4": 1}, red_caught=2), 5 * 20 - (20 + 5) - 2 * RED_THREE),
        (Tally(melds=FIVE_BOOKS, red_laid=1, went_out=True), FIVE_BOOKS_SCORE + RED_THREE + OUT),
    ),
    # The stock runs out, so nobody goes out.
    (
        (Tally(melds=["Q Q Q Q Q 2 joker"], left={"6": 1}), DIRTY + (5 * 10 + 20 + 50) - 5),
        (Tally(melds=["A A A A A A A"], red_laid=3, left={"A": 1}), CLEAN + 7 * 20 + 3 * RED_THREE - 20),
    ),
    (
        (Tally(melds=FIVE_BOOKS, went_out=True), FIVE_BOOKS_SCORE + OUT),
        (Tally(melds=["8 8 8 8 8 8 8", "A A A A"], left={"Q": 2}), CLEAN + 7 * 10 + 4 * 20 - 2 * 10),
    ),
]
TOTALS = (3925 - 125 + 415 + 3730, 460 + 3830 + 920 + 630)
WINNER = "Eve & Finn win by 2,105"
FRAMES = "return performance.getEntriesByType('resource').flatMap((r) => r.initiatorType === 'iframe' ? r.name : [])"


def play(phone):
    """From a new game's scoreboard to its winner."""
    totals = [0, 0]
    for number, counts in enumerate(ROUNDS, 1):
        phone.tap(f"Score round {number}")
        for side, (tally, score) in enumerate(counts):
            phone.count(TEAMS[side], tally, score)
            totals[side] += score
        phone.expect_points("[data-total]", *totals)
    phone.expect_points("[data-total]", *TOTALS)
    phone.see(WINNER)


def test_a_game_is_scored_by_melds_to_its_winner(phone):
    phone.start_game(*PLAYERS)
    play(phone)


@pytest.mark.parametrize("origin", HOSTS)
def test_a_game_is_played_with_no_connection_and_reaches_the_club(phone, wifi, evening, engine, origin):
    phone.tap("Club")
    if (engine, origin) == (drivers.webkit, "insecure"):
        # Under automation WebKit is a private window with no cache, so it can play only on a pad that is already open.
        phone.see("This phone is not ready to play with no connection.")
        assert phone.driver.execute_script(FRAMES) == [f"{phone.address}/pad/"]
        phone.open("/pad/")
        phone.see("In touch with Scorekeeper")
        wifi.state = DOWN
    else:
        phone.see(READY)
        wifi.state = DOWN
        phone.open("/pad/")
    phone.see("No connection, and none is needed")
    phone.start_game(*PLAYERS)
    play(phone)
    phone.see("Not with the club yet: 1 game.")
    assert evening.games() == [("running", 0, 0)]
    wifi.state = UP
    phone.until(lambda: evening.games() == [("running", 0, 0), ("finished", *TOTALS)], "the game to arrive")

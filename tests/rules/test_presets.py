"""The built-in profiles are released values: a change here would rescore people's games."""

import pytest

from rules.presets import DEFAULT, PRESETS, read_profile

KEYS = ["classic", "eleven", "seven-hundred", "kitchen-table", "hand-knee-foot", "ten-thousand"]
USUAL_CARDS = {"joker": 50, "2": 20, "A": 20, "K": 10, "Q": 10, "J": 10, "10": 10, "9": 10, "8": 10}
USUAL_CARDS |= {"7": 5, "6": 5, "5": 5, "4": 5}


def each(value):
    """One value for each profile, in the order of KEYS."""
    return [value(PRESETS[key]) for key in KEYS]


def test_there_are_six_and_classic_is_the_default():
    assert (list(PRESETS), DEFAULT) == (KEYS, "classic")
    names = ["Classic", "Eleven cards", "Seven hundred", "Kitchen table", "Hand, Knee and Foot", "Ten thousand"]
    assert each(lambda profile: profile.name) == names


def test_each_has_its_deal():
    assert each(lambda profile: profile.deal.decks_for(4)) == [5, 4, 5, 4 + 1, 6, 4]
    assert each(lambda profile: profile.deal.decks_for(6)) == [5, 4, 5, 6 + 1, 6, 6]
    assert each(lambda profile: profile.deal.piles) == [(13, 13), (11, 11), (13, 13), (11, 11), (15, 13, 11), (11, 11)]
    assert each(lambda profile: profile.deal.discards_taken) == [7, 5, 7, None, None, None]


@pytest.mark.parametrize("key", KEYS[:4])
def test_four_of_them_open_by_round(key):
    assert [PRESETS[key].opening(number, 60_000) for number in (1, 2, 3, 4)] == [50, 90, 120, 150]


@pytest.mark.parametrize(("key", "starts"), [(KEYS[4], (15_000, 30_000, 50_000)), (KEYS[5], (2_500, 5_000, 7_500))])
def test_two_of_them_open_by_running_score(key, starts):
    assert [PRESETS[key].opening(4, score) for score in (-500, 0, *starts)] == [50, 50, 90, 120, 150]
    assert [PRESETS[key].opening(1, score - 5) for score in starts] == [50, 90, 120]


def test_only_ten_thousand_plays_to_a_target():
    assert each(lambda profile: profile.play_to) == [None] * 5 + [10_000]
    assert each(lambda profile: profile.most_rounds) == [4] * 5 + [50]
    assert each(lambda profile: (profile.tie, profile.books_count_to_open)) == [("shared", False)] * 6


def test_only_ten_thousand_changes_the_card_values():
    assert each(lambda profile: profile.cards) == [USUAL_CARDS] * 5 + [USUAL_CARDS | {"8": 5, "9": 5}]


def test_each_prices_its_books():
    usual = {"clean": 500, "dirty": 300}
    assert each(lambda profile: {book.key: book.points for book in profile.books}) == [
        usual | {"wild": 1500},
        usual,
        {"clean": 700, "dirty": 300, "wild": 1500},
        usual,
        usual | {"wild": 2500, "sevens": 5000, "fives": 3000},
        usual,
    ]
    assert [book.of for book in PRESETS["hand-knee-foot"].books] == ["naturals", "mixed", "wilds", "7", "5"]


def test_each_has_its_way_to_go_out():
    assert each(lambda profile: profile.quota(1)) == [
        {"clean": 2, "dirty": 2, "wild": 1},
        {"clean": 2, "dirty": 2},
        {},
        {"clean": 1, "dirty": 1},
        {"clean": 1, "dirty": 1, "wild": 1, "sevens": 1, "fives": 1},
        {"clean": 2, "dirty": 1},
    ]
    assert each(lambda profile: profile.going_out_bonus(1)) == [100, 100, 100, 100, 200, 100]


def test_each_prices_its_threes():
    assert each(lambda profile: profile.threes.red_laid) == [100, None, 100, None, 100, None]
    assert each(lambda profile: profile.threes.red_caught) == [-100, -300, -100, -500, -500, -500]
    assert each(lambda profile: profile.threes.black_caught) == [-5, -5, -5, -5, -100, 0]


def test_each_has_its_rules_for_melds():
    assert each(lambda profile: profile.melds.book_size) == [7] * 6
    assert each(lambda profile: profile.melds.naturals) == ["twice", "twice", "twice", "more", "more", "equal"]
    assert each(lambda profile: profile.melds.max_wilds) == [2, 2, 2, None, None, None]
    assert each(lambda profile: profile.melds.books_grow) == ["no", "naturals", "no", *["naturals"] * 3]


def test_three_pay_for_an_exact_cut_and_one_for_seven_red_threes():
    extras = each(lambda profile: [(extra.key, extra.points, extra.per) for extra in profile.extras])
    assert extras == [[("exact_cut", points, "player")] if points else [] for points in (0, 300, 0, 100, 0, 100)]
    milestones = each(lambda profile: [(one.count, one.at_least, one.points) for one in profile.milestones])
    assert milestones == [[], [], [], [], [(("red_laid",), 7, 300)], []]


def test_the_notes_say_what_the_app_cannot_see():
    assert "partner" in PRESETS["classic"].notes
    assert "partner" in PRESETS["eleven"].notes
    assert "−500" in PRESETS["eleven"].notes


@pytest.mark.parametrize("key", KEYS)
def test_each_can_be_written_out_and_read_back(key):
    assert read_profile(PRESETS[key].as_json()) == PRESETS[key]

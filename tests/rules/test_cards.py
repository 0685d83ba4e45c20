from rules import cards
from rules.presets import CLASSIC


def test_a_deck_has_fifty_four_cards():
    assert sum(map(cards.in_a_deck, cards.RANKS)) + 2 * cards.THREES_OF_A_COLOUR == 54


def test_cards_of_one_value_are_piled_together_with_the_dearest_first():
    piles = [(group.label, group.value) for group in cards.groups(CLASSIC.cards)]
    assert piles == [("Joker", 50), ("A and 2", 20), ("8 to K", 10), ("4 to 7", 5)]


def test_a_gap_in_a_run_of_ranks_is_not_hidden():
    assert cards.label(["4", "5", "6", "8", "K"]) == "4 to 6, 8 and K"

from rules import seating

PAIRS = [["Ada", "Ben"], ["Cleo", "Dev"]]
TWO_AGAINST_THREE = [["Ada", "Ben"], ["Cleo", "Dev", "Eve"]]


def test_partners_sit_apart():
    assert seating.around_the_table(PAIRS) == ["Ada", "Cleo", "Ben", "Dev"]
    assert seating.around_the_table(TWO_AGAINST_THREE) == ["Ada", "Cleo", "Ben", "Dev", "Eve"]


def test_the_deal_passes_left_and_comes_round_again():
    assert [seating.dealer(PAIRS, 2, number) for number in range(1, 6)] == ["Ben", "Dev", "Ada", "Cleo", "Ben"]


def test_three_swaps_give_each_of_four_players_every_partner():
    sides, partners = PAIRS, []
    for _ in range(3):
        sides = seating.swap_partners(sides)
        partners.append(sides[0])
    assert partners == [["Ada", "Cleo"], ["Ada", "Dev"], ["Ada", "Ben"]]


def test_a_swap_keeps_the_shape_of_the_table():
    assert seating.swap_partners(TWO_AGAINST_THREE) == [["Ada", "Cleo"], ["Dev", "Eve", "Ben"]]

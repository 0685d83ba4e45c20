"""A correction is never blocked by a later round."""

from rules.tally import Tally
from tests import made_up
from tests.table.scoring import board, count_page, enter, save, totals
from tests.transfer.club.clubs import from_a_sheet


def to_ten_thousand(owner, *rounds):
    return made_up.play(made_up.game(owner, house_rules="ten-thousand"), owner, *rounds)


def test_correcting_a_finished_game_changes_its_winner_everywhere(owner, phone, game):
    made_up.play(game, owner, (900, 1000), (500, 500), (500, 500), (500, 500))
    page = save(board(phone, game).follow("900 total only").follow("Correct this score: Ada & Ben"), {"total": 1900})
    assert f"Ada & Ben win by {1900 - 1000}" in page.text
    assert f"Ada & Ben won {1900 + 3 * 500:,}" in page.follow("Games").text


def test_a_correction_that_raises_a_later_minimum_flags_that_round_which_still_counts(owner, phone):
    game = to_ten_thousand(owner, (2400, 0), (Tally(melded=60), 0))
    page = enter(phone, game, {"total": 2600})
    assert "Round 2 opens at 90, and you have 60 on the table." in page.text
    assert totals(phone, game) == [2600 + 60, 0]


def test_a_flagged_round_does_not_stop_the_other_teams_correction(owner, phone):
    game = to_ten_thousand(owner, (2400, 0), (Tally(melded=60), 0))
    enter(phone, game, {"total": 2600})
    enter(phone, game, {"total": 75}, 2, team=2)
    assert totals(phone, game) == [2600 + 60, 75]


def test_a_correction_that_ends_the_game_sooner_keeps_the_later_rounds_uncounted(owner, phone):
    game = to_ten_thousand(owner, (5000, 100), (4000, 100), (300, 700))
    page = enter(phone, game, {"total": 6000})
    assert "The game ended after round 2, so round 3 is kept but not counted." in page.text
    assert f"Ada & Ben win by {6000 + 4000 - 200:,}" in page.text
    enter(phone, game, {"total": 5000})
    assert totals(phone, game) == [5000 + 4000 + 300, 100 + 100 + 700]


def test_a_correction_that_takes_the_end_away_opens_the_game_again(owner, phone):
    game = to_ten_thousand(owner, (6000, 100), (4000, 100))
    page = enter(phone, game, {"total": 600})
    assert page.texts("h1") == ["Round 3"]
    assert "Carry on" in page.follow("Games").text
    assert [side.result for side in game.sides.all()] == ["", ""]


def test_saving_a_correction_untouched_writes_nothing(owner, phone, game):
    made_up.play(game, owner, (made_up.WENT_OUT, made_up.CAUGHT))
    events = game.events.count()
    assert save(count_page(phone, game)).path == game.get_absolute_url()
    assert game.events.count() == events


def test_a_bare_total_can_be_corrected_into_a_full_count(owner, phone, game):
    made_up.play(game, owner, (700, 0))
    page = enter(phone, game, {"just_total": False, "books-clean": 1, "melded": 70})
    assert page.texts("[data-total]") == [str(500 + 70), "0"]


def test_a_whole_games_total_is_never_called_a_round(owner, phone):
    page = count_page(phone, from_a_sheet(owner))
    assert page.texts("h1 + p") == page.texts(".figure .soft") == ["Whole game"]
    assert "changed the whole game for Gus: 5,000 → 5,100" in save(page, {"total": 5100}).text

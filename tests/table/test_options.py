"""A game's details, ending it early, and deleting it."""

from tests import made_up
from tests.pages import visit
from tests.table.scoring import alerts, board, count_page, save, totals


def options(phone, game):
    return board(phone, game).follow("Game options")


def test_finishing_early_gives_the_win_to_the_highest_total(owner, phone, game):
    made_up.play(game, owner, (300, 800))
    assert f"Cleo & Dev win by {800 - 300}" in options(phone, game).press("Finish now").text


def test_finishing_early_leaves_out_a_half_counted_round(owner, phone, game):
    made_up.play(game, owner, (300, 800), (2000,))
    page = options(phone, game)
    assert "Round 2 is only half counted" in page.text
    assert page.press("Finish now").texts("[data-total]") == ["300", "800"]


def test_a_game_with_no_round_cannot_be_finished(phone, game):
    assert "nobody can win" in alerts(options(phone, game).press("Finish now"))


def test_an_abandoned_game_has_no_winner(owner, phone, game):
    made_up.play(game, owner, (300, 800))
    page = options(phone, game).press("Abandon the game")
    assert page.texts("h1") == ["Abandoned"]
    assert "Winner" not in page.text
    assert [side.result for side in game.sides.all()] == ["", ""]


def test_an_early_end_can_be_taken_back(owner, phone, game):
    made_up.play(game, owner, (300, 800))
    assert options(phone, game).press("Finish now").press("Carry on playing").texts("h1") == ["Round 2 of 4"]


def test_a_game_is_not_ended_on_totals_that_have_just_changed(owner, phone, game):
    made_up.play(game, owner, (300, 800))
    page = options(phone, game)
    made_up.count(game, owner, 1, 0, 900)
    assert "the game was not ended" in alerts(page.press("Finish now"))


def test_a_deleted_game_is_hidden_until_an_owner_restores_it(owner, club, phone, game):
    made_up.play(game, owner, (300, 800))
    home = options(made_up.phone(club, "owner"), game).press("Delete this game").follow("Games")
    assert "Ada" not in home.text
    assert board(phone, game).status == 404
    deleted = home.follow("Deleted games")
    deleted.follow(deleted.texts("a.game")[0]).press("Restore this game")
    assert totals(phone, game) == [300, 800]


def test_a_deleted_game_takes_no_count(club, game):
    phone = made_up.phone(club, "owner")
    page = count_page(phone, game)
    options(phone, game).press("Delete this game")
    assert "has been deleted" in alerts(save(page, {"melded": 100}))


def test_a_scorer_is_not_offered_delete(phone, game):
    assert "Delete this game" not in options(phone, game).buttons


def test_changing_players_a_team_name_and_the_dealer_keeps_the_scores(owner, phone, game):
    made_up.play(game, owner, (300, 800))
    typed = {"Team 1, player 2": "Eve", "A name for team 2": "The Aces", "Who dealt first": "Cleo"}
    page = options(phone, game).fill(typed).press("Save details")
    assert (page.texts(".teams h2"), page.texts("[data-total]")) == (["Ada & Eve", "The Aces"], ["300", "800"])
    assert "Eve deals" in page.text


def test_details_changed_on_two_phones_are_put_to_the_second(club, phone, game):
    page = options(phone, game)
    options(made_up.phone(club), game).fill({"Team 1, player 2": "Eve"}).press("Save details")
    page = page.fill({"Team 1, player 2": "Finn"}).press("Save details")
    assert "It is now Ada & Eve" in alerts(page)
    assert "Ada & Finn" in page.press("Save details").text


def test_an_owner_renames_the_club_and_sets_its_time_zone(club):
    page = visit(made_up.phone(club, "owner"), club.get_absolute_url()).follow("Club")
    page.follow("Club name and time zone").fill({"Club name": "Friday", "Time zone": "Asia/Tokyo"}).press("Save")
    club.refresh_from_db()
    assert (club.name, club.time_zone) == ("Friday", "Asia/Tokyo")

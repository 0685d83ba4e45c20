"""Starting a game: at the table, or the same table again."""

import pytest

from rules.presets import PRESETS
from scorekeeper.forms.games import OTHER, SHAPES
from tests import made_up
from tests.pages import visit
from tests.table.scoring import alerts, board, new_game_page, save

pytestmark = pytest.mark.slow

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana"]


@pytest.fixture
def finished(owner, game):
    return made_up.play(game, owner, *[(200, 100)] * 4)


@pytest.mark.parametrize("shape", [shape for shape in SHAPES if shape != OTHER])
def test_every_table_shape_starts_and_scores_a_round(club, phone, shape):
    names = iter(NAMES)
    teams = [[next(names) for _ in range(int(size))] for size in shape.split("-")]
    page = new_game_page(phone, club, teams).press("Start game")
    assert page.texts(".teams h2") == [" & ".join(team) for team in teams]
    page, laid = page.follow("Score round 1"), [50 + 10 * at for at in range(len(teams))]
    for points in laid:
        page = save(page, {"melded": points})
    assert page.texts("[data-total]") == list(map(str, laid))


def test_any_other_teams_skips_the_empty_seats(club, phone):
    page = new_game_page(phone, club, ("Ada", "", "Ben Cleo Dev"), OTHER).press("Start game")
    assert page.texts(".teams h2") == ["Ada", "Ben & Cleo & Dev"]


@pytest.mark.parametrize("preset", PRESETS.values(), ids=list(PRESETS))
def test_a_game_starts_under_every_built_in_profile(club, phone, preset):
    page = new_game_page(phone, club).fill({"House rules": preset.name}).press("Start game")
    assert f"Ada deals · {preset.name}" in page.text
    assert "Open with 50" in page.text


@pytest.mark.parametrize(
    ("teams", "shape", "reason"),
    [
        (("Ada Ben", "Cleo"), "2-2", "This seat is empty"),
        (("Ada Ben", "Cleo ADA"), "2-2", "already has a seat"),
        (("Ada Ben",), OTHER, "at least two teams"),
        (("Ada", "B" * 61), "1-1", "at most 60 characters"),
    ],
)
def test_a_table_that_cannot_play_comes_back_as_typed(club, phone, teams, shape, reason):
    page = new_game_page(phone, club, teams, shape).press("Start game")
    assert reason in alerts(page)
    assert page.value("seat-1-1") == "Ada"
    assert (club.games.count(), club.players.count()) == (0, 0)


def test_changing_the_table_keeps_the_names(club, phone):
    page = new_game_page(phone, club).fill({"shape": "1-1-1-1"}).press("Change the table")
    assert [page.value(f"Player {at}") for at in (1, 2, 3, 4)] == NAMES[:4]


def test_a_table_too_small_for_the_names_drops_none(club, phone):
    page = new_game_page(phone, club).fill({"shape": "1-1"}).press("Change the table")
    assert "too few seats for 4" in page.text
    assert page.value("seat-2-2") == "Dev"


def test_play_again_repeats_the_table_and_passes_the_deal(club, phone, finished):
    page = board(phone, finished).press("Play again")
    assert (page.texts(".teams h2"), page.texts("[data-total]")) == (["Ada & Ben", "Cleo & Dev"], ["0", "0"])
    assert "Cleo deals" in page.text


def test_two_phones_that_tap_play_again_meet_in_one_game(club, phone, finished):
    first, second = board(phone, finished), board(made_up.phone(club), finished)
    assert first.press("Play again").path == second.press("Play again").path
    assert club.games.count() == 2


def test_going_back_to_make_it_a_friendly_leaves_one_game_and_it_is_a_friendly(club, phone):
    page = new_game_page(phone, club)
    page.press("Start game")
    page.fill({"season": "friendly"}).press("Start game")
    assert club.games.get().friendly


def test_the_new_game_page_offers_the_last_table(club, phone, finished):
    page = visit(phone, club.get_absolute_url()).follow("New game").press("Play again")
    assert page.texts(".teams h2") == ["Ada & Ben", "Cleo & Dev"]


def test_swap_partners_gives_everyone_a_new_partner(phone, finished):
    page = board(phone, finished).press("Swap partners")
    assert [set(team.split(" & ")) for team in page.texts(".teams h2")] == [{"Ada", "Cleo"}, {"Ben", "Dev"}]


def test_people_who_play_alone_are_not_offered_a_swap(owner, phone):
    game = made_up.play(made_up.game(owner, ("Ada", "Ben")), owner, *[(200, 100)] * 4)
    assert board(phone, game).texts("[data-again] button") == ["Play again"]


def test_a_phone_that_knows_its_player_is_offered_that_players_last_table(club, owner, finished):
    made_up.game(owner, ("Eve", "Finn"))
    page = visit(made_up.phone(club, player="Dev"), club.get_absolute_url()).follow("New game")
    assert "Same table as last time Ada & Ben against Cleo & Dev" in page.text

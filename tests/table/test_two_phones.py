"""Forms that are sent twice, late, or from two phones."""

import pytest

from rules.presets import PRESETS
from scorekeeper.models import Game
from scorekeeper.services import games, profiles
from tests import made_up
from tests.table.scoring import alerts, count_page, enter, save, shown, totals

pytestmark = pytest.mark.slow


@pytest.fixture
def other(club, game):
    return made_up.phone(club, player="Ben")


def test_the_reply_to_a_save_names_its_key(phone, game):
    page = count_page(phone, game)
    key = page.soup.find("input", attrs={"name": "t1-key"})["value"]
    assert save(page, {"melded": 100}).url.endswith(f"#saved={key}")


def test_back_edit_save_is_a_new_write_and_so_is_going_back_to_the_first_values(phone, game):
    page = count_page(phone, game)
    for points in (100, 200, 100):
        save(page, {"melded": points})
        assert totals(phone, game)[0] == points
    assert game.events.filter(kind="counted").count() == 3


def test_a_late_retry_does_not_undo_someone_elses_correction(phone, other, game):
    page = count_page(phone, game)
    save(page, {"melded": 100})
    enter(other, game, {"melded": 300})
    assert alerts(save(page)) == ""
    assert totals(phone, game)[0] == 300


def test_back_and_edit_after_someone_elses_correction_is_a_conflict(phone, other, game):
    page = count_page(phone, game)
    save(page, {"melded": 100})
    enter(other, game, {"melded": 300})
    assert "Ben has already saved a different count" in alerts(save(page, {"melded": 200}))


@pytest.mark.parametrize(("choice", "total"), [("Keep theirs", 300), ("Save mine", 100)])
def test_the_second_phone_chooses_which_count_stands(phone, other, game, choice, total):
    page = count_page(phone, game)
    enter(other, game, {"melded": 300})
    assert alerts(save(page, {"melded": 100}).press(choice)) == ""
    assert totals(phone, game)[0] == total


def test_save_mine_does_not_overwrite_a_third_count_unseen(phone, other, game):
    page = count_page(phone, game)
    enter(other, game, {"melded": 300})
    page = save(page, {"melded": 100})
    enter(other, game, {"melded": 400})
    assert page.press("Save mine").texts(".versus .total") == ["Total 400", "Total 100"]


def test_a_conflict_and_then_a_doubt_are_each_answered_once(phone, other, game):
    page = count_page(phone, game)
    enter(other, game, {"melded": 300})
    save(page, {"melded": 612}).press("Save mine").press("Save anyway")
    assert totals(phone, game)[0] == 612


def test_two_phones_that_agree_do_not_conflict(phone, other, game):
    page = count_page(phone, game)
    enter(other, game, {"melded": 300})
    assert alerts(save(page, {"melded": 300})) == ""
    assert game.events.filter(kind="counted").count() == 1


def test_different_teams_never_conflict(phone, other, game):
    page = count_page(phone, game, team=1)
    enter(other, game, {"melded": 300}, team=2)
    assert save(page, {"melded": 100}).texts("[data-total]") == ["100", "300"]


def test_a_count_drawn_under_other_rules_is_shown_and_must_be_saved_again(owner, phone, game):
    page = count_page(phone, game)
    version = profiles.add(values=PRESETS["seven-hundred"], reason="", by=owner)
    Game.objects.filter(pk=game.pk).update(version=version)
    page = save(page, {"books-clean": 1, "melded": 70})
    assert "house rules changed" in alerts(page)
    assert not game.tallies.exists()
    save(page)
    assert totals(phone, game)[0] == 700 + 70


def test_a_count_sent_after_the_game_was_ended_is_refused_and_kept(owner, phone, game):
    page = count_page(phone, game)
    games.end(game=game, how="abandoned", revision=game.revision, by=owner)
    page = save(page, {"melded": 100})
    assert "The game is over" in alerts(page)
    assert shown(page, "melded") == "100"

"""Typing a night's slips into one grid."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from rules.presets import PRESETS
from scorekeeper.events.base import of_a_game
from scorekeeper.events.slips import SlipTyped
from scorekeeper.failure import Refused
from scorekeeper.models import Event
from scorekeeper.services import history, moves, profiles
from scorekeeper.services.nights import draws
from scorekeeper.services.nights import nights as running
from tests import made_up
from tests.night import nights
from tests.pages import visit
from tests.substitutes.seats import sit_in
from tests.table.scoring import CAUGHT, alerts, board, count_page, just, save, totals
from tests.transfer.club.clubs import add, empty_the_server, exported

SAVE = "Save the slips"


@pytest.fixture
def night(owner):
    return nights.night(owner, 8, games=2)


@pytest.fixture
def tables(night, owner):
    return nights.draw(night, owner)


def grid(phone, night, query=""):
    return visit(phone, reverse("night-totals", args=[night.id]) + query)


def fill(page, game, *typed):
    return page.fill({f"{game.id}-t{at}": text for at, text in enumerate(typed, 1)})


def type_in(phone, game, *typed):
    return fill(grid(phone, game.night), game, *typed).press(SAVE)


def boxes(page, game):
    return [page.value(f"{game.id}-t{at}") for at in (1, 2)]


def stored(game):
    loaded = made_up.loaded(game)
    return loaded.game.status, loaded.game.totals_only, [side.total for side in loaded.sides]


def undo(game, by, event=None, **options):
    history.undo(game=game, event=event or game.events.latest("revision"), by=by, **options)


def swap_across(night, tables, by):
    one, other = (made_up.loaded(each).players[0][0] for each in tables)
    draws.swap(night=night, number=1, one=one, other=other, seen=nights.loaded(night).stamp(1), by=by)


UNPLAYED = ("running", False, [0, 0])


def test_a_slip_finishes_its_game_and_an_empty_table_is_skipped(phone, night, tables):
    page = type_in(phone, tables[0], "5,000+240", "-35")
    assert (page.path, "Saved the changes to 1 table." in page.text) == (night.get_absolute_url(), True)
    assert [stored(each) for each in tables] == [("finished", True, [5000 + 240, -35]), UNPLAYED]
    assert [side.result for side in tables[0].sides.all()] == ["won", "lost"]
    assert "Whole game" in board(phone, tables[0]).text
    assert "typed in the slip: 5,240 for" in visit(phone, reverse("game-history", args=[tables[0].id])).text


def test_every_game_is_typed_at_once_and_the_last_slip_leads_to_the_results(phone, night, owner):
    nights.draw(night, owner, every=True)
    page = grid(phone, night, "?game=2")
    assert page.texts("h2") == ["Game 2", "Game 1"]
    for each in night.games.all():
        fill(page, each, 0, 100 * each.table)
    assert page.press(SAVE).path == reverse("night-results", args=[night.id])
    assert [stored(each)[2] for each in night.games.order_by("number", "table")] == [[0, 100], [0, 200]] * 2


@pytest.mark.parametrize(("second", "said"), [("", "Table 2 in game 1 has no total for"), ("9oo", "is not a number")])
def test_one_wrong_table_saves_nothing_and_keeps_what_was_typed(phone, night, tables, second, said):
    page = fill(fill(grid(phone, night), tables[0], 900, 400), tables[1], 700, second).press(SAVE)
    assert said in alerts(page)
    assert (boxes(page, tables[0]), stored(tables[0])) == (["900", "400"], UNPLAYED)
    fill(page, tables[1], 700, 900).press(SAVE)
    assert [stored(each)[2] for each in tables] == [[900, 400], [700, 900]]


def test_enter_moves_to_the_first_empty_box_and_saves_nothing(phone, night, tables):
    page = fill(grid(phone, night), tables[0], 900, 400)
    del page.soup.select_one("[name=enter]")["hidden"]
    page = page.press("")
    assert [box["name"] for box in page.soup.select("[autofocus]")] == [f"{tables[1].id}-t1"]
    assert (boxes(page, tables[0]), stored(tables[0])) == (["900", "400"], UNPLAYED)


def test_a_slip_is_corrected_and_then_taken_back_for_a_phone_to_score(phone, night, tables, owner):
    type_in(phone, tables[0], 900, 400)
    assert boxes(grid(phone, night), tables[0]) == ["900", "400"]
    type_in(phone, tables[0], 900, 1400)
    assert stored(tables[0]) == ("finished", True, [900, 1400])
    type_in(phone, tables[0], "", "")
    assert stored(tables[0]) == UNPLAYED
    assert stored(nights.finish(tables[0], owner, 10, 20)) == ("finished", False, [10, 20])


def test_a_table_on_a_phone_is_read_only_and_its_other_rounds_lose_nothing_typed(phone, night, tables, owner):
    made_up.play(tables[1], owner, (1200, 300), (100, 50))
    page = fill(grid(phone, night), tables[0], 900, 400)
    assert "1,300" in page.text and not page.soup.select(f"[name^='{tables[1].id}']")
    page = page.press("Save, and type its other rounds : game 1, table 2")
    assert (page.path, stored(tables[0])[2]) == (reverse("paper-totals", args=[tables[1].id]), [900, 400])


def test_the_same_form_again_writes_nothing_even_after_its_slip_was_taken_back(phone, night, tables):
    page = fill(fill(grid(phone, night), tables[0], 900, 400), tables[1], 1, 2)
    page.press(SAVE)
    type_in(phone, tables[0], "", "")
    before = Event.objects.count()
    assert "nothing new to save" in page.press(SAVE).text
    assert (Event.objects.count(), stored(tables[0])) == (before, UNPLAYED)


def test_boxes_that_were_left_alone_undo_nothing_of_another_phones(phone, night, tables):
    type_in(phone, tables[0], 900, 400)
    page = fill(grid(phone, night), tables[0], 950, 400)
    type_in(phone, tables[0], 900, 450)
    type_in(phone, tables[1], 1, 2)
    page.press(SAVE)
    assert [stored(each)[2] for each in tables] == [[950, 450], [1, 2]]


@pytest.mark.parametrize(
    ("choice", "stands"), [("Leave out what I typed", [800, 400]), ("Use what I typed instead", [900, 400])]
)
def test_a_different_slip_from_another_phone_is_shown_and_chosen_between(phone, night, tables, choice, stands):
    page = fill(grid(phone, night), tables[0], 900, 400)
    type_in(phone, tables[0], 800, 400)
    page = page.press(SAVE).press(SAVE)
    assert "A different slip has been saved" in alerts(page) and "800" in alerts(page)
    assert (boxes(page, tables[0]), stored(tables[0])[2]) == (["900", "400"], [800, 400])
    page.fill({f"{tables[0].id}-use": choice}).press(SAVE)
    assert stored(tables[0])[2] == stands


def test_a_slip_replaces_only_the_rounds_that_were_seen_and_undo_brings_them_back(phone, night, tables, owner):
    page, use = fill(grid(phone, night), game := tables[0], 9000, 4000), "Use what I typed instead"
    made_up.count(game, owner, 1, 0, made_up.WENT_OUT)
    page = page.press(SAVE).fill({f"{game.id}-use": use})
    made_up.count(game, owner, 1, 1, made_up.CAUGHT)
    page = page.press(SAVE)
    assert "A phone has counted at this table" in alerts(page)
    page.fill({f"{game.id}-use": use}).press(SAVE)
    assert stored(game) == ("finished", True, [9000, 4000])
    with pytest.raises(Refused, match="Undo the slip first"):
        undo(game, owner, game.events.filter(kind="counted").first())
    undo(game, owner)
    assert stored(game) == ("running", False, [made_up.WENT_OUT_SCORE, made_up.CAUGHT_SCORE])


def test_a_slip_goes_to_other_people_only_when_that_is_chosen(phone, night, tables, owner):
    page, title = fill(grid(phone, night), tables[0], 900, 400), made_up.loaded(tables[0]).title
    swap_across(night, tables, owner)
    page = page.press(SAVE)
    assert (f"You typed these for {title}." in alerts(page), stored(tables[0])) == (True, UNPLAYED)
    page.fill({f"{tables[0].id}-use": "Save it for the names shown now"}).press(SAVE)
    assert stored(tables[0])[2] == [900, 400]
    with pytest.raises(Refused, match="to other people"):
        undo(tables[0], owner, tables[0].events.get(kind="details"))


def test_a_called_off_night_keeps_what_was_typed_for_a_removed_table_and_takes_the_rest(phone, night, tables, owner):
    type_in(phone, tables[0], 900, 400)
    page = fill(fill(grid(phone, night), tables[0], 950, 400), tables[1], 1, 2)
    running.call_off(night=night, called_off=True, by=owner)
    page = page.press(SAVE)
    assert ("has been removed" in alerts(page), boxes(page, tables[1])) == (True, ["1", "2"])
    page.fill({f"{tables[1].id}-use": "Leave out what I typed"}).press(SAVE)
    assert [stored(each)[2] for each in tables] == [[950, 400], [0, 0]]


def test_undoing_a_slip_asks_about_a_later_correction_and_can_itself_be_undone(phone, tables, owner):
    type_in(phone, game := tables[0], 900, 400)
    typed = game.events.get(kind="slip")
    save(count_page(phone, game), just(950))
    assert stored(game) == ("finished", True, [950, 400])
    with pytest.raises(history.ChangedSince):
        undo(game, owner, typed)
    undo(game, owner, typed, confirmed_at=made_up.loaded(game).game.revision)
    assert stored(game) == UNPLAYED
    undo(game, owner)
    assert stored(game) == ("finished", True, [950, 400])


def test_each_team_corrects_its_own_total_from_the_scoreboard_without_a_conflict(phone, tables):
    type_in(phone, tables[0], 900, 400)
    one, other = (count_page(phone, tables[0], team=team) for team in (1, 2))
    save(one, just(950))
    save(other, just(450))
    assert stored(tables[0]) == ("finished", True, [950, 450])


@pytest.mark.parametrize("typed", [CAUGHT, just(300)])
def test_a_round_that_was_being_counted_never_stands_for_the_slips_total(phone, tables, typed):
    page = count_page(phone, tables[0])
    type_in(phone, tables[0], 900, 400)
    page = save(save(page, typed))
    assert ("slip has been typed in" in alerts(page), stored(tables[0])[2]) == (True, [900, 400])


def test_a_correction_of_a_slip_that_was_taken_back_does_not_become_round_1_unasked(phone, tables):
    type_in(phone, tables[0], 900, 400)
    page = count_page(phone, tables[0])
    type_in(phone, tables[0], "", "")
    assert ("slip has been taken back" in alerts(save(page, just(950))), stored(tables[0])) == (True, UNPLAYED)


@pytest.mark.parametrize(
    "base", [PRESETS["classic"].model_copy(update={"tie": "extra_round"}), PRESETS["ten-thousand"]]
)
def test_a_slip_is_a_finished_game_under_any_rules(phone, tables, owner, base):
    type_in(phone, game := tables[0], 900, 900)
    version = profiles.add(values=base.model_copy(update={"name": "Ours"}), reason="", by=owner)
    moves.move(game=game, version=version, revision=made_up.loaded(game).game.revision, may_drop=False, by=owner)
    assert (stored(game), totals(phone, game)) == (("finished", True, [900, 900]), [900, 900])
    assert visit(phone, reverse("game-options", args=[game.id])).status == 200


def test_a_slip_in_a_file_must_have_one_bare_total_for_each_side(phone, tables):
    type_in(phone, tables[0], 900, 400)
    row = tables[0].events.get(kind="slip")
    assert not list(of_a_game(row).faults(2, {}))
    assert list(SlipTyped.read(row).faults(3, {}))
    row.after["tallies"][1][0] = 2
    assert list(SlipTyped.read(row).faults(2, {}))


def test_slips_and_their_history_come_back_from_a_club_export(phone, tables, owner):
    for typed in ((900, 400), ("", ""), (950, 400)):
        type_in(phone, tables[0], *typed)
    file = exported(owner.club)
    empty_the_server()
    add(file)
    assert stored(tables[0]) == ("finished", True, [950, 400])
    assert exported(made_up.loaded(tables[0]).game.club)["history"] == file["history"]


def test_the_grid_says_so_when_nothing_is_drawn(phone, night):
    assert "No tables have been drawn yet" in grid(phone, night).text


def test_the_grids_queries_do_not_grow_with_its_tables(db):
    def asked(people):
        by = made_up.club(f"Of {people}")
        first, *_ = nights.draw(night := nights.night(by, people, games=2), by, every=True)
        phone = made_up.phone(by.club)
        with CaptureQueriesContext(connection) as queries:
            _, url, pairs = fill(grid(phone, night), first, 1, 2).request(SAVE)
            assert phone.post(url, dict(pairs)).status_code == 302
        return len(queries)

    assert asked(8) == asked(16)


@pytest.mark.parametrize("slip_first", [True, False])
def test_a_slip_counts_for_a_substitute_who_played_three_rounds_of_four(owner, club, phone, night, tables, slip_first):
    starter = made_up.loaded(tables[0]).players[0][0].name
    steps = [
        lambda: sit_in(tables[0], owner, "Zed", starter, 2),
        lambda: fill(grid(phone, night), tables[0], "900", "100").press(SAVE),
    ]
    for step in reversed(steps) if slip_first else steps:
        step()
    assert club.players.get(name="Zed").seats.get().side.total == 900


def test_a_count_begun_before_one_player_was_swapped_is_asked_about(owner, phone, night, tables):
    page = count_page(phone, tables[0], 1, 1)
    one, other = (made_up.loaded(game).players[0][0] for game in tables)
    draws.swap(night=night, number=1, one=one, other=other, seen=nights.loaded(night).stamp(1), by=owner)
    assert "The teams have changed" in save(page, just(500)).text
    assert not tables[0].tallies.exists()


@pytest.mark.parametrize(("typed", "asked"), [("79555", "79,555"), ("85", "85"), ("-7955", ""), ("2100", "")])
def test_a_total_that_looks_a_digit_out_is_asked_about_once(phone, night, tables, typed, asked):
    page = fill(fill(grid(phone, night), tables[0], "8410", typed), tables[1], "12130", "6500").press(SAVE)
    assert tables[0].tallies.exists() == (not asked)
    if asked:
        assert f"is {asked} right for" in alerts(page)
        page.press(SAVE)
    assert totals(phone, tables[0]) == [8410, int(typed)]


def test_a_doubt_about_a_total_leads_to_its_box(phone, night, tables):
    asked = fill(fill(grid(phone, night), tables[0], "9000", "8000"), tables[1], "7000", "85000").press(SAVE)
    (link,) = asked.soup.select("#slips .doubt a")
    assert asked.soup.find(id=link["href"].removeprefix("#"))["value"] == "85000"

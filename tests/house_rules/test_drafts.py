"""Changes that are not saved yet: where they are kept, and where they never turn up."""

import random

import pytest
from django.urls import reverse

from rules import limits
from scorekeeper.services import profiles
from tests import made_up
from tests.house_rules.editing import CLEAN_POINTS, SAVE, Editor, differences, edit, editor
from tests.pages import visit
from tests.table.scoring import alerts

pytestmark = pytest.mark.slow

DEARER = ["Clean book 500 → 700"]


def begun(phone, profile, query=""):
    return editor(phone, profile, query).fill({CLEAN_POINTS: 700}).open("")


def test_changes_survive_going_back_to_any_earlier_page(phone, profile):
    first = editor(phone, profile)
    books = first.open("books")
    books.fill({CLEAN_POINTS: 700}).press("Add sevens")
    assert books.reload().value(CLEAN_POINTS) == "700"
    assert differences(first.reload()) == [*DEARER, "Sevens book added, 5,000"]


def test_changes_can_be_thrown_away(phone, profile):
    assert differences(begun(phone, profile).press("Throw the changes away")) == []
    assert differences(editor(phone, profile)) == []


def test_changes_never_reach_another_set_a_copy_a_game_or_another_phone(phone, owner, club, game, profile):
    begun(phone, profile)
    others = [
        editor(phone, profiles.version_for("seven-hundred", owner).profile),
        visit(phone, reverse("new-rules", args=[club.id, profile.id])),
        editor(phone, profile, f"?game={game.id}&scope=onward"),
        editor(made_up.phone(club), profile),
    ]
    assert [differences(page) for page in others] == [[]] * 4
    assert differences(editor(phone, profile)) == DEARER


def test_saved_changes_do_not_come_back_in_a_later_edit(phone, club, profile):
    begun(phone, profile).press(SAVE)
    edit(made_up.phone(club), profile, {CLEAN_POINTS: 600})
    page = editor(phone, profile)
    assert (differences(page), page.open("books").value(CLEAN_POINTS)) == ([], "600")


def test_a_visit_that_changed_nothing_does_not_hide_a_later_version(phone, club, profile):
    editor(phone, profile).open("going-out").press("Done")
    edit(made_up.phone(club), profile, {CLEAN_POINTS: 600})
    assert editor(phone, profile).open("books").value(CLEAN_POINTS) == "600"


def test_a_draft_that_was_left_is_put_together_with_a_later_version_on_opening(phone, club, profile):
    begun(phone, profile)
    edit(made_up.phone(club), profile, {"going_out": 250})
    page = editor(phone, profile)
    assert "changed these rules after you began editing" in alerts(page)
    assert page.open("going-out").value("going_out") == "250"
    page.press(SAVE)
    assert (profile.latest().rules.going_out, profile.latest().rules.books[0].points) == (250, 700)


def test_a_draft_with_a_fault_tells_of_a_later_version_and_joins_it_once_mended(phone, club, profile):
    editor(phone, profile).fill({CLEAN_POINTS: "7oo"}).open("")
    edit(made_up.phone(club), profile, {"going_out": 250})
    page = editor(phone, profile)
    assert "that is not shown here yet" in page.text
    assert differences(page.fill({CLEAN_POINTS: 700}).open(""))[:2] == ["Going out 100 → 250", *DEARER]


def test_a_book_that_is_removed_and_added_again_is_no_change(phone, profile):
    page = editor(phone, profile).press("Remove: Clean").press("Add clean").open("")
    assert (page.texts(".badge"), differences(page)) == ([], [])


def test_a_double_tap_removes_one_book(phone, profile):
    page = editor(phone, profile).open("books")
    assert "Removed “Dirty”." in page.press("Remove: Dirty").text
    page.press("Remove: Dirty").press(SAVE)
    assert [book.key for book in profile.latest().rules.books] == ["clean", "wild"]


def test_changes_too_long_for_a_cookie_are_said_to_be_and_are_still_saved(phone, profile):
    notes = "".join(map(chr, random.Random(1).sample(range(0x4E00, 0x9F00), limits.NOTE)))
    page = begun(phone, profile).fill({"notes": notes}).press("Done")
    assert "too long for this phone to remember" in page.text
    assert differences(editor(phone, profile)) == DEARER
    page.fill({"going_out": 200}).press(SAVE)
    rules = profile.latest().rules
    assert (rules.notes, rules.going_out, rules.books[0].points) == (notes, 200, 700)


def test_a_form_whose_draft_cannot_be_read_says_so_and_saves_nothing(phone, profile):
    page = begun(phone, profile)
    page.soup.select_one("[name=draft]")["value"] = "garbled"
    page = page.press(SAVE)
    assert "nothing on it was saved" in alerts(page)
    assert (differences(page), profile.versions.count()) == (DEARER, 1)


def test_editing_from_a_game_first_asks_how_far_the_change_reaches(phone, game, profile):
    assert editor(phone, profile, f"?game={game.id}").path == reverse("change-game-rules", args=[game.id])
    assert editor(phone, profile, "?game=gone&scope=game").status == 404


def test_this_game_only_starts_from_the_games_own_rules_and_has_no_name(phone, game, profile):
    edit(phone, profile, {CLEAN_POINTS: 600})
    only, onward = (editor(phone, profile, f"?game={game.id}&scope={scope}") for scope in ("game", "onward"))
    assert [page.texts("h1 + p") for page in (only, onward)] == [
        ["For this game only"],
        ["For this game and from now on"],
    ]
    assert ["Name of these rules" in page.text for page in (only, onward)] == [False, True]
    assert [page.open("books").value(CLEAN_POINTS) for page in (only, onward)] == ["500", "600"]


@pytest.mark.parametrize("scope", ["game", "onward"])
def test_changes_for_a_game_outlast_their_preview_and_end_with_the_move(phone, game, profile, scope):
    page = begun(phone, profile, f"?game={game.id}&scope={scope}")
    preview = page.press(SAVE)
    assert (differences(page.reload()), profile.versions.count()) == (DEARER, 1)
    preview.press(preview.texts("button.primary")[0])
    again = Editor(page.reload())
    assert (differences(again), again.open("books").value(CLEAN_POINTS)) == ([], "700")

"""A new club's choice of rules, between its name and its first game."""

import pytest
from django.urls import reverse

from rules.presets import CLASSIC, PRESETS
from scorekeeper.services import profiles
from tests import made_up
from tests.house_rules.editing import CLEAN_POINTS, SAVE, Editor, editor
from tests.pages import visit
from tests.rules.tables import house
from tests.table.scoring import alerts

OURS = house(name="Our rules", going_out=200)


def first(phone, club):
    return visit(phone, reverse("first-rules", args=[club.id]))


def sets(club):
    return [profile.latest().rules for profile in club.profiles.order_by("-is_default")]


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_one_tap_chooses_the_rules_and_the_next_screen_starts_the_game(phone, club, preset):
    page = first(phone, club).press(f"Play these: {preset.name}")
    assert page.path == reverse("new-game", args=[club.id])
    page.fill({"seat-1-1": "Ada", "seat-1-2": "Ben", "seat-2-1": "Cleo", "seat-2-2": "Dev"}).press("Start game")
    assert sets(club) == [club.games.get().version.rules] == [preset]


def test_going_back_and_choosing_again_leaves_one_set(phone, club):
    page = first(phone, club)
    for key in ("eleven", "eleven", "ten-thousand", "classic", "eleven"):
        page.press(f"Play these: {PRESETS[key].name}")
        assert sets(club) == [PRESETS[key]]


def test_ours_differ_opens_the_editor_on_the_nearest_set(phone, club, profile):
    page = first(phone, club).press("Ours differ from Kitchen table")
    assert page.url.endswith(reverse("edit-rules", args=[profile.id]) + "?first=1")
    assert sets(club) == [PRESETS["kitchen-table"]]


def test_skipping_keeps_classic(phone, club):
    assert first(phone, club).follow("Skip for now").path == club.get_absolute_url()
    assert sets(club) == [CLASSIC]


def test_rules_that_were_typed_in_are_replaced_only_from_a_page_that_says_so(phone, owner, club, profile):
    earlier = first(phone, club)
    profiles.save(profile=profile, values=OURS, drawn_from=1, reason="", by=owner)
    page = earlier.press("Play these: Eleven cards")
    assert "Our rules has been saved since" in alerts(page)
    assert sets(club) == [OURS]
    assert "choose one of these in its place" in page.text
    page.press("Play these: Eleven cards")
    assert sets(club) == [PRESETS["eleven"]]


@pytest.mark.parametrize("settle", [made_up.game, lambda owner: profiles.add(values=OURS, reason="", by=owner)])
def test_a_club_that_has_played_or_has_several_sets_keeps_its_rules(phone, owner, club, settle):
    earlier = first(phone, club)
    settle(owner)
    before = sets(club)
    assert first(phone, club).texts("main button") == []
    assert "the club already plays Classic" in alerts(earlier.press("Ours differ from Eleven cards"))
    assert sets(club) == before


def test_a_set_that_is_not_built_in_is_refused(phone, club):
    assert "Choose one of the sets" in phone.post(first(phone, club).path, {"play": "canasta"}).text
    assert sets(club) == [CLASSIC]


def test_changes_to_a_choice_that_was_given_up_do_not_come_back(phone, club):
    Editor(first(phone, club).press("Ours differ from Classic")).fill({CLEAN_POINTS: 650}).open("")
    first(phone, club).press("Play these: Eleven cards")
    editor(phone, club.profiles.get()).press(SAVE)
    assert sets(club) == [PRESETS["eleven"]]

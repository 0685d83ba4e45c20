"""A club's several sets of house rules: new, copied, renamed, retired, and the default."""

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from rules.presets import PRESETS
from scorekeeper.services import profiles
from tests import made_up
from tests.house_rules.editing import CLEAN_POINTS, beside, edit, editor, rules_tab
from tests.pages import visit
from tests.rules.tables import house
from tests.table.scoring import alerts, board


def offered(phone, club):
    page = visit(phone, club.get_absolute_url()).follow("New game")
    return [option.get_text() for option in page.soup.select("[name=house_rules] option")]


def test_new_rules_start_from_a_built_in_profile_and_need_a_name(phone, club):
    page = rules_tab(phone, club).follow("Kitchen table").press("Save rules")
    assert "can't be empty" in beside(page, "name")
    page.fill({"name": "Gran's"}).press("Save rules")
    added = club.profiles.get(name="Gran's")
    assert added.latest().rules == PRESETS["kitchen-table"].model_copy(update={"name": "Gran's"})
    assert not added.is_default


def test_a_copy_starts_from_the_latest_version_and_has_its_own_history(phone, club, profile):
    edit(phone, profile, {CLEAN_POINTS: 700})
    rules_tab(phone, club).follow("Rules card").follow("Make a copy").fill({"name": "Summer"}).press("Save rules")
    copy = club.profiles.get(name="Summer").latest()
    assert (copy.number, copy.reason, copy.rules.books[0].points) == (1, "Copied from Classic", 700)


def test_renamed_rules_keep_their_old_name_in_a_game_already_started(phone, club, profile, game):
    edit(phone, profile, {"name": "Thursdays"})
    assert offered(phone, club)[0] == "Thursdays"
    assert board(phone, game).follow("Rules card").texts("h1") == ["Classic"]


def test_new_games_start_with_the_one_default(phone, owner, club):
    profiles.version_for("eleven", owner)
    page = rules_tab(phone, club).press("Make default")
    assert page.texts(".set h2") == ["Eleven cards default", "Classic"]
    assert offered(phone, club)[0] == "Eleven cards"


def test_retired_rules_leave_the_picker_keep_their_games_and_can_come_back(phone, owner, club):
    game = made_up.game(owner, house_rules="eleven")
    page = rules_tab(phone, club).press("Retire")
    assert "Eleven cards" not in offered(phone, club)
    assert board(phone, game).follow("Rules card").texts("h1") == ["Eleven cards"]
    page.press("Use again")
    assert "Eleven cards" in offered(phone, club)


def test_rules_that_have_just_become_the_default_are_not_retired(phone, owner, club):
    profiles.version_for("eleven", owner)
    stale = rules_tab(phone, club)
    rules_tab(phone, club).press("Make default")
    assert "Make other rules the default first" in alerts(stale.press("Retire"))
    assert not club.profiles.filter(retired=True).exists()


def test_a_viewer_reads_the_rules_and_cannot_change_them(club, profile):
    viewer = made_up.phone(club, "viewer")
    page = rules_tab(viewer, club)
    assert "Edit" not in page.links
    assert page.follow("Rules card").status == page.follow("History").status == 200
    assert editor(viewer, profile).status == 403
    assert viewer.post(reverse("rules-go-back", args=[profile.id, 1])).status_code == 403


def test_the_list_shows_each_set_by_what_sets_it_apart(phone, owner, club):
    profiles.add(values=house(name="Summer", play_to=20_000), reason="", by=owner)
    sets = rules_tab(phone, club).texts(".set")
    assert ["Play to 20,000" in each for each in sets[:2]] == [False, True]
    assert "Clean 700" in next(each for each in sets if each.startswith("Seven hundred"))


def test_the_list_asks_no_more_of_the_database_for_more_sets_and_names_no_two_landmarks_alike(phone, owner, club):
    with CaptureQueriesContext(connection) as one:
        rules_tab(phone, club)
    asked = len(one)
    for key in PRESETS:
        profiles.version_for(key, owner)
    with CaptureQueriesContext(connection) as six:
        page = rules_tab(phone, club)
    assert len(six) == asked
    names = [each.get("aria-label") for each in page.soup.select("nav, form[aria-label], section[aria-label]")]
    assert len(names) == len(set(names)) > 0

"""The versions of a set of house rules."""

import pytest
from django.urls import reverse

from rules.presets import CLASSIC, PRESETS
from scorekeeper.services import profiles
from tests import made_up
from tests.house_rules.editing import CLEAN_POINTS, differences, edit, history
from tests.pages import visit
from tests.table.scoring import alerts


def test_a_version_says_who_when_why_and_what_in_words(club, game, profile):
    ada = made_up.phone(club, player="Ada")
    edit(ada, profile, {CLEAN_POINTS: 700, "reason": "We voted"})
    page, day = history(ada, profile), profile.latest().at
    assert differences(page) == ["Clean book 500 → 700"]
    assert page.texts("form.card")[0].startswith(f"Version 2 current Ada · {day.day} {day:%b %Y}")
    assert "“We voted”" in page.text


def test_a_save_with_only_a_reason_or_another_spelling_adds_no_version(phone, profile):
    assert "Nothing was changed" in edit(phone, profile, {"books.2.points": "1,500", "reason": "Checked"}).text
    assert profile.versions.count() == 1


def test_any_two_versions_are_compared_either_way_round(phone, profile):
    edit(phone, profile, {CLEAN_POINTS: 600})
    edit(phone, profile, {CLEAN_POINTS: 700, "going_out": 200})

    def compared(a, b):
        return history(phone, profile).fill({"a": a, "b": b}).press("Compare").texts("#compare li")

    assert compared(1, 3) == ["Clean book 500 → 700", "Going out 100 → 200"]
    assert compared(2, 1) == ["Clean book 600 → 500"]
    assert compared(2, 2) == ["No difference."]


def test_a_version_that_is_not_there_is_not_compared_or_shown(phone, profile):
    assert visit(phone, f"{history(phone, profile).path}?a=x&b=9").status == 200
    assert visit(phone, reverse("rules-version", args=[profile.id, 10**30])).status == 404


def test_each_version_lists_the_games_played_under_it(phone, owner, profile, game):
    edit(phone, profile, {CLEAN_POINTS: 700})
    for teams in (("Eve", "Finn"), ("Gus", "Hal")):
        made_up.game(owner, teams, profile.id)
    old, new = (history(phone, profile).follow(name).text for name in ("1 game", "2 games"))
    assert [name in old for name in ("Ada", "Eve", "Gus")] == [True, False, False]
    assert [name in new for name in ("Ada", "Eve", "Gus")] == [False, True, True]


def test_going_back_adds_a_version_and_keeps_todays_name(phone, profile):
    edit(phone, profile, {CLEAN_POINTS: 700, "name": "Ours"})
    page = history(phone, profile).press("Go back to this")
    assert differences(page)[0] == "Clean book 700 → 500"
    latest = profile.latest()
    assert (latest.number, latest.reason) == (3, "Went back to version 1")
    assert latest.rules == CLASSIC.model_copy(update={"name": "Ours"})


def test_going_back_does_not_wipe_out_a_change_that_was_not_seen(phone, profile):
    edit(phone, profile, {CLEAN_POINTS: 700})
    stale = history(phone, profile)
    edit(phone, profile, {"going_out": 200})
    assert "has just changed these rules" in alerts(stale.press("Go back to this"))
    assert profile.latest().rules.going_out == 200


@pytest.mark.parametrize(
    ("key", "said"),
    [
        ("classic", "Classic is back as it was in version 1. New games start with these rules."),
        ("eleven", "Eleven cards is back as it was in version 1. New games still start with Classic."),
    ],
)
def test_going_back_says_which_rules_new_games_start_with(phone, owner, key, said):
    profile = profiles.version_for(key, owner).profile
    changed = PRESETS[key].model_copy(update={"going_out": 200})
    profiles.save(profile=profile, values=changed, drawn_from=1, reason="", by=owner)
    page = history(phone, profile).press("Go back to this")
    assert page.texts("main [role=status]") == [said]
    _, _, pairs = page.request("Go back to this")
    again = phone.post(reverse("rules-go-back", args=[profile.id, 1]), dict(pairs), follow=True)
    assert "Nothing was changed" in again.text


def test_what_if_replays_only_this_sets_games_unless_asked(phone, owner, profile):
    made_up.play(made_up.game(owner, house_rules="eleven"), owner, *[[900, 400]] * 4)
    address = reverse("rules-what-if", args=[profile.id, 1])
    assert visit(phone, address).soup.select(".empty")
    assert not visit(phone, f"{address}?every_set=1").soup.select(".empty")

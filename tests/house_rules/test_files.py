"""House rules out to a file, and in from one."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from rules import limits
from rules.presets import PRESETS
from scorekeeper.services import profiles
from tests import made_up
from tests.house_rules.editing import CLEAN_POINTS, differences, edit
from tests.pages import Page, visit
from tests.rules.tables import house
from tests.table.scoring import alerts


def load(phone, club, content):
    url = reverse("load-rules", args=[club.id])
    content = content if isinstance(content, bytes) else json.dumps({"extends": "classic"} | content).encode()
    return Page(phone, url, phone.post(url, {"file": SimpleUploadedFile("rules.json", content)}), {})


def download(phone, profile):
    return visit(phone, profile.get_absolute_url()).follow("Download to share").response


@pytest.mark.parametrize("key", PRESETS)
def test_a_downloaded_profile_arrives_whole_in_another_club(phone, owner, key):
    response = download(phone, profiles.version_for(key, owner).profile)
    assert response["Content-Disposition"].startswith("attachment")
    other = made_up.club("Sunday").club
    load(made_up.phone(other), other, response.content).fill({"name": "Théirs"}).press("Add as new rules")
    assert other.profiles.get(name="Théirs").latest().rules == PRESETS[key].model_copy(update={"name": "Théirs"})


def test_a_file_is_compared_first_and_can_become_the_next_version(phone, club, profile):
    page = load(phone, club, {"going_out": 200})
    assert differences(page) == ["Going out 100 → 200"]
    assert profile.versions.count() == 1
    page.press("Make it the next version of Classic")
    latest = profile.latest()
    assert (latest.number, latest.reason, latest.rules.going_out) == (2, "Loaded from a file", 200)


@pytest.mark.parametrize(("name", "cause"), [("classic", "already has house rules called"), ("", "can't be empty")])
def test_a_name_that_will_not_do_keeps_the_comparison(phone, club, name, cause):
    page = load(phone, club, {"going_out": 200}).fill({"name": name}).press("Add as new rules")
    assert cause in alerts(page)
    assert (differences(page), club.profiles.count()) == (["Going out 100 → 200"], 1)


def test_a_file_is_compared_again_if_the_rules_changed_meanwhile(phone, club, profile):
    page = load(phone, club, {"going_out": 200})
    edit(phone, profile, {CLEAN_POINTS: 700})
    page = page.press("Make it the next version of Classic")
    assert "has just changed those rules" in alerts(page)
    assert differences(page) == ["Clean book 700 → 500", "Going out 100 → 200"]


BAD_FILES = {
    "empty": (b"", ["the file is empty"]),
    "words": (b"Clean books are 500", ["line 1, column 1: not JSON"]),
    "a list": (b"[]", ["must be an object"]),
    "too large": (b" " * (limits.FILE_BYTES + 1), ["limit of 1 MB"]),
    "too deep": (b"[" * 200_000, ["too deeply"]),
    "a later format": ({"format": 2}, ["reads format 1, not 2"]),
    "two faults": ({"colour": 1, "going_out": "lots"}, ["going_out: must be a whole number", "colour: is not a key"]),
    "a contradiction": ({"to_go_out": {"runs": 1, "fives": 1}}, ["'runs'", "'fives'"]),
    "half a character in a name": ({"name": "\ud83c"}, ["name"]),
    "half a character in a key": ({"to_go_out": {"\ud83c": 1}}, ["to_go_out"]),
    "half a character in a rank": ({"cards": {"\ud83c": 1}}, ["cards"]),
}


@pytest.mark.parametrize(("content", "causes"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_is_refused_with_each_cause_named(phone, club, content, causes):
    page = load(phone, club, content)
    named = page.texts("[role=alert] li")
    assert len(named) == len(causes)
    assert all(cause in line for cause, line in zip(causes, named, strict=True)), named
    assert "Add as new rules" not in page.buttons


def test_sending_no_file_asks_for_one(phone, club):
    assert "Choose a file first" in alerts(visit(phone, reverse("load-rules", args=[club.id])).press("Compare"))


@pytest.mark.parametrize(("name", "free"), [("Our rules", "Our rules 2"), ("x" * limits.NAME, "x" * 58 + " 2")])
def test_a_file_named_as_the_clubs_own_rules_loads_and_offers_to_be_the_default(phone, owner, club, name, free):
    profiles.save(profile=club.profiles.get(), values=house(name=name), drawn_from=1, reason="", by=owner)
    compared = load(phone, club, {"name": name, "going_out": 200})
    compared.press("Add as new rules")
    card = compared.press("Add as new rules")
    assert (card.texts("h1"), club.profiles.count()) == ([free], 2)
    assert f"New games start with {name}." in card.text
    card.press("Make these the default")
    assert club.profiles.get(is_default=True).latest().rules == house(name=free, going_out=200)
    assert "Make these the default" not in card.reload().buttons


def test_a_file_that_is_the_same_as_ours_leads_back_to_the_rules(phone, club):
    assert load(phone, club, {"name": "Classic"}).texts(".primary") == ["Back to the rules"]


def test_new_notes_are_told_once_and_a_book_of_one_rank_is_called_a_book(phone, club):
    page = load(phone, club, {"extends": "hand-knee-foot", "notes": "No talking"})
    assert "The notes now say “No talking”" in differences(page)
    assert "1 book of sevens, 1 book of fives" in page.text

"""The editor: its rows, its refusals, and two people in it at once."""

import pytest
from django.urls import reverse

from rules import limits
from rules.presets import CLASSIC, PRESETS
from scorekeeper.forms.house_rules import RulesForm
from scorekeeper.services import profiles
from tests import made_up
from tests.house_rules.editing import CLEAN_POINTS, beside, differences, edit, editor, typed_in
from tests.pages import visit
from tests.rules.tables import house
from tests.table.scoring import alerts

pytestmark = pytest.mark.slow


def test_the_commonest_differences_are_asked_first(phone, profile):
    assert editor(phone, profile).texts("section h2")[:4] == ["Threes", "Going out", "Opening", "Card values"]


def test_rounds_are_added_and_removed_and_nothing_is_stored_before_the_save(phone, profile):
    page = editor(phone, profile).press("Add a round").fill({"Round 5 opens at": 200}).press("Remove: Round 2")
    assert profile.versions.count() == 1
    page.press("Save rules")
    assert [each.opening for each in profile.latest().rules.rounds] == [50, 120, 150, 200]


def test_a_book_an_extra_and_a_milestone_of_the_tables_own_are_added(phone, profile):
    page = editor(phone, profile).press("Add another book").fill({"books.3.name": "Run", "books.3.points": 2000})
    page = page.press("Add another extra")
    page.fill({"extras.0.name": "Misdeal", "extras.0.points": 50, "extras.0.points:sign": "Penalty"})
    page = page.press("Add a milestone").fill({"milestones.0.name": "Runner", "Needs at least": 2})
    run = typed_in(page)["books.3.key"]
    page.fill({f"milestones.0.count.{run}": True, "Scores, once a round": 400}).press("Save rules")
    rules = profile.latest().rules
    assert [(book.name, book.points) for book in rules.books[3:]] == [("Run", 2000)]
    assert [(extra.name, extra.points) for extra in rules.extras] == [("Misdeal", -50)]
    assert [(each.count, each.at_least, each.points) for each in rules.milestones] == [((run,), 2, 400)]


def test_a_removed_book_takes_its_quota_along_and_the_next_keeps_what_was_typed(phone, profile):
    editor(phone, profile).fill({"books.2.points": 2000}).press("We don't play that: Dirty").press("Save rules")
    rules = profile.latest().rules
    assert [(book.key, book.points) for book in rules.books] == [("clean", 500), ("wild", 2000)]
    assert rules.to_go_out == {"clean": 2, "wild": 1}


def test_an_extra_a_milestone_a_step_and_a_pile_are_removed(phone, owner):
    profile = profiles.version_for("hand-knee-foot", owner).profile
    page = editor(phone, profile).press("Add exact cut").press("We don't play that: Exact cut")
    page = page.press("We don't play that: Seven red threes").press("Remove: Step 2").press("Remove: Pile 2")
    page.press("Save rules")
    rules = profile.latest().rules
    assert (rules.extras, rules.milestones, rules.deal.piles) == ((), (), (15, 11))
    assert [band.start for band in rules.opening_by_score] == [0, 30_000, 50_000]


def test_a_row_past_the_limit_is_refused_by_name(phone, owner):
    values = house(name="Piles", deal={"decks": 5, "piles": [1] * limits.KINDS})
    page = editor(phone, profiles.add(values=values, reason="", by=owner).profile).press("Add a pile")
    assert "at most 20" in alerts(page)


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        ({"melds.max_wilds": 0}, "melds.max_wilds", "allows no wilds, but Dirty books need one"),
        ({"opening_by_score.2.from": 100}, "opening_by_score.2.from", "above the score before it, 15,000"),
        ({"threes.red_laid:sign": "We don't play that"}, "milestones.0.count", "never lays them"),
        ({"milestones.0.count.red_laid": False}, "milestones.0.count", "Tick what it counts"),
        ({CLEAN_POINTS: "5oo"}, CLEAN_POINTS, "“5oo” is not a number"),
        ({CLEAN_POINTS: ""}, CLEAN_POINTS, "Enter a number"),
        ({"to_go_out.clean": 100}, "to_go_out.clean", "at most 99"),
        ({"threes.red_caught": 100_000}, "threes.red_caught", "from 0 to 99,999"),
        ({"decks": "less", "deal.decks": 2}, "deal.decks", "from 0 to 1"),
        ({"books.1.name": " "}, "books.1.name", "can't be empty"),
        ({"name": "CLASSIC"}, "name", "already has house rules called CLASSIC"),
    ],
)
def test_a_fault_is_explained_beside_its_field_and_nothing_typed_is_lost(phone, owner, typed, field, message):
    profile = profiles.version_for("hand-knee-foot", owner).profile
    page = editor(phone, profile).fill({"notes": "No <b>talk</b>", "going_out": "200+50", "reason": "Vote"} | typed)
    refused = page.press("Save rules")
    assert message in beside(refused, field)
    assert typed_in(refused) == typed_in(page)
    assert profile.versions.count() == 1


def test_a_quota_for_a_book_whose_key_is_count_is_not_taken_for_a_milestone():
    books = [{"key": "count", "name": "Count", "of": "other", "points": 1}]
    form = RulesForm(RulesForm.of(house(books=books, to_go_out={})).typed | {"to_go_out.count": "100"})
    assert form.read() is None
    assert "at most 99" in form.errors["to_go_out.count"]


GARBLED = ["", "x", "-1", "1.5", "9" * 5000, "\0", "٣", "<i>", "red_laid", "1e3"]


@pytest.mark.parametrize("text", [*GARBLED, None], ids=lambda text: ascii(text)[:12])
def test_any_one_garbled_or_missing_field_gives_a_profile_or_a_reason(text):
    typed = RulesForm.of(PRESETS["hand-knee-foot"].model_copy(update={"extras": PRESETS["eleven"].extras})).typed
    for name in typed:
        form = RulesForm({key: each for key, each in (typed | {name: text}).items() if each is not None})
        assert (form.read() is None) == bool(form.errors), name


@pytest.mark.parametrize("text", GARBLED, ids=lambda text: ascii(text)[:12])
def test_a_wholly_garbled_form_is_answered_whichever_button_sends_it(phone, profile, text):
    page = editor(phone, profile)
    garbled = dict.fromkeys(typed_in(page), text)
    for button in ({}, {"sample": 1}, {"what_if": ""}, {"add": "books"}, {"add": text}, {"remove": text}):
        assert phone.post(page.url, garbled | button).status_code == (400 if "\0" in text else 200)
    assert profile.versions.count() == 1


def test_a_reason_that_is_too_long_stops_the_save(phone, profile):
    assert "at most 2,000 characters" in alerts(edit(phone, profile, {CLEAN_POINTS: 700, "reason": "x" * 2001}))
    assert profile.versions.count() == 1


def test_a_double_tap_on_save_adds_one_version(phone, profile):
    page = editor(phone, profile).fill({CLEAN_POINTS: 700})
    assert page.press("Save rules").path == page.press("Save rules").path == profile.get_absolute_url()
    assert profile.versions.count() == 2


def test_the_second_of_two_editors_sees_the_firsts_changes_and_keeps_their_own(club, game, profile):
    ada, ben = (made_up.phone(club, player=name) for name in ("Ada", "Ben"))
    bens = editor(ben, profile).fill({"going_out": 200, "books.1.points": 350})
    edit(ada, profile, {CLEAN_POINTS: 700, "going_out": 500})
    bens = bens.press("Save rules")
    assert "Ada changed these rules while you were editing" in alerts(bens)
    assert differences(bens)[:2] == ["Clean book 500 → 700", "Going out 100 → 500"]
    assert profile.versions.count() == 2
    bens.press("Save rules")
    latest = profile.latest()
    assert (latest.number, latest.who, latest.rules.going_out) == (3, "Ben", 200)
    assert [book.points for book in latest.rules.books] == [700, 350, 1500]


def first_step(phone, club):
    return visit(phone, reverse("first-rules", args=[club.id]))


@pytest.mark.parametrize("leave", [lambda page: page.follow("Skip for now"), lambda page: page.press("Save rules")])
def test_a_first_step_that_is_skipped_or_left_alone_keeps_classic(phone, club, profile, leave):
    assert leave(first_step(phone, club)).path == club.get_absolute_url()
    assert [version.rules for version in profile.versions.all()] == [CLASSIC]


def test_the_first_step_asks_for_another_name_if_our_rules_is_taken(phone, owner, club, profile):
    profiles.add(values=house(name="Our rules"), reason="", by=owner)
    page = first_step(phone, club).fill({"going_out": 200}).press("Save rules")
    page.fill({"name": "Fridays"}).press("Save rules")
    assert (profile.latest().rules.name, profile.latest().rules.going_out) == ("Fridays", 200)


def test_a_book_that_no_round_sets_for_itself_follows_the_usual_number(phone, profile):
    by_round = {f"rounds.{at}.to_go_out.clean": at + 1 for at in range(4)}
    edit(phone, profile, by_round | {"to_go_out.wild": 0})
    assert "Every round has its own number of clean books" in editor(phone, profile).text
    edit(phone, profile, {"to_go_out.wild": 1, "to_go_out.dirty": 1})
    assert [profile.latest().rules.quota(at) for at in (2, 3)] == [
        {"clean": at, "dirty": 1, "wild": 1} for at in (2, 3)
    ]


def test_the_clubs_history_says_what_an_edit_changed(phone, club, profile):
    edit(phone, profile, {CLEAN_POINTS: 700})
    assert "Clean book 500 → 700" in visit(phone, reverse("club-history", args=[club.id])).text

"""The editor: its rows, its refusals, and two people in it at once."""

import pytest
from django.urls import reverse

from rules import limits
from rules.changes import changes
from rules.presets import CLASSIC, PRESETS
from scorekeeper.forms.house_rules import RulesForm
from scorekeeper.presenters.topics import TITLES
from scorekeeper.services import profiles
from tests import made_up
from tests.house_rules.editing import CLEAN_POINTS, SAVE, Editor, beside, differences, edit, editor
from tests.pages import visit
from tests.rules.tables import house
from tests.table.scoring import alerts

pytestmark = pytest.mark.slow

REPLAY = "What if? Replay our games"


def listed(page, topic):
    return page.texts(f".topics [value={topic}]")[0]


def test_the_editor_opens_on_each_topic_with_its_values(phone, profile):
    page = editor(phone, profile)
    assert page.texts(".topics .row")[:4] == [
        "Opening 50, 90, 120, 150",
        "Books clean 500 · dirty 300 · wild 1,500",
        "Threes red +100 · caught −100 · black −5",
        "Going out 2 clean, 2 dirty, 1 wild · for 100",
    ]
    assert page.follow("History").path == reverse("rules-history", args=[profile.id])


def test_a_change_is_marked_with_the_old_value_struck_and_moves_the_sample_round(phone, profile):
    page = editor(phone, profile).open("books").press("700").press("Done")
    assert listed(page, "books") == "Books changed clean 500 700 · dirty 300 · wild 1,500"
    assert (page.texts(".topics s"), page.texts(".badge")) == (["500"], ["changed"])
    assert page.texts("#save") == ["Save 1 change"]
    assert page.texts("#sample-total")[0].endswith(f"+{2 * (700 - 500)}")


def test_common_answers_are_single_taps_without_scripts_and_are_saved_as_one_version(phone, profile):
    page = editor(phone, profile).press("90/120/150/180")
    assert page.texts("[aria-pressed=true]") == ["90/120/150/180"]
    page.open("threes").press("500").open("winning").press("5").press(SAVE)
    rules = profile.latest().rules
    assert ([each.opening for each in rules.rounds], rules.threes.red_caught) == ([90, 120, 150, 180, 210], -500)
    assert profile.versions.count() == 2


def test_a_penalty_needs_no_minus_sign(phone, profile):
    signs = {"threes.red_laid:sign": "A penalty", "books.2.points:sign": "Penalty", "going_out:sign": "Penalty"}
    edit(phone, profile, signs)
    rules = profile.latest().rules
    assert (rules.threes.red_laid, rules.books[2].points, rules.going_out) == (-100, -1500, -100)


def test_rounds_are_added_and_removed_and_nothing_is_stored_before_the_save(phone, profile):
    page = editor(phone, profile).press("Add a round").fill({"rounds.4.opening": 200}).press("Remove: Round 2")
    assert profile.versions.count() == 1
    page.press(SAVE)
    assert [each.opening for each in profile.latest().rules.rounds] == [50, 120, 150, 200]


def test_a_book_an_extra_and_a_milestone_of_the_tables_own_are_added(phone, profile):
    page = editor(phone, profile).press("Add another book").fill({"books.3.name": "Run", "books.3.points": 2000})
    page = page.press("Add a bonus or penalty")
    page.fill({"extras.0.name": "Misdeal", "extras.0.points": 50, "extras.0.points:sign": "Penalty"})
    page = page.press("Add a milestone").fill({"milestones.0.name": "Runner", "Needs at least": 2})
    page.fill({"Run books": True, "Scores, once a round": 400}).press(SAVE)
    rules = profile.latest().rules
    assert [(book.name, book.points) for book in rules.books[3:]] == [("Run", 2000)]
    assert [(extra.name, extra.points) for extra in rules.extras] == [("Misdeal", -50)]
    assert [(each.count, each.at_least, each.points) for each in rules.milestones] == [((rules.books[3].key,), 2, 400)]


def test_a_removed_book_takes_its_quota_along_and_the_next_keeps_what_was_typed(phone, profile):
    editor(phone, profile).fill({"books.2.points": 2000}).press("Remove: Dirty").press(SAVE)
    rules = profile.latest().rules
    assert [(book.key, book.points) for book in rules.books] == [("clean", 500), ("wild", 2000)]
    assert rules.to_go_out == {"clean": 2, "wild": 1}


def test_an_extra_a_milestone_a_step_and_a_pile_are_removed(phone, owner):
    profile = profiles.version_for("hand-knee-foot", owner).profile
    page = editor(phone, profile).press("Add exact cut").press("Remove: Exact cut")
    page = page.press("Remove: Seven red threes").press("Remove: Step 2").press("Remove: Pile 2")
    page.press(SAVE)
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
        ({"threes.red_laid:sign": "Never laid"}, "milestones.0.count", "never lays them"),
        ({"milestones.0.count.red_laid": False}, "milestones.0.count", "Tick what it counts"),
        ({CLEAN_POINTS: "5oo"}, CLEAN_POINTS, "“5oo” is not a number"),
        ({CLEAN_POINTS: ""}, CLEAN_POINTS, "Enter a number"),
        ({"threes.red_caught": ""}, "threes.red_caught", "Enter a number"),
        ({"to_go_out.dirty": " "}, "to_go_out.dirty", "Enter a number"),
        ({"decks": "plus", "deal.decks": ""}, "deal.decks", "Enter a number"),
        ({"books.0.name": "dirty BOOK"}, "books.0.name", "already a book called Dirty"),
        ({"to_go_out.clean": 100}, "to_go_out.clean", "at most 99"),
        ({"threes.red_caught": 100_000}, "threes.red_caught", "from 0 to 99,999"),
        ({"decks": "less", "deal.decks": 2}, "deal.decks", "from 0 to 1"),
        ({"books.1.name": " "}, "books.1.name", "can't be empty"),
        ({"name": "CLASSIC"}, "name", "already has house rules called CLASSIC"),
    ],
)
def test_a_fault_is_explained_beside_its_field_and_nothing_typed_is_lost(phone, owner, typed, field, message):
    profile = profiles.version_for("hand-knee-foot", owner).profile
    typed = {"notes": "No <b>talk</b>", "going_out": "200+50", "reason": "Vote"} | typed
    page = edit(phone, profile, typed)
    assert message in beside(page, field)
    for name in ("notes", "going_out", "reason", field):
        if name in typed:
            page = page.find(name)
            assert page.value(name) == str(typed[name])
    assert profile.versions.count() == 1


def test_done_stays_on_a_fault_and_back_marks_it_beside_the_other_changes(phone, profile):
    page = editor(phone, profile).fill({"going_out": 200, CLEAN_POINTS: ""}).press("Done")
    assert beside(page, CLEAN_POINTS) == "Enter a number."
    page = page.press("Back")
    assert listed(page, "books") == "Books needs a look Clean, points: Enter a number."
    assert listed(page, "going-out").endswith("for 100 200")


def test_what_if_with_a_fault_elsewhere_brings_the_fault_into_view(phone, profile):
    page = editor(phone, profile).fill({"deal.decks": "many"}).press(REPLAY)
    assert page.texts("h1") == ["The deal and melds"]
    assert "“many” is not a number" in page.texts("[autofocus]")[0]


def test_what_if_replays_the_games_of_other_sets_only_when_asked(phone, owner, profile):
    made_up.play(made_up.game(owner, house_rules="eleven"), owner, *[[200, 100]] * 4)
    page = editor(phone, profile).fill({CLEAN_POINTS: 700}).press(REPLAY)
    assert "Of 1 finished game" not in page.text
    assert "Of 1 finished game" in page.press("Include 1 game under other rules").text


def test_the_button_that_enter_presses_keeps_the_typing_and_saves_nothing(phone, profile):
    for topic, field in (("", "name"), ("books", CLEAN_POINTS)):
        page = editor(phone, profile).open(topic).fill({field: "700"})
        del page.soup.select_one("button[form=rules], #rules button")["hidden"]
        page = page.press("Keep")
        assert (page.topic, page.value(field), profile.versions.count()) == (topic, "700", 1)


def test_a_book_whose_name_says_book_is_not_called_a_book_twice(phone, profile):
    page = editor(phone, profile).fill({"books.2.name": "Book of sevens"}).open("going-out")
    assert "Books of sevens needed" in page.text
    assert "sevens books" not in (page.text + page.press("Add a milestone").text).lower()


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
    url = editor(phone, profile).url
    buttons = ["typing", "what_if", "add", "remove", "open", "answer", "rounds", "done", "save"]
    for topic, button in zip(reversed(TITLES), buttons, strict=True):
        _, _, pairs = visit(phone, f"{url}?topic={topic}").request("Done")
        garbled = {name: each if name in ("draft", "topic") else text for name, each in pairs if name != "done"}
        assert phone.post(url, garbled | {button: text}, follow=True).status_code == (400 if "\0" in text else 200)
        phone.cookies.pop("scorekeeper_rules_set", None)
    assert phone.get(url, dict.fromkeys(["topic", "since", "what_if"], text)).status_code in (200, 400)
    assert profile.versions.count() == 1


def test_a_reason_that_is_too_long_stops_the_save(phone, profile):
    assert "at most 2,000 characters" in alerts(edit(phone, profile, {CLEAN_POINTS: 700, "reason": "x" * 2001}))
    assert profile.versions.count() == 1


def test_a_double_tap_on_save_adds_one_version(phone, profile):
    page = editor(phone, profile).fill({CLEAN_POINTS: 700}).open("")
    assert page.press(SAVE).path == page.press(SAVE).path == profile.get_absolute_url()
    assert profile.versions.count() == 2


def test_the_second_of_two_editors_sees_the_firsts_changes_and_keeps_their_own(club, game, profile):
    ada, ben = (made_up.phone(club, player=name) for name in ("Ada", "Ben"))
    bens = editor(ben, profile).fill({"going_out": 200, "books.1.points": 350}).open("")
    edit(ada, profile, {CLEAN_POINTS: 700, "going_out": 500})
    bens = bens.press(SAVE)
    assert "Ada changed these rules after you began editing" in alerts(bens)
    assert differences(bens)[:2] == ["Clean book 500 → 700", "Going out 100 → 500"]
    assert profile.versions.count() == 2
    bens.press(SAVE)
    latest = profile.latest()
    assert (latest.number, latest.who, latest.rules.going_out) == (3, "Ben", 200)
    assert [book.points for book in latest.rules.books] == [700, 350, 1500]


def test_when_two_edits_contradict_only_the_clash_is_lost(club, profile):
    ada, ben = made_up.phone(club), made_up.phone(club)
    bens = editor(ben, profile).fill({"to_go_out.wild": 2}).open("")
    editor(ada, profile).fill({CLEAN_POINTS: 700, "going_out": 500}).press("Remove: Wild").press(SAVE)
    bens.press(SAVE).press(SAVE)
    rules = profile.latest().rules
    assert ([book.points for book in rules.books], rules.going_out) == ([700, 300, 1500], 500)
    assert rules.to_go_out["wild"] == 2


def test_a_new_clubs_rules_that_are_left_alone_stay_classic(phone, club, profile):
    page = editor(phone, profile, "?first=1")
    assert page.follow("Back").path == reverse("first-rules", args=[club.id])
    assert page.press(SAVE).path == reverse("new-game", args=[club.id])
    assert [version.rules for version in profile.versions.all()] == [CLASSIC]


def test_a_new_clubs_changed_rules_become_our_rules(phone, club, profile):
    page = editor(phone, profile, "?first=1").fill({"going_out": 200}).press(SAVE)
    assert (page.path, profile.latest().rules.name) == (reverse("new-game", args=[club.id]), "Our rules")


def test_a_new_club_that_chooses_another_built_in_starts_afresh_from_it(phone, owner, profile):
    editor(phone, profile, "?first=1").fill({CLEAN_POINTS: 900}).press("Done")
    profiles.save(profile=profile, values=PRESETS["eleven"], drawn_from=1, reason="", by=owner)
    editor(phone, profile, "?first=1").fill({"going_out": 200}).press(SAVE)
    assert profile.latest().rules == PRESETS["eleven"].model_copy(update={"name": "Our rules", "going_out": 200})


def test_a_new_club_is_asked_for_another_name_if_our_rules_is_taken(phone, owner, profile):
    profiles.add(values=house(name="Our rules"), reason="", by=owner)
    editor(phone, profile, "?first=1").fill({"going_out": 200}).press(SAVE).fill({"name": "Fridays"}).press(SAVE)
    assert (profile.latest().rules.name, profile.latest().rules.going_out) == ("Fridays", 200)


def test_a_new_set_can_be_replayed_before_it_has_a_name(phone, club):
    page = Editor(visit(phone, reverse("new-rules", args=[club.id, "eleven"])))
    assert "no finished game" in page.press(REPLAY).text
    assert "can't be empty" in beside(page.press(SAVE), "name")


def test_a_rounds_boxes_that_were_left_empty_come_back_empty_and_follow_the_usual_number(phone, profile):
    edit(phone, profile, {"rounds.1.to_go_out.clean": 3, "rounds.2.to_go_out.dirty": 3})
    page = editor(phone, profile).open("going-out")
    assert [page.value(f"rounds.1.to_go_out.{key}") for key in ("clean", "dirty", "wild")] == ["3", "", ""]
    page.fill({"to_go_out.clean": 1, "to_go_out.dirty": 1}).press(SAVE)
    quotas = [profile.latest().rules.quota(at) for at in (1, 2, 3)]
    assert [(each["clean"], each["dirty"]) for each in quotas] == [(1, 1), (3, 1), (1, 3)]


def test_a_book_that_no_round_sets_for_itself_follows_the_usual_number(phone, profile):
    by_round = {f"rounds.{at}.to_go_out.clean": at + 1 for at in range(4)}
    edit(phone, profile, by_round | {"to_go_out.wild": 0})
    assert "Every round has its own number of clean books" in editor(phone, profile).open("going-out").text
    edit(phone, profile, {"to_go_out.wild": 1, "to_go_out.dirty": 1})
    assert [profile.latest().rules.quota(at) for at in (2, 3)] == [
        {"clean": at, "dirty": 1, "wild": 1} for at in (2, 3)
    ]


def test_the_clubs_history_says_what_an_edit_changed(phone, club, profile):
    edit(phone, profile, {CLEAN_POINTS: 700})
    assert "Clean book 500 → 700" in visit(phone, reverse("club-history", args=[club.id])).text


def test_an_editor_left_open_through_an_upgrade_still_saves_what_was_typed(phone, profile):
    every_field = RulesForm.of(CLASSIC).typed | {CLEAN_POINTS: "700", "drawn_from": "1"}
    address = reverse("edit-rules", args=[profile.id])
    assert (phone.post(address, every_field | {"sample": "1"}).status_code, profile.latest().number) == (204, 1)
    phone.post(address, every_field)
    assert [str(each) for each in changes(CLASSIC, profile.latest().rules)] == ["Clean book 500 → 700"]


def test_a_form_with_most_of_its_fields_missing_saves_nothing(phone, profile):
    assert phone.post(reverse("edit-rules", args=[profile.id]), {"name": "Ours"}, follow=True).status_code == 200
    assert profile.latest().number == 1

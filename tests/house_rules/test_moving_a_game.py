"""A table finds mid-game that the rules are wrong."""

import pytest
from django.urls import reverse

from rules import limits
from rules.presets import CLASSIC, PRESETS, read_profile
from rules.tally import Tally
from scorekeeper.models import Event, Profile, ProfileVersion
from scorekeeper.presenters.pad.clubs import kept
from scorekeeper.queries import profiles as queries
from scorekeeper.services import profiles, tables
from tests import made_up
from tests.house_rules.editing import CLEAN_POINTS, SAVE, Editor, differences, edit
from tests.made_up import CAUGHT, CAUGHT_SCORE, WENT_OUT, WENT_OUT_SCORE
from tests.pad.phones import Pad, answer
from tests.pages import visit
from tests.table import scoring
from tests.table.scoring import alerts, board, enter, totals
from tests.transfer.club.clubs import add, empty_the_server, exported, undo
from tests.transfer.club.clubs import change_rules as save_rules

AS_PLAYED = [WENT_OUT_SCORE, CAUGHT_SCORE]
WITH_CLEAN_AT_700 = [WENT_OUT_SCORE + 2 * 200, CAUGHT_SCORE + 200]


@pytest.fixture
def played(owner, game):
    return made_up.play(game, owner, (WENT_OUT, CAUGHT))


def change_rules(phone, game):
    return board(phone, game).follow("Rules card").follow("Not how you play? Change this game's rules")


def asked_to_move(phone, game):
    return previewed(phone, game, "From now on", {CLEAN_POINTS: 700})


def previewed(phone, game, scope, typed):
    return Editor(change_rules(phone, game).follow(scope)).fill(typed).press(SAVE)


def stored():
    return [model.objects.count() for model in (Profile, ProfileVersion, Event)]


def lists(club):
    offered = [(key, version.id) for key, version in queries.offered(club).items()]
    return [(each.name, each.versions.count()) for each in queries.of_club(club)], queries.choices(club), offered


def history(phone, game):
    return visit(phone, reverse("game-history", args=[game.id]))


def with_eights(owner, name, points):
    book = {"key": f"own_{points}", "name": "Eights", "of": "other", "points": points}
    values = read_profile(CLASSIC.as_json() | {"name": name, "books": [*CLASSIC.as_json()["books"], book]})
    return profiles.add(values=values, reason="", by=owner)


def undo_the_move(game, by):
    undo(game.events.filter(kind="moved").latest("revision"), by)


@pytest.mark.parametrize("scope", ["This game only", "From now on"])
def test_the_old_and_new_totals_come_first_and_leaving_changes_nothing(phone, played, scope):
    before = stored()
    page = previewed(phone, played, scope, {CLEAN_POINTS: 700})
    assert differences(page) == [
        f"Ada & Ben {AS_PLAYED[0]:,} → {WITH_CLEAN_AT_700[0]:,}",
        f"Cleo & Dev {AS_PLAYED[1]:,} → {WITH_CLEAN_AT_700[1]:,}",
        "Clean book 500 → 700",
    ]
    assert ("New games under Classic change too" in page.text) == (scope == "From now on")
    assert Editor(page.follow("Back")).find(CLEAN_POINTS).value(CLEAN_POINTS) == "700"
    page.press("Leave this game as it is")
    assert (totals(phone, played), stored()) == (AS_PLAYED, before)


def test_a_built_in_joins_the_club_only_once_the_game_moves(phone, club, played):
    before = stored()
    page = change_rules(phone, played).follow("Seven hundred")
    assert stored() == before
    for _ in range(2):
        page.press("Move this game")
    assert [each.name for each in queries.of_club(club)] == ["Classic", "Seven hundred"]
    assert totals(phone, played) == WITH_CLEAN_AT_700


def test_this_game_only_can_be_done_twice_and_undone_and_leaves_the_clubs_rules_alone(phone, owner, club, played):
    before = lists(club)
    page = previewed(phone, played, "This game only", {CLEAN_POINTS: 700})
    for _ in range(2):
        assert "Classic (this game only)" in page.press("Change this game only").text
    previewed(phone, played, "This game only", {"going_out": 250}).press("Change this game only")
    assert totals(phone, played) == [WITH_CLEAN_AT_700[0] + 250 - 100, WITH_CLEAN_AT_700[1]]
    told = history(phone, played).text
    assert (told.count("changed the rules for this game only"), "Clean book 500 → 700" in told) == (2, True)
    undo_the_move(played, owner)
    assert (totals(phone, played), lists(club)) == (WITH_CLEAN_AT_700, before)
    change_rules(phone, played).follow("Go back to Classic").press("Move this game")
    assert totals(phone, played) == AS_PLAYED


def test_two_games_each_keep_their_own_rules_whatever_the_length_of_the_name(phone, owner, profile):
    edit(phone, profile, {"name": "W" * limits.NAME})
    games = [made_up.play(made_up.game(owner, house_rules=profile.id), owner, (WENT_OUT, CAUGHT)) for _ in range(2)]
    for game, clean in zip(games, (700, 600), strict=True):
        previewed(phone, game, "This game only", {CLEAN_POINTS: clean}).press("Change this game only")
    assert [totals(phone, game)[1] for game in games] == [CAUGHT_SCORE + 200, CAUGHT_SCORE + 100]


def test_one_games_rules_stay_its_own_through_an_export_that_the_first_release_reads(phone, owner, club):
    game = made_up.game(owner, house_rules="seven-hundred")
    made_up.play(game, owner, (WENT_OUT, CAUGHT))
    previewed(phone, game, "This game only", {CLEAN_POINTS: 500}).press("Change this game only")
    before, file = lists(club), exported(club)
    empty_the_server()
    club = add(file).club
    game = club.games.get()
    assert (file["format"], lists(club), queries.set_of(game).name) == (1, before, "Seven hundred")
    assert list(made_up.loaded(game).result.totals) == AS_PLAYED


def test_the_pad_scores_a_game_by_its_own_rules_and_the_next_game_is_under_its_set(phone, owner, club):
    game = made_up.game(owner, house_rules="eleven")
    previewed(phone, game, "This game only", {CLEAN_POINTS: 700}).press("Change this game only")
    game.refresh_from_db()
    described, versions = kept(owner.member, set())
    assert versions[described["games"][0]["rules"]].rules.books[0].points == 700
    assert described["games"][0]["set"] == club.profiles.get(name="Eleven cards").id
    made_up.play(game, owner, *[(100, 50)] * 4)
    assert tables.play_again(game=game, swap_partners=False, by=owner).game.version.rules == PRESETS["eleven"]


def test_from_now_on_keeps_what_someone_else_saved_while_the_preview_was_open(phone, owner, profile, played):
    page = asked_to_move(phone, played)
    save_rules(owner, going_out=250)
    page = page.press("Change from now on")
    assert "has just changed Classic too" in alerts(page)
    assert (totals(phone, played), "From now on" in page.reload().text) == (AS_PLAYED, True)
    page.press("Change from now on")
    rules = profile.latest().rules
    assert (rules.books[0].points, rules.going_out, made_up.loaded(played).profile) == (700, 250, rules)


def test_rules_that_cannot_be_read_change_nothing(phone, profile, played):
    before = stored()
    reply = phone.post(reverse("confirm-game-rules", args=[played.id]), {"profile": profile.id, "rules": "{"})
    assert ("could not be read" in visit(phone, reply["Location"]).text, stored()) == (True, before)


def test_a_preview_says_when_the_opening_passes_what_was_laid_or_rounds_would_not_count(phone, owner, game):
    made_up.play(game, owner, (Tally(melded=55), Tally(melded=60)), (100, 50), (100, 50))
    version = save_rules(owner, rounds=[{"opening": 60}])
    page = visit(phone, reverse("move-game", args=[game.id, version.id]))
    assert page.texts("[data-opening] li") == ["Round 1, Ada & Ben: 55 laid, and 60 needed"]
    assert "rounds 2 to 3 would not count" in page.text


def test_forty_low_cards_keep_their_points_through_a_move_and_its_undo(phone, owner):
    game = made_up.play(made_up.game(owner, house_rules="ten-thousand"), owner, (Tally(melded={"9": 40}), 0))
    page = change_rules(phone, game).follow("Classic")
    assert "Those points stay as they were counted, so they may be off." in page.text
    page.press("Move this game")
    assert totals(phone, game) == [40 * 5, 0]
    undo_the_move(game, owner)
    assert made_up.loaded(game).scorecard.entries(1)[0] == Tally(melded={"9": 40})


def test_a_home_made_book_goes_over_to_another_set_and_comes_back_with_later_ones(phone, owner):
    game = made_up.game(owner, house_rules=with_eights(owner, "Ours", 1000).profile_id)
    with_eights(owner, "Theirs", 2000)
    made_up.count(game, owner, 1, 0, Tally(books={"own_1000": 1}, melded=70))
    change_rules(phone, game).follow("Theirs").press("Move this game")
    made_up.count(game, owner, 1, 1, Tally(books={"own_2000": 2}, melded=140))
    assert totals(phone, game) == [2000 + 70, 2 * 2000 + 140]
    undo_the_move(game, owner)
    assert totals(phone, game) == [1000 + 70, 2 * 1000 + 140]


def test_only_that_game_moves_and_its_history_says_so_once(phone, owner, played):
    other = made_up.play(made_up.game(owner), owner, (WENT_OUT, CAUGHT))
    page = asked_to_move(phone, played)
    for _ in range(2):
        page.press("Change from now on")
    assert (totals(phone, played), totals(phone, other)) == (WITH_CLEAN_AT_700, AS_PLAYED)
    assert made_up.game(owner).version.number == 2
    told = history(phone, played).text
    assert told.count("moved the game from Classic, version 1 to Classic, version 2") == 1


def test_from_now_on_says_when_the_game_gets_more_than_was_changed(phone, owner, played):
    def warned():
        question, preview = change_rules(phone, played).text, asked_to_move(phone, played).text
        return ["starts from the club's latest rules" in question, "the rest of Classic, version 2 too" in preview]

    assert warned() == [False, False]
    save_rules(owner, going_out=250)
    assert warned() == [True, True]


@pytest.mark.parametrize("scope", ["This game only", "From now on"])
def test_an_undo_says_if_the_clubs_rules_stay_changed_and_brings_no_draft_back(phone, played, scope):
    previewed(phone, played, scope, {CLEAN_POINTS: 700}).press(f"Change {scope.lower()}")
    move = played.events.get(kind="moved")
    reply = phone.post(reverse("undo", args=[played.id, move.public_id]), follow=True)
    assert ("stays changed for new games" in reply.text) == (scope == "From now on")
    assert (totals(phone, played), differences(change_rules(phone, played).follow(scope))) == (AS_PLAYED, [])


@pytest.mark.parametrize("scope", ["This game only", "From now on"])
def test_leaving_the_game_as_it_is_ends_the_draft_and_back_does_not(phone, played, scope):
    preview = previewed(phone, played, scope, {CLEAN_POINTS: 700})
    assert preview.follow("Back").texts("h1 + p") == [f"{scope} · not saved yet"]
    preview.press("Leave this game as it is")
    assert differences(change_rules(phone, played).follow(scope)) == []


def test_a_game_can_catch_up_with_rules_that_were_edited_elsewhere(phone, profile, played):
    edit(phone, profile, {CLEAN_POINTS: 700})
    change_rules(phone, played).follow("Use the latest Classic, version 2").press("Move this game")
    assert totals(phone, played) == WITH_CLEAN_AT_700


def test_a_move_that_would_drop_counted_books_says_so_and_asks(phone, played):
    page = change_rules(phone, played).follow("Eleven cards")
    assert page.texts(".notice.error li") == ["Wild books: 1", f"Red threes laid: {2 + 1}"]
    page = page.press("Move this game")
    assert "Tick the box" in alerts(page)
    assert totals(phone, played) == AS_PLAYED
    page.fill({"may_drop": True}).press("Move this game")
    assert totals(phone, played) == [WENT_OUT_SCORE - 1500 - 2 * 100, CAUGHT_SCORE - 100]


def test_a_count_saved_while_looking_brings_the_totals_up_again(phone, owner, played):
    page = asked_to_move(phone, played)
    made_up.count(played, owner, 2, 0, 1000)
    before = stored()
    page = page.press("Change from now on")
    assert stored() == before
    assert "The game changed while you were looking" in alerts(page)
    assert differences(page)[0] == f"Ada & Ben {AS_PLAYED[0] + 1000:,} → {WITH_CLEAN_AT_700[0] + 1000:,}"


def test_going_out_short_of_books_offers_to_change_the_rules(phone, game):
    short = scoring.WENT_OUT | {"books-wild": 0}
    page = enter(phone, game, short).follow("Not how you play? Change this game's rules")
    page = Editor(page.follow("This game only")).fill({"to_go_out.wild": 0})
    page.press(SAVE).press("Change this game only")
    assert "Save anyway" not in enter(phone, game, short).buttons
    assert totals(phone, game) == [WENT_OUT_SCORE - 1500, 0]


def test_a_game_cannot_move_to_another_clubs_rules(phone, game):
    foreign = profiles.version_for("eleven", made_up.club("Sunday"))
    assert visit(phone, reverse("move-game", args=[game.id, foreign.id])).status == 404


def test_a_home_made_book_from_a_pad_that_missed_the_move_is_priced_anew(phone, owner, club):
    game = made_up.game(owner, house_rules=with_eights(owner, "Ours", 1000).profile_id)
    away = Pad(phone, club).carry_on(game)
    away.count(1, 0, ({"books": {"own_1000": 1}, "melded": 70}, 1000 + 70))
    with_eights(owner, "Theirs", 2000)
    change_rules(phone, game).follow("Theirs").press("Move this game")
    away.send()
    answer(phone, game, "Add it")
    assert totals(phone, game) == [2000 + 70, 0]

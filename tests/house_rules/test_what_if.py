"""The club's finished games, replayed under other rules."""

import pytest
from django.urls import reverse

from rules.tally import Tally
from scorekeeper.models import Event
from tests import made_up
from tests.house_rules.editing import CLEAN_POINTS, edit, editor, history
from tests.pages import visit
from tests.table.scoring import totals

REPLAY = "What if? Replay our games"
OURS, THEIRS = 2 * 500 + 200, 4 * 300 + 300
NOTHING = (Tally(), Tally())


@pytest.fixture
def finished(owner, game):
    first = (Tally(books={"clean": 2}, melded=200), Tally(books={"dirty": 4}, melded=300))
    return made_up.play(game, owner, first, NOTHING, NOTHING, NOTHING)


def test_before_saving_it_shows_whose_totals_and_which_winner_would_differ(phone, owner, profile, finished):
    made_up.play(made_up.game(owner), owner, (made_up.WENT_OUT, made_up.CAUGHT))
    events = Event.objects.count()
    page = editor(phone, profile).fill({CLEAN_POINTS: 700}).press(REPLAY)
    assert "Of 1 finished game, the totals would differ in 1 and the winner in 1" in page.text
    assert f"Ada & Ben would win {OURS:,} → {OURS + 2 * 200:,}" in page.text
    assert f"Cleo & Dev had won {THEIRS:,}" in page.text
    assert page.find(CLEAN_POINTS).value(CLEAN_POINTS) == "700"
    assert (profile.versions.count(), Event.objects.count(), totals(phone, finished)) == (1, events, [OURS, THEIRS])


def test_it_replays_under_any_version(phone, profile, finished):
    edit(phone, profile, {CLEAN_POINTS: 550})
    page = history(phone, profile).follow("What if?")
    assert "Of 1 finished game, the totals would differ in 1 and the winner in none" in page.text
    assert f"Ada & Ben {OURS:,} → {OURS + 2 * 50:,}" in page.text


def test_it_says_what_it_cannot_replay(phone, owner, profile, game):
    made_up.play(game, owner, (Tally(melded=100), Tally(melded={"joker": 2})), (10, 20), (30, Tally()), NOTHING)
    page = editor(phone, profile).fill({"cards.joker": 100}).press(REPLAY)
    assert "3 round scores had only a total" in page.text
    assert "1 round score had only card points" in page.text
    assert f"{2 * 50 + 20} → {2 * 100 + 20}" in page.text


def test_it_names_the_books_that_would_be_dropped_and_the_games_that_would_go_on(phone, profile, finished):
    page = editor(phone, profile).press("Remove: Dirty").press("Add a round").press(REPLAY)
    assert "Dirty books: 4" in page.text
    assert "1 game would have gone on longer" in page.text


def test_a_club_with_no_finished_game_is_told_so(phone, profile, game):
    assert "no finished game to replay" in editor(phone, profile).press(REPLAY).text


def test_another_sets_games_are_replayed_only_when_asked(phone, owner, profile, finished):
    made_up.play(
        made_up.game(owner, house_rules="eleven"), owner, (Tally(black_caught=1), Tally(red_caught=1)), *[NOTHING] * 3
    )
    page = visit(phone, reverse("rules-what-if", args=[profile.id, 1]))
    assert "Of 1 finished game, the totals would differ in 0" in page.text
    assert "That leaves out 1 game under other rules." in page.text
    page = page.follow("All games")
    assert "Of 2 finished games, the totals would differ in 1" in page.text
    assert "Cleo & Dev −300 → −100" in page.text
    assert "Of 1 finished game" in page.follow("Games under these rules").text


def test_forty_low_cards_keep_their_points_and_are_marked_as_unsure(phone, owner, profile):
    game = made_up.game(owner, house_rules="ten-thousand")
    made_up.play(game, owner, (Tally(melded={"9": 40}), 10_000))
    page = visit(phone, reverse("rules-what-if", args=[profile.id, 1])).follow("All games")
    assert "the totals would differ in 0" in page.text
    assert "1 round score had only card points" in page.text

import pytest

from rules.game import Side
from rules.tally import Tally
from scorekeeper.failure import Refused
from scorekeeper.services import counts, games, history, moves, profiles
from scorekeeper.services.writes import Sender
from tests import made_up
from tests.made_up import CAUGHT, CAUGHT_SCORE, WENT_OUT, WENT_OUT_SCORE

OUT_WITH_900 = Tally(total=900, went_out=True)


def latest(game):
    return game.events.latest("revision")


def count(game, by, *entry):
    made_up.count(game, by, *entry)
    return latest(game)


def undo(game, by, event, *, sure=False):
    history.undo(game=game, event=event, confirmed_at=latest(game).revision if sure else None, by=by)
    return latest(game)


def move(game, by, preset):
    moves.move(game=game, version=profiles.version_for(preset, by), revision=99, may_drop=True, by=by)
    return latest(game)


def end(game, by, how):
    games.end(game=game, how=how, revision=99, by=by)
    return latest(game)


def totals(game):
    return [side.total for side in game.sides.all()]


def test_undoing_a_first_count_leaves_it_not_entered_and_undoing_that_brings_it_back(owner, game):
    undone = undo(game, owner, count(game, owner, 1, 0, WENT_OUT))
    assert (totals(game), game.tallies.count()) == ([0, 0], 0)
    undo(game, owner, undone)
    assert made_up.loaded(game).scorecard.entries(1) == (WENT_OUT, None)


def test_an_undo_sent_twice_is_made_once_and_a_second_phone_is_told(owner, game):
    event, by = count(game, owner, 1, 0, 500), Sender(owner.member, "one-key-twice")
    assert undo(game, by, event) == undo(game, by, event)
    with pytest.raises(Refused, match="already been undone"):
        undo(game, owner, event)


def test_agreeing_to_lose_one_later_change_does_not_cover_another(owner, game):
    first, second = count(game, owner, 1, 0, 500), count(game, owner, 1, 0, 600)
    count(game, owner, 1, 0, 700)
    with pytest.raises(history.ChangedSince):
        history.undo(game=game, event=first, confirmed_at=second.revision, by=owner)
    assert totals(game) == [700, 0]


def test_an_undo_never_puts_two_teams_out(owner, game):
    count(game, owner, 1, 0, OUT_WITH_900)
    correction = count(game, owner, 1, 0, 800)
    count(game, owner, 1, 1, OUT_WITH_900)
    with pytest.raises(Refused, match=r"two teams out in round 1\. Correct the count of Cleo & Dev"):
        undo(game, owner, correction, sure=True)
    assert totals(game) == [800, 900]


def test_undoing_a_moved_going_out_gives_it_back(owner, game):
    count(game, owner, 1, 0, WENT_OUT)
    counts.save(game=game, count=counts.Count(1, 1, OUT_WITH_900, 2, game.version_id, takes_out=True), by=owner)
    assert totals(game) == [WENT_OUT_SCORE - 100, 900]
    undo(game, owner, latest(game))
    assert made_up.loaded(game).scorecard.entries(1) == (WENT_OUT, None)


def test_undoing_a_move_brings_back_the_counts_that_it_dropped(owner, game):
    made_up.play(game, owner, [WENT_OUT, CAUGHT])
    moved, without = move(game, owner, "eleven"), [WENT_OUT_SCORE - 1500 - 2 * 100, CAUGHT_SCORE - 100]
    assert totals(game) == without
    undone = undo(game, owner, moved)
    assert totals(game) == [WENT_OUT_SCORE, CAUGHT_SCORE]
    undo(game, owner, undone)
    assert totals(game) == without


def test_undoing_a_move_asks_about_a_count_corrected_since_and_keeps_the_correction(owner, game):
    made_up.play(game, owner, [WENT_OUT, CAUGHT])
    moved = move(game, owner, "eleven")
    count(game, owner, 1, 0, 3000)
    with pytest.raises(history.ChangedSince):
        undo(game, owner, moved)
    undo(game, owner, moved, sure=True)
    assert totals(game) == [3000, CAUGHT_SCORE]


def test_a_count_that_comes_back_after_a_move_is_scored_by_the_new_rules(owner, game):
    count(game, owner, 1, 0, CAUGHT)
    correction = count(game, owner, 1, 0, 500)
    move(game, owner, "seven-hundred")
    undo(game, owner, correction)
    assert totals(game) == [CAUGHT_SCORE - 500 + 700, 0]


def test_a_count_that_the_new_rules_cannot_hold_does_not_come_back(owner, game):
    count(game, owner, 1, 0, WENT_OUT)
    correction = count(game, owner, 1, 0, 500)
    move(game, owner, "eleven")
    with pytest.raises(Refused, match="Undo the change of rules first"):
        undo(game, owner, correction, sure=True)
    assert totals(game) == [500, 0]


def test_ending_a_game_again_by_undo_asks_if_play_went_on(owner, game):
    made_up.play(game, owner, [500, 400])
    end(game, owner, "finished")
    reopened = end(game, owner, "")
    later = count(game, owner, 2, 0, 300)
    with pytest.raises(history.ChangedSince):
        undo(game, owner, reopened)
    assert history.changes_since(game, reopened) == [later]


def test_no_undo_leaves_a_finished_game_without_a_round(owner, game):
    count(game, owner, 1, 0, 500)
    last_count = count(game, owner, 1, 1, 400)
    end(game, owner, "finished")
    with pytest.raises(Refused, match="Carry on playing"):
        undo(game, owner, last_count)
    reopened = end(game, owner, "")
    undo(game, owner, last_count)
    with pytest.raises(Refused, match="no round counted"):
        undo(game, owner, reopened, sure=True)
    assert [side.result for side in game.sides.all()] == ["", ""]


def test_undoing_a_change_of_details_seats_the_first_players_again(owner, game):
    details = games.Details((Side(("Ada", "Eve"), "Aces"), Side(("Cleo", "Dev"))), None, 2)
    games.change_details(game=game, details=details, revision=1, by=owner)
    undo(game, owner, latest(game))
    loaded = made_up.loaded(game)
    assert (loaded.title, loaded.game.date, loaded.game.first_dealer) == ("Ada & Ben against Cleo & Dev", game.date, 0)


def test_the_start_of_a_game_cannot_be_undone(owner, game):
    with pytest.raises(Refused, match="can't be undone"):
        undo(game, owner, latest(game))

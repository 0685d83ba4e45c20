"""Stored totals, events and revisions stay in step with the tallies."""

import random
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from rules.tally import Tally
from scorekeeper.failure import Refused
from scorekeeper.models import Event
from scorekeeper.services import counts, games
from scorekeeper.services.writes import Sender
from tests import made_up


def save(game, by, tally, side=0, round_number=1, **answers):
    count = counts.Count(round_number, side, tally, game.revision, game.version_id, **answers)
    counts.save(game=game, count=count, by=by)


@pytest.mark.parametrize("seed", range(3))
def test_after_any_counts_and_corrections_the_stored_figures_equal_a_recount(owner, game, seed):
    chance, scores = random.Random(seed), {}
    places = [(number, side) for number in (1, 2, 3, 4) for side in (0, 1)]
    for place in places + chance.choices(places, k=6):
        clean, caught = chance.randrange(3), chance.randrange(3)
        laid, left = chance.randrange(150, 600, 5), chance.randrange(0, 300, 5)
        made_up.count(game, owner, *place, Tally(books={"clean": clean}, red_caught=caught, melded=laid, left=left))
        scores[place] = clean * 500 - caught * 100 + laid - left
        totals = [sum(score for (_, at), score in scores.items() if at == side) for side in (0, 1)]
        assert [side.total for side in game.sides.all()] == totals
    assert {(row.round, row.side.position): row.score for row in game.tallies.all()} == scores
    assert game.sides.get(result="won").total == max(totals)


def test_every_tally_has_its_event_and_every_revision_has_one(owner, game):
    made_up.play(game, owner, (made_up.WENT_OUT, made_up.CAUGHT), (100, 200))
    save(game, owner, made_up.WENT_OUT, side=1, takes_out=True)
    for tally in game.tallies.all():
        after = game.events.get(revision=tally.revision, round=tally.round).after[str(tally.side.position)]
        assert (after["counts"], after["score"]) == (tally.counts, tally.score)
    started, counted, moved = 1, 4, 1
    assert sorted(game.events.values_list("revision", flat=True)) == list(range(1, started + counted + moved + 1))


def test_an_event_holds_what_was_there_before(owner, game):
    made_up.count(game, owner, 1, 0, 100)
    made_up.count(game, owner, 1, 0, 250)
    first, second = game.events.filter(kind="counted").order_by("revision")
    assert first.before == {"0": None}
    assert (second.before["0"]["score"], second.after["0"]["score"]) == (100, 250)


def test_a_count_whose_event_cannot_be_written_leaves_nothing(owner, game, monkeypatch):
    def crash(*_, **__):
        raise OSError("the disk is full")

    monkeypatch.setattr(Event, "save", crash)
    with pytest.raises(OSError, match="disk"):
        save(game, owner, made_up.WENT_OUT)
    loaded = made_up.loaded(game)
    assert (loaded.tallies, loaded.sides[0].total, loaded.game.revision) == ({}, 0, 1)


def test_the_service_itself_refuses_a_count_below_the_minimum(owner, game):
    with pytest.raises(counts.Questioned) as first:
        save(game, owner, Tally(melded=45))
    with pytest.raises(counts.Questioned) as second:
        save(game, owner, Tally(melded=45), accepted=counts.token(first.value.findings))
    assert [finding.code for finding in second.value.findings] == ["below_opening"]


def test_a_round_cannot_be_counted_before_the_one_before_it(owner, game):
    with pytest.raises(Refused, match="Round 1 is not complete"):
        save(game, owner, Tally(melded=100), round_number=2)


def test_a_late_retry_of_delete_does_not_undo_a_restore(owner, game):
    first = Sender(owner.member, "the-first-key")
    games.delete(game=game, deleted=True, by=first)
    games.delete(game=game, deleted=False, by=Sender(owner.member, "the-second-key"))
    games.delete(game=game, deleted=True, by=first)
    assert not made_up.loaded(game).game.deleted


@pytest.mark.parametrize(
    "arrived",
    [
        pytest.param([("mine", 3, 100)], id="its correction"),
        pytest.param([("mine", 1, 100), ("mine", 3, 100)], id="a return to the form's first count"),
        pytest.param([("theirs", 9, 100), ("mine", 3, 100)], id="a return to another form's count"),
        pytest.param([("mine", 3, 100), ("mine", 1, 100)], id="its correction and a still older save"),
    ],
)
def test_a_save_that_was_overtaken_writes_nothing(owner, game, arrived):
    for key, pressed, laid in arrived:
        save(game, Sender(owner.member, key, pressed), Tally(melded=laid))
        game.refresh_from_db()
    with pytest.raises(counts.Conflict):
        save(game, Sender(owner.member, "mine", 2), Tally(melded=200))
    assert game.tallies.get().score == 100


@pytest.mark.parametrize(("key", "pressed"), [("mine", 4), ("mine", 0), ("a phone with a slow clock", 2)])
def test_a_later_press_a_plain_form_and_another_form_can_each_correct_a_count(owner, game, key, pressed):
    save(game, Sender(owner.member, "mine", 3), Tally(melded=100))
    game.refresh_from_db()
    save(game, Sender(owner.member, key, pressed), Tally(melded=200))
    assert game.tallies.get().score == 200


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("saves", "conflicts", "tallies"),
    [
        pytest.param([(0, 100, "one"), (0, 100, "one")], 0, 1, id="a double tap"),
        pytest.param([(0, 100, "one"), (0, 200, "two")], 1, 1, id="one team"),
        pytest.param([(0, 100, "one"), (1, 200, "two")], 0, 2, id="two teams"),
    ],
)
def test_saves_at_the_same_moment_take_turns(owner, game, saves, conflicts, tallies):
    together = Barrier(len(saves))

    def conflicted(side, laid, key):
        together.wait()
        try:
            save(game, Sender(owner.member, key), Tally(melded=laid), side)
        except counts.Conflict:
            return True
        finally:
            connection.close()
        return False

    with ThreadPoolExecutor(len(saves)) as phones:
        assert sum(phones.map(lambda each: conflicted(*each), saves)) == conflicts
    assert game.tallies.count() == game.events.filter(kind="counted").count() == tallies

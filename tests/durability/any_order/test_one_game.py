"""Whatever is done to a game, and in whatever order, what is stored is what the rules make of it from scratch."""

from collections import Counter
from dataclasses import replace

import pytest
from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from rules.game import Side, play
from rules.presets import PRESETS, read_profile
from rules.replay import fit
from rules.tally import Tally
from scorekeeper.failure import Refused
from scorekeeper.forms.stamps import new_key
from scorekeeper.models import Game
from scorekeeper.presenters import history as told
from scorekeeper.queries import events
from scorekeeper.services import counts, games, history, moves, profiles
from scorekeeper.services.writes import Sender
from tests import made_up
from tests.durability.any_order.paper_pad import ASKS, CONFLICT, DONE, REFUSED, RULES_CHANGED, WRONG, Pad
from tests.rules.strategies import seeded

pytestmark = pytest.mark.slow

SHORT = {"name": "Short", "rounds": [{"opening": 50}], "tie": "extra_round"}
PROFILES = {key: PRESETS[key] for key in ("classic", "eleven", "hand-knee-foot", "ten-thousand")} | {
    "short": read_profile(PRESETS["classic"].as_json() | SHORT)
}
TABLES = [("Ada Ben", "Cleo Dev"), ("Ada", "Ben", "Cleo")]
OUTCOMES = {
    Refused: REFUSED,
    history.ChangedSince: ASKS,
    counts.Conflict: CONFLICT,
    counts.RulesChanged: RULES_CHANGED,
    counts.Questioned: WRONG,
}

# Few enough that ties, wins on points and counts that other rules lack all come up.
tallies = st.sampled_from(
    [
        made_up.WENT_OUT,
        made_up.CAUGHT,
        Tally(books={"clean": 1, "sevens": 1, "wild": 1}, extras={"exact_cut": 1}, melded={"K": 7, "7": 7, "2": 7}),
        Tally(red_laid=7, red_caught=1, black_caught=2, melded=85, left={"9": 3}),
        Tally(total=6000),
        Tally(total=6000, went_out=True),
        Tally(total=-300),
        Tally(),
    ]
)
house_rules = st.sampled_from(list(PROFILES))
how_far_back = st.integers(0, 2) | st.integers(0, 30)


def pick(items, back):
    return items[-1 - back % len(items)]


class OneGame(RuleBasedStateMachine):
    def __init__(self, owner, versions, seen):
        super().__init__()
        self.owner, self.versions, self.seen = owner, versions, seen
        self.savepoint, self.written = transaction.savepoint(), []

    def teardown(self):
        transaction.savepoint_rollback(self.savepoint)

    @initialize(teams=st.sampled_from(TABLES), rules=house_rules, entries=st.lists(tallies, min_size=1, max_size=4))
    def start(self, teams, rules, entries):
        self.game = made_up.game(self.owner, teams, self.versions[rules].profile_id)
        self.pad = Pad(PROFILES, tuple(Side(tuple(team.split())) for team in teams), rules)
        self.count_the_next_teams(entries, takes_out=True)

    @property
    def revision(self):
        """Starting the game was the first."""
        return 1 + len(self.pad.steps)

    def act(self, name, on_paper, send):
        by, before = Sender(self.owner.member, new_key()), self.revision
        expected = on_paper()
        try:
            send(by)
            outcome = DONE
        except tuple(OUTCOMES) as error:
            outcome = OUTCOMES[type(error)]
        assert outcome == expected
        self.seen[name, outcome] += 1
        if self.revision > before:
            self.written.append(lambda: send(by))

    def save(self, name, number, side, tally, takes_out, steps_ago=0):
        steps = self.pad.steps
        steps_seen = max(0, len(steps) - steps_ago)
        rules = steps[steps_seen].before.rules if steps[steps_seen:] else self.pad.sheet.rules
        tally = fit(PROFILES[rules], tally)
        count = counts.Count(number, side, tally, 1 + steps_seen, self.versions[rules].id, takes_out=takes_out)

        def send(by):
            try:
                counts.save(game=self.game, count=count, by=by)
            except counts.Questioned as questioned:
                counts.save(game=self.game, count=replace(count, accepted=counts.token(questioned.findings)), by=by)

        options = {"takes_out": takes_out, "rules": rules, "steps_seen": steps_seen}
        self.act(name, lambda: self.pad.save(number, side, tally, **options), send)

    @rule(entries=st.lists(tallies, min_size=1, max_size=6), takes_out=st.booleans())
    def count_the_next_teams(self, entries, takes_out):
        for tally in entries:
            game = self.pad.game()
            number = play(game).open_round or len(game.rounds) + 1
            self.save("count", number, game.entries(number).index(None), tally, takes_out)
            self.what_is_stored_agrees_with_the_rules()

    @precondition(lambda self: self.pad.sheet.tallies)
    @rule(back=how_far_back, tally=tallies, takes_out=st.booleans(), steps_ago=st.sampled_from([0, 0, 2, 8]))
    def correct(self, back, tally, takes_out, steps_ago):
        self.save("correct", *pick(list(self.pad.sheet.tallies), back), tally, takes_out, steps_ago)

    @precondition(lambda self: self.written)
    @rule(back=how_far_back)
    def retry(self, back):
        self.act("retry", lambda: DONE, lambda _: pick(self.written, back)())

    @precondition(lambda self: self.pad.steps)
    @rule(backs=st.lists(how_far_back, min_size=1, max_size=3), sure=st.booleans())
    def undo(self, backs, sure):
        for back in backs:
            self.undo_one(pick(range(len(self.pad.steps)), back), sure)
            self.what_is_stored_agrees_with_the_rules()

    def undo_one(self, index, sure):
        event, confirmed_at = self.game.events.get(revision=index + 2), self.revision if sure else None
        self.act(
            "undo an undo" if event.undoes_id else f"undo {event.kind}",
            lambda: self.pad.undo(index, sure=sure),
            lambda by: history.undo(game=self.game, event=event, confirmed_at=confirmed_at, by=by),
        )

    @rule(rules=house_rules, tally=st.none() | tallies, back=how_far_back, sure=st.booleans())
    def move_and_think_better_of_it(self, rules, tally, back, sure):
        moved = len(self.pad.steps)
        self.move(rules)
        if self.pad.steps[moved:]:
            if tally and self.pad.sheet.tallies:
                self.correct(back, tally, takes_out=True, steps_ago=0)
            self.what_is_stored_agrees_with_the_rules()
            self.undo_one(moved, sure)

    @rule(rules=house_rules)
    def move(self, rules):
        values = {"game": self.game, "version": self.versions[rules], "revision": self.revision, "may_drop": True}
        self.act("move", lambda: self.pad.move(rules), lambda by: moves.move(**values, by=by))

    @rule(how=st.sampled_from(["finished", "", "abandoned", ""]))
    def end(self, how):
        values = {"game": self.game, "how": how, "revision": self.revision}
        self.act("end", lambda: self.pad.end(how), lambda by: games.end(**values, by=by))

    @precondition(lambda self: self.pad.sheet.deleted or self.revision % 3 == 0)
    @rule()
    def delete_or_restore(self):
        """Seldom deleted and soon restored, because a deleted game refuses everything."""
        deleted = not self.pad.sheet.deleted
        values = {"game": self.game, "deleted": deleted}
        self.act("delete", lambda: self.pad.delete(deleted), lambda by: games.delete(**values, by=by))

    @invariant()
    def what_is_stored_agrees_with_the_rules(self):
        sheet, result, row = self.pad.sheet, play(self.pad.game()), Game.objects.get(pk=self.game.pk)
        stored = row.tallies.values_list("round", "side__position", "counts", "went_out", "score")
        assert {(number, side): rest for number, side, *rest in stored} == {
            (number, side): [tally.as_json(), tally.went_out, result.rounds[number - 1].scores[side]]
            for (number, side), tally in sheet.tallies.items()
        }
        sides = [(total, result.outcome(side) or "") for side, total in enumerate(result.totals)]
        assert list(row.sides.values_list("total", "result")) == sides
        assert row.status == ("running" if result.open_round else "finished" if result.finished else "abandoned")
        assert row.half_counted == any(number == result.open_round for number, _ in sheet.tallies)
        assert (row.version_id, row.ended, row.deleted) == (self.versions[sheet.rules].id, sheet.ended, sheet.deleted)
        assert row.revision == row.events.count() == self.revision
        assert told.tell_all(events.of_game(row)[:1])[0].did
        self.seen["status", row.status] += 1


def test_stored_scores_totals_and_results_always_agree_with_the_rules(owner, record_property):
    versions = {key: profiles.version_for(key, owner) for key in PROFILES if key in PRESETS}
    versions["short"] = profiles.add(values=PROFILES["short"], reason="", by=owner)
    seen = Counter()
    limits = settings(seeded, max_examples=30, stateful_step_count=25)
    run_state_machine_as_test(lambda: OneGame(owner, versions, seen), settings=limits)
    record_property("seen", dict(seen))
    done = ["count", "correct", "retry", "move", "end", "delete", "undo counted", "undo moved", "undo an undo"]
    assert {(name, DONE) for name in done} | {("status", status) for status in Game.Status.values} <= set(seen)

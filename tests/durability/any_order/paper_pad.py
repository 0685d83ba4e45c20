"""One game kept in memory, as on paper. It knows `rules`, and nothing of the database or the services."""

from dataclasses import dataclass, field, replace

from rules import carrying, entry
from rules.game import Game, play
from rules.replay import fit

DONE, REFUSED, ASKS, CONFLICT, RULES_CHANGED, WRONG = "done", "refused", "asks", "conflict", "rules changed", "wrong"


@dataclass(frozen=True)
class Sheet:
    rules: str
    tallies: dict = field(default_factory=dict)
    """By round and side."""
    ended: str = ""
    deleted: bool = False


@dataclass(frozen=True)
class Step:
    kind: str
    before: Sheet
    after: Sheet
    places: frozenset
    """The tallies that it wrote."""


class Pad:
    """Each action returns what should come of it. Every change adds a step."""

    def __init__(self, profiles, sides, rules):
        self.profiles, self.sides, self.sheet = profiles, sides, Sheet(rules)
        self.steps = []

    @property
    def profile(self):
        return self.profiles[self.sheet.rules]

    def game(self, sheet=None):
        sheet = sheet or self.sheet
        game = Game(self.profiles[sheet.rules], self.sides, ended=sheet.ended or None)
        for (number, side), tally in sheet.tallies.items():
            game = game.with_tally(number, side, tally)
        return game

    def save(self, number, side, tally, *, takes_out, rules, steps_seen):
        game, now = self.game(), self.sheet.tallies
        if self.sheet.deleted or not entry.can_count(game, play(game), number):
            return REFUSED
        if rules != self.sheet.rules:
            return RULES_CHANGED
        if now.get((number, side)) == tally:
            return DONE
        if (number, side) in now and any((number, side) in step.places for step in self.steps[steps_seen:]):
            return CONFLICT
        wanted = {}
        if takes_out and tally.went_out:
            wanted = {place: each.not_out() for place, each in now.items() if place[0] == number and each.went_out}
        wanted[number, side] = tally
        found = entry.judge(self.game(self._with(wanted)), play(game), number, side, tally)
        if any(finding.level == "error" for finding in found):
            return WRONG
        return self._add("counted", self._with(wanted), wanted)

    def move(self, rules):
        if rules == self.sheet.rules:
            return DONE
        return REFUSED if self.sheet.deleted else self._pin(rules, self._fitted(rules))

    def end(self, how):
        if how == self.sheet.ended:
            return DONE
        after = replace(self.sheet, ended=how)
        return REFUSED if self.sheet.deleted or self._won_unplayed(after) else self._add("ended", after)

    def delete(self, deleted):
        return DONE if deleted == self.sheet.deleted else self._add("deleted", replace(self.sheet, deleted=deleted))

    def undo(self, index, *, sure):
        step = self.steps[index]
        if self.sheet.deleted or step.kind == "deleted":
            return REFUSED
        if step.kind == "ended":
            return self._undo_end(index, sure)
        return self._undo_count(step, sure) if step.kind == "counted" else self._undo_move(step, sure)

    def _undo_count(self, step, sure):
        after = self._with({place: step.before.tallies.get(place) for place in step.places})
        out = [number for (number, _), tally in after.tallies.items() if tally.went_out]
        misfit = any(fit(self.profile, tally) != tally for tally in after.tallies.values())
        if after == self.sheet or misfit or len(out) > len(set(out)) or self._won_unplayed(after):
            return REFUSED
        if not sure and any(self.sheet.tallies.get(place) != step.after.tallies.get(place) for place in step.places):
            return ASKS
        return self._add("counted", after, step.places)

    def _undo_move(self, step, sure):
        now, rules = self.sheet.tallies, step.before.rules
        if rules == self.sheet.rules:
            return REFUSED
        untouched = {place for place in step.places if now.get(place) == step.after.tallies[place]}
        wanted = self._fitted(rules) | {place: step.before.tallies[place] for place in untouched}
        loses = {place for place, tally in now.items() if carrying.dropped(self.profile, self.profiles[rules], tally)}
        later = (step.places | loses) & (now.keys() - untouched)
        if not sure and (later or self.sheet.rules != step.after.rules):
            return ASKS
        return self._pin(rules, wanted)

    def _undo_end(self, index, sure):
        step = self.steps[index]
        after = replace(self.sheet, ended=step.before.ended)
        if after == self.sheet or self._won_unplayed(after):
            return REFUSED
        played_on = after.ended and any(later.kind == "counted" for later in self.steps[index:])
        if not sure and (played_on or self.sheet.ended != step.after.ended):
            return ASKS
        return self._add("ended", after)

    def _won_unplayed(self, sheet):
        return sheet.ended == "finished" and not all((1, side) in sheet.tallies for side in range(len(self.sides)))

    def _fitted(self, rules):
        return {
            place: carrying.carried(self.profile, self.profiles[rules], tally)
            for place, tally in self.sheet.tallies.items()
        }

    def _pin(self, rules, tallies):
        places = [place for place, tally in tallies.items() if tally != self.sheet.tallies[place]]
        return self._add("moved", replace(self.sheet, rules=rules, tallies=tallies), places)

    def _with(self, tallies):
        return replace(self.sheet, tallies={at: each for at, each in (self.sheet.tallies | tallies).items() if each})

    def _add(self, kind, after, places=()):
        self.steps.append(Step(kind, self.sheet, after, frozenset(places)))
        self.sheet = after
        return DONE

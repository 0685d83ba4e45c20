"""Whose turn it is to rest, or to sit at an odd table."""

from collections.abc import Collection, Sequence
from itertools import groupby

from rules.draw.chance import Chance
from rules.draw.parties import Group, joined
from rules.draw.problem import Problem


class Rota:
    def __init__(self, problem: Problem, chance: Chance) -> None:
        self._problem, self._chance = problem, chance
        self._groups = joined(problem.bonds, "partners", "together")
        self._turns = [record.turns for record in problem.records]
        self._latest = [each for each, record in enumerate(problem.records) if record.just_rested]
        self._to_come = problem.games * len(problem.seats.turns)

    def queue(self, first: Collection[int] = ()) -> list[int]:
        """Everyone, with those whose turn it is at the front. Among equals, those named `first` lead."""

        def claim(each: int) -> tuple[int, bool, int, bool, int]:
            record = self._problem.records[each]
            return self._turns[each], each not in first, record.missed, each in self._latest, record.other_turns

        queue: list[int] = []
        everyone = sorted(self._chance.shuffled(range(len(self._turns))), key=claim)
        for _, equals in groupby(everyone, key=self._turns.__getitem__):
            groups: dict[Group, list[int]] = {}
            for each in equals:
                groups.setdefault(self._groups.get(each, (each,)), []).append(each)
            queue += self._whole(list(groups.values()), len(queue))
        return queue

    def note(self, taken: Sequence[int]) -> None:
        for each in taken:
            self._turns[each] += 1
        self._latest = list(taken)
        self._to_come -= len(taken)

    def _whole(self, groups: list[list[int]], ahead: int) -> list[int]:
        """Orders equals so that the last place does not split a group, if that can be."""
        places = len(self._problem.seats.turns) - ahead
        largest_first = sorted(groups, key=len, reverse=True)
        # When all will have a turn, groups go early, while there are still single people to fill in around them.
        all_will = self._to_come - ahead >= sum(map(len, groups))
        for order in [largest_first, groups] if all_will else [groups, largest_first]:
            chosen: list[int] = []
            passed: list[int] = []
            for group in order:
                (chosen if len(chosen) + len(group) <= places else passed).extend(group)
            if len(chosen) == places:
                break
        return chosen + passed

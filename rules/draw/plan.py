"""A night's games while they are being improved: who sits where, what that costs, and what a swap would change."""

from rules.draw import costs
from rules.draw.problem import Bond, Problem
from rules.draw.seats import RESTING
from rules.draw.starts import Start


class Plan:
    def __init__(self, problem: Problem, start: Start) -> None:
        self.problem, self.seats = problem, problem.seats
        seats, games = problem.seats, problem.games
        self.orders = [list(order) for order in start.orders]
        self.seat_of = [sorted(seats.all, key=order.__getitem__) for order in self.orders]
        self.wishing = {each for bond in problem.bonds for each in (bond.one, bond.other)}
        self._bonds: list[dict[int, list[Bond]]] = [{} for _ in range(games)]
        for bonds, kept in zip(self._bonds, start.kept, strict=True):
            for bond in kept:
                for each in {bond.one, bond.other}:
                    bonds.setdefault(each, []).append(bond)

        # An entrant's marks are a bit for each game with a turn, and above those a bit for each game unpaired.
        self.mark = [(seat in seats.turns) | (seat in seats.unpaired) << games for seat in seats.all]
        self._marks = [
            sum(self.mark[seat_of[each]] << game for game, seat_of in enumerate(self.seat_of)) for each in seats.all
        ]
        self._known: list[dict[int, int]] = [{} for _ in seats.all]
        self.cost = sum(map(self._turns_cost, seats.all, self._marks))

        # The extra count is for those who rest. It is never short of a phone.
        self._phones = [
            [*(sum(problem.phones[order[seat]] for seat in table) for table in seats.at), len(seats.all) + 2]
            for order in self.orders
        ]
        self._fewest_without = max(len(seats.at) - sum(problem.phones), 0)
        self.cost += sum(counts.count(0) for counts in self._phones) * costs.NO_PHONE

        self._partners, self._mates = costs.partnerships(problem), costs.table_mates(problem)
        self._ways = ((self._partners, seats.partners), (self._mates, seats.mates))
        for meetings, neighbours in self._ways:
            for order in self.orders:
                for one, other in ((order[a], order[b]) for a in seats.all for b in neighbours[a] if a < b):
                    self.cost += meetings.more[one][other]
                    meetings.change(one, other, 1)

    def blame(self, game: int, seat: int) -> int:
        """The cost of this seat's repeats, and of its table's want of a phone if one is to spare."""
        order, phones = self.orders[game], self._phones[game]
        blame = 0
        for meetings, neighbours in self._ways:
            saved = meetings.fewer[order[seat]]
            for other in neighbours[seat]:
                blame += saved[order[other]]
        if not phones[self.seats.table[seat]] and phones.count(0) > self._fewest_without:
            blame += costs.NO_PHONE
        return blame

    def uneven(self) -> list[int]:
        """Those who end the night with two turns more than someone else."""
        games = (1 << self.problem.games) - 1
        turns = [
            record.turns + (marks & games).bit_count()
            for record, marks in zip(self.problem.records, self._marks, strict=True)
        ]
        least = min(turns)
        return [each for each, count in enumerate(turns) if count > least + 1 and self._marks[each] & games]

    def change(self, game: int, here: int, there: int) -> int:
        """What swapping the people in two seats, on different sides, would add to the cost."""
        order, table = self.orders[game], self.seats.table
        one, other = order[here], order[there]
        change = 0
        for meetings, neighbours in self._ways:
            more, fewer = meetings.more[other], meetings.fewer[one]
            for seat in neighbours[here]:
                change += more[order[seat]] - fewer[order[seat]]
            more, fewer = meetings.more[one], meetings.fewer[other]
            for seat in neighbours[there]:
                change += more[order[seat]] - fewer[order[seat]]
            if table[here] == table[there]:
                break
        if flipped := (self.mark[here] ^ self.mark[there]) << game:
            for each in (one, other):
                marks = self._marks[each]
                change += self._turns_cost(each, marks ^ flipped) - self._turns_cost(each, marks)
        if (leaving := self.problem.phones[one] - self.problem.phones[other]) and table[here] != table[there]:
            phones = self._phones[game]
            losing, gaining = (here, there) if leaving > 0 else (there, here)
            change += ((phones[table[losing]] == 1) - (phones[table[gaining]] == 0)) * costs.NO_PHONE
        return change

    def swap(self, game: int, here: int, there: int) -> None:
        order, table = self.orders[game], self.seats.table
        one, other = order[here], order[there]
        self.cost += self.change(game, here, there)
        for meetings, neighbours in self._ways:
            for seat, leaving, coming in ((here, one, other), (there, other, one)):
                for neighbour in neighbours[seat]:
                    meetings.change(leaving, order[neighbour], -1)
                    meetings.change(coming, order[neighbour], 1)
            if table[here] == table[there]:
                break
        flipped = (self.mark[here] ^ self.mark[there]) << game
        self._marks[one] ^= flipped
        self._marks[other] ^= flipped
        moved = self.problem.phones[one] - self.problem.phones[other]
        self._phones[game][table[here]] -= moved
        self._phones[game][table[there]] += moved
        order[here], order[there] = other, one
        self.seat_of[game][one], self.seat_of[game][other] = there, here

    def allows(self, game: int, swaps: list[tuple[int, int]]) -> bool:
        """Whether these swaps, of seats that all differ, would keep every wish."""
        order, seat_of, table = self.orders[game], self.seat_of[game], self.seats.table
        moved = {order[a]: b for here, there in swaps for a, b in ((here, there), (there, here))}
        for each, seat in moved.items():
            # People in wishes rest when the rota says, so that they rest together and no wish is met by resting.
            if each in self.wishing and (table[seat] == RESTING) != (table[seat_of[each]] == RESTING):
                return False
            for kind, one, other, pin in self._bonds[game].get(each, ()):
                a, b = moved.get(one, seat_of[one]), moved.get(other, seat_of[other])
                if kind == "pinned":
                    met = table[a] == pin
                elif kind == "partners":
                    met = b in self.seats.partners[a]
                else:
                    met = (table[a] == table[b]) != (kind == "apart")
                if not met:
                    return False
        return True

    def _turns_cost(self, each: int, marks: int) -> int:
        known = self._known[each]
        if marks not in known:
            games, record = self.problem.games, self.problem.records[each]
            turns = [bool(marks >> game & 1) for game in range(games)]
            known[marks] = costs.turns_cost(record, turns, (marks >> games).bit_count(), rest=bool(self.seats.resting))
        return known[marks]

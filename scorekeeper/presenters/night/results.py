"""A night's ranking and prizes. They are worked out on reading, so a correction moves them."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from rules.night import PRIZES
from rules.prizes import Outcome
from rules.standings import Played, Ranking, Team
from rules.words import counted, listed
from scorekeeper.models import Game, Night, Player
from scorekeeper.presenters.night.tables import Unfinished, unfinished
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.nights import LoadedNight
from scorekeeper.transfer import standings as written
from scorekeeper.transfer.night import Cell, Line, Won

_LETTERS_BESIDE_TWO_GAMES, _LETTERS_A_FIGURE, _LETTERS_IN_HALF_A_PAGE = 7, 6, 28


def _played(table: LoadedGame) -> Played:
    teams = (
        Team(tuple(player.id for player in players), side.total, side.result)
        for side, players in zip(table.sides, table.counts_for, strict=True)
    )
    return Played(table.game.id, table.game.date, tuple(teams))


@dataclass(frozen=True)
class Results:
    """It makes no query."""

    loaded: LoadedNight

    @property
    def night(self) -> Night:
        return self.loaded.night

    @cached_property
    def numbers(self) -> list[int]:
        """The games that have started."""
        return [number for number in self.loaded.games if number <= self.loaded.started]

    @property
    def ranking(self) -> Ranking:
        return self._outcome.ranking

    @property
    def heading(self) -> str:
        """What the lines' figure is."""
        return "Total" if self.ranking.by == "points" else written.heading(self.ranking)

    @property
    def needs_total(self) -> bool:
        """It is not the figure that ranks, nor one game's over again."""
        return self.ranking.by != "points" and len(self.numbers) > 1

    @property
    def columns(self) -> int:
        """The room wanted beside a name on a screen. A long word, or the total, takes as much as a game does."""
        words = (word for line in self.everyone for word in line.player.name.split())
        return len(self.numbers) + (self.needs_total or any(len(word) > _LETTERS_BESIDE_TWO_GAMES for word in words))

    @property
    def has_wide_ranks(self) -> bool:
        """Such as "12="."""
        return any(len(line.rank) > 2 for line in self.lines)

    @property
    def names_need_the_room(self) -> bool:
        """In half of a printed page's width, names come before each game's figure."""
        longest = max((len(line.player.name) for line in self.everyone), default=0)
        return longest + _LETTERS_A_FIGURE * (len(self.numbers) + self.needs_total) > _LETTERS_IN_HALF_A_PAGE

    @property
    def questioned(self) -> list[Game]:
        return [each.game for each in self.loaded.every_table if each.game.has_question]

    @cached_property
    def lines(self) -> list[Line]:
        """Those with a finished game, the best first."""
        outcome = self._outcome
        has_prizes = any(prize != "door" for prize in outcome.format.prizes)
        return [
            Line(
                player := self._players[each.player],
                self._cells(player),
                each,
                written.figure(each, self.ranking),
                too_few=has_prizes and not self._unfinished and each.player not in outcome.qualified,
            )
            for each in outcome.standings
        ]

    @property
    def star(self) -> str:
        """What the star beside a name means. Empty if nobody has one."""
        return "A * means too few games to win a prize for points." if any(line.too_few for line in self.lines) else ""

    @cached_property
    def everyone(self) -> list[Line]:
        """The lines, and then those who were in a game but have no score yet."""
        there = {player for game in self._there.values() for player in game} - {line.player for line in self.lines}
        return self.lines + [Line(each, self._cells(each)) for each in sorted(there, key=lambda each: each.key)]

    @cached_property
    def prizes(self) -> list[Won]:
        """Those that have a winner."""
        return [
            Won(
                prize,
                [self._players[each] for each in winners],
                figure,
                is_average=self._outcome.is_uneven and prize in ("high_total", "low_total"),
            )
            for prize, winners, figure in self._outcome.awards
            if winners
        ]

    @property
    def so_far(self) -> str:
        """What the results still lack. Empty once they are final."""
        said = [
            f"No table has finished game {each.number}."
            if each.is_every_table
            else f"Game {each.number} is not finished at {each}."
            for each in self._unfinished
        ]
        to_come = [] if self.night.called_off else range(self.loaded.started + 1, self.loaded.length + 1)
        if len(to_come) > 1:
            said.append(f"Games {listed(map(str, to_come))} are still to come.")
        elif to_come:
            said.append(f"Game {to_come[0]} is still to come.")
        return " ".join(["These are the results so far.", *said]) if said else ""

    @property
    def notes(self) -> list[str]:
        """How to read the figures."""
        outcome = self._outcome
        if not self.lines:
            return []
        by_average = self.ranking.by != outcome.format.ranking or any(each.is_average for each in self.prizes)
        needs_games = outcome.games_needed > 1 and any(prize != "door" for prize in outcome.format.prizes)
        unwon = [each for each in outcome.awards if not each.winners and (each.prize != "door" or outcome.tickets)]
        said = {
            "People have played different numbers of games, so points go by average.": by_average,
            self.ranking.sentence: self.ranking.by != "points" and self.ranking.by == outcome.format.ranking,
            f"A player needs {counted(outcome.games_needed, 'game')} to win a prize for points.": needs_games,
            "Tables were of different sizes, so their points are not quite alike.": outcome.mixes_shapes,
            "Nobody wins two prizes: a second one passes to the next best.": outcome.format.one_prize_each,
            f"Nobody qualifies for the {listed((PRIZES[each.prize].lower() for each in unwon), 'or')}.": bool(unwon),
        }
        return [sentence for sentence, applies in said.items() if applies]

    @cached_property
    def _unfinished(self) -> list[Unfinished]:
        return unfinished(self.loaded, self.numbers)

    @cached_property
    def _players(self) -> dict[str, Player]:
        seated = [player for game in self._there.values() for player in game]
        return {player.id: player for player in (*seated, *(each.player for each in self.loaded.attendance))}

    @cached_property
    def _there(self) -> dict[int, dict[Player, str]]:
        """For each game, who was there, and what to say of them if it gave them no total."""
        return {
            number: dict.fromkeys(self.loaded.resting(number), "Sat out")
            | {each: self._instead(at.game) for each, at in self.loaded.seated(number).items()}
            for number in self.numbers
        }

    def _instead(self, game: Game) -> str:
        if game.status == Game.Status.RUNNING:
            # Once the room has moved on, it is most likely a slip that nobody has typed in.
            return "Playing" if game.number == self.loaded.started else "No score"
        return "Played part" if game.status == Game.Status.FINISHED else "Abandoned"

    @cached_property
    def _outcome(self) -> Outcome:
        finished = defaultdict(list)
        for number in self.numbers:
            for table in self.loaded.tables(number):
                if table.game.status == Game.Status.FINISHED:
                    finished[number].append(_played(table))
        names = {key: player.name for key, player in self._players.items()}
        tickets = {each.player_id: each.ticket for each in self.loaded.attendance if each.ticket}
        return Outcome(self.night.format, dict(finished), names, tickets)

    def _cells(self, player: Player) -> list[Cell]:
        cells = []
        for number in self.numbers:
            teams = (table.team_of(player.id) for table in self._outcome.finished.get(number, ()))
            totals = tuple(team.total for team in teams if team)
            cells.append(Cell(number, totals, "" if totals else self._there[number].get(player, "Away")))
        return cells

"""Gives a file's new games their tables, where the club's copy of the night has room."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from scorekeeper.models import Club, Game, Seat, Turn
from scorekeeper.transfer.club import schema
from scorekeeper.transfer.club.plan.nights import Nights
from scorekeeper.transfer.club.plan.roster import Players

GameOfNight = tuple[str, int]
"""A night's id in the club, and a game's number."""


class Tables:
    """Nobody starts at two tables, and a substitute isn't at two that are both still playing."""

    def __init__(self, club: Club, nights: Nights, players: Players) -> None:
        self._nights, self._players = nights, players
        self._tables: dict[GameOfNight, set[int]] = defaultdict(set)
        self._starters: dict[GameOfNight, set[str]] = defaultdict(set)
        self._playing: dict[GameOfNight, set[str]] = defaultdict(set)
        own = Game.objects.filter(club=club.id, night__isnull=False, deleted=False)
        where = {}
        for game_id, night, number, table, status in own.values_list("id", "night", "number", "table", "status"):
            self._tables[night, number].add(table)
            where[game_id] = (night, number), status == Game.Status.RUNNING
        seats = Seat.objects.filter(game__in=own, shared=False).values_list("game", "player")
        turns = Turn.objects.filter(seat__game__in=own).values_list("seat__game", "player", "from_round")
        for game_id, player, from_round in (*((*seat, 1) for seat in seats), *turns):
            key, running = where[game_id]
            if from_round == 1:
                self._starters[key].add(player)
            if running:
                self._playing[key].add(player)
        self._drawn_before = set(self._tables)
        self.newly_seated: dict[str, set[str]] = defaultdict(set)
        """The file's ids of those in the new games, by the file's id of their night."""
        self.unplaced = 0
        self.seated: list[Game] = []
        """The club's own games, which came to it without their night."""
        self._club = club

    def seat(self, copies: Sequence[tuple[schema.Game, str]]) -> None:
        """Each with the id of the club's copy. A sheet has no substitutes, so its seats could clash with another's."""
        loose = Game.objects.filter(club=self._club.id, night=None, deleted=False).exclude(seats__shared=True)
        free = set(loose.exclude(status=Game.Status.RUNNING).values_list("id", flat=True)) if copies else ()
        for game, key in copies:
            if key in free and not any(side.substitutes for side in game.sides):
                row = Game(id=key, status=Game.Status.FINISHED)
                if self._give_table(game, row):
                    self.seated.append(row)

    def place(self, game: schema.Game, row: Game) -> None:
        """The row has been scored. One whose table or player is taken is left an ordinary game."""
        if game.night and not self._give_table(game, row):
            self.unplaced += 1

    def _give_table(self, game: schema.Game, row: Game) -> bool:
        night = self._nights.of[game.night or ""]
        if not game.deleted:
            key = night.id, game.number
            if self._is_taken(key, game, running=row.status == Game.Status.RUNNING):
                return False
            self._tables.setdefault(key, set()).add(game.table)
            self._starters[key].update(self._players.of[each].id for each in game.starters)
            self.newly_seated[game.night or ""].update(game.everyone)
        row.night, row.number, row.table = night, game.number, game.table
        return True

    def write(self) -> None:
        Game.objects.bulk_update(self.seated, ["night", "number", "table"], batch_size=200)

    def _is_taken(self, key: GameOfNight, game: schema.Game, *, running: bool) -> bool:
        return bool(
            game.table in self._tables.get(key, ())
            or self._starters[key] & self._known_as(game.starters)
            or (running and self._playing[key] & self._known_as(game.everyone))
        )

    def _known_as(self, file_ids: Iterable[str]) -> set[str]:
        """A merged player who comes back with a game is still one person."""
        rows = (found.get(each) for each in file_ids for found in (self._players.of, self._players.merged_into))
        return {row.id for row in rows if row}

    def is_drawn(self, key: GameOfNight) -> bool:
        return key in self._tables

    def is_newly_drawn(self, key: GameOfNight) -> bool:
        return key in self._tables and key not in self._drawn_before

    def seats(self, key: GameOfNight, player_id: str) -> bool:
        return player_id in self._starters[key]

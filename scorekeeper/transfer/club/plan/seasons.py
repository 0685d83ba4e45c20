"""Matches a file's seasons with a club's, by id and then by name. Those that the club has keep their champions."""

from collections.abc import Collection, Mapping

from rules.titles import leaders
from scorekeeper.models import Club, Season, Title
from scorekeeper.models.keys import name_key
from scorekeeper.queries import results
from scorekeeper.transfer.club import schema
from scorekeeper.transfer.club.plan.ids import Ids
from scorekeeper.transfer.club.plan.roster import Players
from scorekeeper.transfer.club.plan.scores import Scorer
from scorekeeper.transfer.club.schema import ClubFile


class Seasons:
    """One whose dates the club has taken comes without them, and holds its games by hand."""

    def __init__(self, file: ClubFile, club: Club, ids: Ids) -> None:
        self._file, self._club = file, club
        by_id = {row.id: row for row in Season.objects.filter(club=club.id)}
        by_key = {row.key: row for row in by_id.values()}
        free = ids.free((each.id for each in file.seasons), Season.objects.all())
        self.of: dict[str, Season] = {}
        self._new: list[tuple[schema.Season, Season]] = []
        for each in file.seasons:
            key = name_key(each.name)
            row = ids.find(each.id, by_id) or by_key.get(key)
            if row is None:
                terms = each.model_dump(exclude={"id", "follows", "champions", "passed_over"})
                row = Season(id=free[each.id], club=club, key=key, cut_short=bool(each.planned_end), **terms)
                self._new.append((each, row))
            self.of[each.id] = row
        for each, row in self._new:
            follows = self.of[each.follows] if each.follows else None
            in_the_way = [other for other in by_id.values() if each.covers(other.starts) or other.covers(each.starts)]
            if in_the_way and not (
                in_the_way == [follows] and follows and follows.closed and follows.ends == row.starts
            ):
                row.starts = row.ends = row.planned_end = None
                row.cut_short = False
        for each, row in self._new:
            follows = self.of[each.follows] if each.follows else None
            row.follows_id = follows.id if follows and row.starts and follows.ends == row.starts else None
        self.new = [row for _, row in self._new]

    def after(self, game: schema.Game) -> str | None:
        row = self.of[game.after] if game.after else None
        return row.id if row and row.ends == game.date and (row.closed or row in self.new) else None

    def chosen_for(self, game: schema.Game) -> str | None:
        """The season to move the game to, if its date would not put it where the file has it."""
        if game.season:
            return self.of[game.season].id
        row = next((self.of[each.id] for each in self._file.seasons if each.holds(game) and not game.friendly), None)
        return row.id if row and not row.holds(game.date, self.after(game)) else None

    def find_champions(self, here: Collection[str], merged: set[str]) -> set[str]:
        """From the file, for the new seasons that hold a game which the club has, perhaps in another form, or a
        player whom the club has merged with another."""
        guests = {each.id for each in self._file.players if each.guest}
        found: set[str] = set()
        for at, (each, row) in enumerate(self._new):
            own = [game for game in self._file.games if each.holds(game)] if each.closed and (here or merged) else []
            if each.champions is None and any(game.id in here or merged & {*game.everyone} for game in own):
                winners = leaders(Scorer(self._file).played(own), row.how_ranked, guests)
                self._new[at] = each.model_copy(update={"champions": sorted(winners)}), row
                found.update(winners)
        return found

    def award(self, players: Players, game_ids: Mapping[str, str]) -> None:
        """Once the games are written. Champions that the file doesn't name are those that its own games give."""
        closed = [(each, row) for each, row in self._new if each.closed]
        played = results.played(self._club, None) if any(each.champions is None for each, _ in closed) else []
        guests = {players.of[each.id].id for each in self._file.players if each.guest and each.id in players.of}
        for each, row in closed:
            if each.champions is None:
                own = {game_ids[game.id] for game in self._file.games if each.holds(game)}
                winners = leaders([game for game in played if game.id in own], row.how_ranked, guests)
            else:
                winners = frozenset(players.today(key).id for key in each.champions)
            Title.objects.bulk_create(Title(season=row, player_id=key) for key in sorted(winners))
            if each.passed_over is not None:
                row.passed_over = sorted({players.of[key].id for key in each.passed_over if key in players.of})
                row.save(update_fields=["passed_over"])

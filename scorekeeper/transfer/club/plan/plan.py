"""Everything that one club export adds to one club."""

from collections.abc import Collection

from scorekeeper.failure import Refused
from scorekeeper.models import Club, Game, Import, Player, RoundNote, Season, Wish
from scorekeeper.services.rows import NewGames, NewSide, tally_row
from scorekeeper.transfer.club import schema
from scorekeeper.transfer.club.plan import order, wishes
from scorekeeper.transfer.club.plan.attendance import WhoCame
from scorekeeper.transfer.club.plan.history import History
from scorekeeper.transfer.club.plan.house_rules import HouseRules
from scorekeeper.transfer.club.plan.ids import Ids
from scorekeeper.transfer.club.plan.known import Known
from scorekeeper.transfer.club.plan.nights import Nights
from scorekeeper.transfer.club.plan.roster import Players
from scorekeeper.transfer.club.plan.seasons import Seasons
from scorekeeper.transfer.club.plan.tables import Tables
from scorekeeper.transfer.club.schema import ClubFile
from scorekeeper.transfer.undo.made import Made

_AT_A_NIGHT = ("night", "number", "table")


class Plan:
    """Making one only reads. Raises Refused."""

    def __init__(self, file: ClubFile, club: Club, who: str, different: Collection[str] = ()) -> None:
        self._club, ids = club, Ids(club.id)
        self.players = Players(file, club, ids)
        self.known = Known(file, club, ids, self.players, different)
        here = self.known.here
        self.games = [game for game in file.games if game.id not in here]
        self.seasons = Seasons(file, club, ids)
        champions = self.seasons.find_champions(here, self.players.doubled)
        self.players.add_missing(champions | {player for game in self.games for player in game.everyone})
        self.rules = HouseRules(file, club, ids, who)
        self._sheet_ids, self._sheets = self._match_sheets(file, club, ids)
        profile_ids = {each.id: self.rules.of[each.versions[0].id].profile_id for each in file.profiles}
        self.nights = Nights(file, club, ids, profile_ids)
        self.tables = Tables(club, self.nights, self.players)
        self.wishes = wishes.missing(file, club, ids, self.players)

        game_ids = ids.free((game.id for game in self.games), Game.objects.all())
        later_by = order.later_by(self.games, club)
        self.tables.seat([(game, here[game.id]) for game in file.games if game.night and game.id in self.known.copies])
        self._game_rows = NewGames()
        for game in self.games:
            row = self._game(game, club, game_ids[game.id], game.order + later_by.get(game.date, 0))
            self._game_rows.add(row, self._sides(game))
            self.tables.place(game, row)
        self.who_came = WhoCame(file, club, self.nights, self.tables, self.players)
        self._game_ids = here | game_ids
        other_ids = self._game_ids | self._sheet_ids | {key: row.id for key, row in self.seasons.of.items()}
        self.history = History(file, club, ids, game_ids, self.rules.of, other_ids)

    def _match_sheets(self, file: ClubFile, club: Club, ids: Ids) -> tuple[dict[str, str], list[Import]]:
        """Undoing a sheet takes away the players and seasons that it made, so those the club had are not its own."""
        shown = Import.objects.filter(club=club.id, state=Import.State.SHOWN).values_list("id", flat=True)
        here = {key: key for key in shown}
        used, wanted = ({game.sheet for game in each} for each in (file.games, self.games))
        found = {sheet.id: key for sheet in file.sheets if (key := ids.find(sheet.id, here))}
        missing = [each for each in file.sheets if each.id not in found and (each.id in wanted or each.id not in used)]
        free = ids.free((sheet.id for sheet in missing), Import.objects.all())
        players, seasons = (
            {key: row.id for key, row in part.of.items() if row._state.adding} for part in (self.players, self.seasons)
        )
        rows = [
            Import(
                id=free[sheet.id],
                club=club,
                name=sheet.name,
                at=sheet.at,
                state=Import.State.SHOWN,
                size=sheet.size,
                made={
                    "players": [players[key] for key in sheet.players if key in players],
                    "seasons": [seasons[key] for key in sheet.seasons if key in seasons],
                },
            )
            for sheet in missing
        ]
        return found | free, rows

    def _game(self, game: schema.Game, club: Club, game_id: str, order: int) -> Game:
        return Game(
            **game.model_dump(
                exclude={"id", "order", "version", "season", "after", "sheet", "ended", "sides", *_AT_A_NIGHT}
            ),
            id=game_id,
            club=club,
            order=order,
            version=self.rules.of[game.version],
            season_id=self.seasons.chosen_for(game),
            after_id=self.seasons.after(game),
            batch_id=game.sheet and self._sheet_ids[game.sheet],
            ended=game.ended or "",
        )

    def _sides(self, game: schema.Game) -> list[NewSide]:
        everyone = [self.players.of[key] for key in game.everyone]
        if twice := next((player for player in everyone if everyone.count(player) > 1), None):
            raise Refused(
                f"Two players in one of the file's games are both {twice} in this club. "
                f"Rename {twice} here, and import the file again."
            )
        return [
            NewSide(
                side.name,
                [self.players.of[key] for key in side.players],
                [tally_row(each.round, each.counts, each.doubts, each.revision) for each in side.tallies],
                [RoundNote(**dict(note)) for note in side.notes],
                [seat.renamed(self.players.of.__getitem__) for seat in side.shared],
            )
            for side in game.sides
        ]

    @property
    def is_empty(self) -> bool:
        of_nights = self.nights.new or self.who_came.added_to or self.wishes or self.tables.seated
        return not of_nights and not any(
            (self.games, self.players.new, self.seasons.new, self.rules.new, self._sheets, self.history.rows)
        )

    def write(self) -> Made:
        """Inside a transaction, after taking the club's lock."""
        had = Game.objects.filter(club=self._club.id).values_list("id", "date") if self.seasons.new else ()
        older = [key for key, day in had if any(row.covers(day) for row in self.seasons.new)]
        Player.objects.bulk_create(self.players.new)
        Season.objects.bulk_create(self.seasons.new)
        self.rules.write()
        Import.objects.bulk_create(self._sheets)
        self.nights.write()
        self.who_came.write()
        Wish.objects.bulk_create(self.wishes)
        self.tables.write()
        self._game_rows.write()
        self.seasons.award(self.players, self._game_ids)
        self.history.write()
        nights, entries = {row.id: row.revision for row in self.nights.new}, [row.pk for row in self.history.rows]
        return Made(
            games={self._game_ids[game.id]: game.revision for game in self.games},
            players=[row.id for row in self.players.new],
            seasons=[row.id for row in self.seasons.new],
            older_games=older,
            versions=[row.id for row in self.rules.new],
            default_was=self.rules.default_was,
            sheets=[row.id for row in self._sheets],
            nights=nights,
            seated=[row.id for row in self.tables.seated],
            attendance=[row.pk for row in self.who_came.new if row.night_id not in nights],
            attendance_was=self.who_came.was,
            wishes=[row.id for row in self.wishes],
            history=[min(entries), max(entries)] if entries else [],
        )

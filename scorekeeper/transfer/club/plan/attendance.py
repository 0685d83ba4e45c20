"""Who came to a file's nights, where the club doesn't know it."""

from collections import defaultdict

from django.db.models import F

from rules import limits
from scorekeeper.failure import Refused
from scorekeeper.models import Attendance, Club, Night
from scorekeeper.services.nights import merging
from scorekeeper.services.rows import BATCH
from scorekeeper.transfer.club import schema
from scorekeeper.transfer.club.plan.nights import Nights
from scorekeeper.transfer.club.plan.roster import Players
from scorekeeper.transfer.club.plan.tables import Tables
from scorekeeper.transfer.club.schema import ClubFile


class WhoCame:
    """Someone whom the club has at a night gains only a rest in a game that is new, or a ticket if nobody has one.

    Made once the new games have their tables. Raises Refused.
    """

    def __init__(self, file: ClubFile, club: Club, nights: Nights, tables: Tables, players: Players) -> None:
        self._tables, self._players = tables, players
        self.new: list[Attendance] = []
        self.changed: list[Attendance] = []
        self.was: dict[str, list[object]] = {}
        """By each changed row's id, its rests and ticket before and after."""
        self.added_to: set[str] = set()
        """The ids of the nights that the club had, and that gain something."""
        own: dict[str, dict[str, Attendance]] = defaultdict(dict)
        for row in Attendance.objects.filter(night__club=club.id):
            own[row.night_id][row.player_id] = row
        for each in file.nights:
            night = nights.of[each.id]
            given = self._rows(each, night, own[night.id])
            if night._state.adding:
                self.new += given
            else:
                self._fill_in(night, given, own[night.id])

    def _rows(self, given: schema.Night, night: Night, own: dict[str, Attendance]) -> list[Attendance]:
        """One for each of the club's players, though the file may have them under two names."""
        rows: dict[str, Attendance] = {}
        for each in given.attendance:
            player, into = self._players.today(each.player), self._players.merged_into.get(each.player)
            # A merged player comes back with a missing game, but not to the nights where the merge still holds.
            if into and into.id in own and not (player.id in own or each.player in self._tables.newly_seated[given.id]):
                player = into
            row = Attendance(night=night, player=player, here=each.here, rested=sorted(each.rested), ticket=each.ticket)
            if player.id in rows:
                merging.fold(row, into=rows[player.id])
            else:
                rows[player.id] = row
        return list(rows.values())

    def _fill_in(self, night: Night, given: list[Attendance], own: dict[str, Attendance]) -> None:
        tickets = {row.ticket: row.player_id for row in own.values() if row.ticket}
        # Tickets from two draws of the hat can't be mixed.
        same_hat = tickets.items() <= {(row.ticket, row.player_id) for row in given}
        here = sum(row.here for row in own.values())
        for row in given:
            rests = [number for number in row.rested if not self._tables.seats((night.id, number), row.player_id)]
            if (old := own.get(row.player_id)) is None:
                row.rested = [number for number in rests if self._tables.is_drawn((night.id, number))]
                row.ticket = row.ticket if same_hat else None
                here += row.here
                self.new.append(row)
            else:
                gained = {number for number in rests if self._tables.is_newly_drawn((night.id, number))}
                now = sorted({*old.rested, *gained}), old.ticket if tickets else row.ticket
                if now == (old.rested, old.ticket):
                    continue
                self.was[str(old.pk)] = [(old.rested, old.ticket), now]
                old.rested, old.ticket = now
                self.changed.append(old)
            self.added_to.add(night.id)
        if here > limits.NIGHT_PLAYERS:
            raise Refused(f"The {night} would have {here} people, and can have at most {limits.NIGHT_PLAYERS}.")

    def write(self) -> None:
        Attendance.objects.bulk_create(self.new, BATCH)
        Attendance.objects.bulk_update(self.changed, ["rested", "ticket"], batch_size=200)
        for night_id in self.added_to:
            Night.objects.filter(pk=night_id).update(revision=F("revision") + 1)

"""Matches a file's nights with a club's."""

from collections.abc import Mapping

from scorekeeper.models import Club, Night
from scorekeeper.services.rows import BATCH
from scorekeeper.transfer.club.plan.ids import Ids
from scorekeeper.transfer.club.schema import ClubFile


class Nights:
    """A night that the club has keeps its set-up. A copy with another id is known by the moment it was started."""

    def __init__(self, file: ClubFile, club: Club, ids: Ids, profile_ids: Mapping[str, str]) -> None:
        unmatched = {row.id: row for row in Night.objects.filter(club=club.id).defer("plan")}
        self.of: dict[str, Night] = {}
        self.new: list[Night] = []
        for each in file.nights:
            if row := ids.find(each.id, unmatched):
                self.of[each.id] = unmatched.pop(row.id)
        by_start = {row.created: row for row in unmatched.values()}
        missing = [each for each in file.nights if each.id not in self.of]
        free = ids.free((each.id for each in missing), Night.objects.all())
        for each in missing:
            if (row := by_start.pop(each.created, None)) is None:
                row = Night(
                    **each.model_dump(exclude={"id", "setup", "profile", "attendance"}),
                    id=free[each.id],
                    club=club,
                    setup=each.setup.model_dump(mode="json"),
                    profile_id=each.profile and profile_ids[each.profile],
                )
                self.new.append(row)
            self.of[each.id] = row

    def write(self) -> None:
        Night.objects.bulk_create(self.new, BATCH)

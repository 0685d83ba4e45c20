"""Matches a file's house rules with a club's, and adds the versions that the club lacks."""

from scorekeeper.models import Club, Game, Profile, ProfileVersion
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.club import schema
from scorekeeper.transfer.club.plan.ids import Ids
from scorekeeper.transfer.club.schema import ClubFile


class HouseRules:
    """A club that has games goes on playing by its own rules. One that has none takes up the file's."""

    def __init__(self, file: ClubFile, club: Club, ids: Ids, who: str) -> None:
        self._club, self._ids, self._who = club, ids, who
        self._profiles = {row.id: row for row in Profile.objects.filter(club=club.id)}
        self._versions: dict[str, list[ProfileVersion]] = {key: [] for key in self._profiles}
        for version in ProfileVersion.objects.filter(profile__club=club.id).order_by("number"):
            self._versions[version.profile_id].append(version)
        self._unplayed = not Game.objects.filter(club=club.id).exists()
        self._free = ids.free((each.id for each in file.versions), ProfileVersion.objects.all())
        self._changed: list[Profile] = []
        self._default: Profile | None = None
        self.default_was = ""
        """Once it is written, the id of the set that the file's default took the place of."""
        self.of: dict[str, ProfileVersion] = {}
        self.new: list[ProfileVersion] = []
        free = ids.free((each.id for each in file.profiles), Profile.objects.all())
        for each in file.profiles:
            row = ids.find(each.id, self._profiles) or self._named(each.name)
            if row is None:
                row = Profile(free[each.id], club=club, name=each.name, key=name_key(each.name), retired=each.retired)
                self._profiles[row.id], self._versions[row.id] = row, []
                self._changed.append(row)
            self._merge(each, row)
            if each.default and self._unplayed and any(version.profile_id == row.id for version in self.new):
                self._default = row

    def _named(self, name: str) -> Profile | None:
        return next((row for row in self._profiles.values() if row.key == name_key(name)), None)

    def _merge(self, given: schema.HouseRules, row: Profile) -> None:
        versions = self._versions[row.id]
        own = list(versions)
        unmatched = {version.id: version for version in own}
        for each in given.versions:
            if (found := self._ids.find(each.id, unmatched)) and found.rules == each.rules:
                self.of[each.id] = unmatched.pop(found.id)
        for each in given.versions:
            if each.id not in self.of:
                same = next((key for key, version in unmatched.items() if version.rules == each.rules), None)
                self.of[each.id] = unmatched.pop(same) if same else self._add(row, each)
        if not own or versions == own:
            return
        newest = self.of[given.versions[-1].id]
        takes_up = self._unplayed and not unmatched and self._named(given.name) in (None, row)
        wanted = newest if takes_up else own[-1]
        if versions[-1].rules != wanted.rules:
            reason = f"The same as version {wanted.number}, kept in use after an import"
            self._append(ProfileVersion(profile=row, data=wanted.data, who=self._who, reason=reason))
        row.name, row.key = wanted.rules.name, name_key(wanted.rules.name)
        self._changed.append(row)

    def _add(self, row: Profile, given: schema.Version) -> ProfileVersion:
        told = {"who": given.who, "at": given.at, "reason": given.reason}
        return self._append(ProfileVersion(self._free[given.id], profile=row, data=given.rules.as_json(), **told))

    def _append(self, version: ProfileVersion) -> ProfileVersion:
        versions = self._versions[version.profile_id]
        version.number = len(versions) + 1
        versions.append(version)
        self.new.append(version)
        return version

    def write(self) -> None:
        for row in self._changed:
            row.save(force_insert=row._state.adding)
        ProfileVersion.objects.bulk_create(self.new)
        if self._default:
            self.default_was = next((row.id for row in self._profiles.values() if row.is_default), "")
            self._club.profiles.update(is_default=False)
            self._club.profiles.filter(pk=self._default.pk).update(is_default=True, retired=False)

"""Saving a club's house rules, and choosing which are in use."""

from typing import Self

from rules.reading import Fault, Name, Value
from scorekeeper.events.base import ClubEvent, ClubState, Nothing
from scorekeeper.events.fields import Id, Serial
from scorekeeper.models import ProfileVersion
from scorekeeper.models.profiles import version_name


class NamedVersion(Value):
    version: Id
    name: Name
    number: Serial

    @classmethod
    def of(cls, version: ProfileVersion) -> Self:
        return cls(version=version.id, name=version.rules.name, number=version.number)

    def __str__(self) -> str:
        return version_name(self.name, self.number)

    def missing(self) -> Fault:
        return Fault(("rules", "version"), f"the file has no version of the rules with the id {self.version}")


class RulesSaved(ClubEvent):
    """What changed is in the two versions, which the history page reads for all its events at once."""

    kind = "rules_saved"
    before: NamedVersion | Nothing
    after: NamedVersion

    def sentence(self) -> str:
        return f"saved the house rules {self.after}"


class NamedRules(ClubState):
    name: str


class DefaultChanged(ClubEvent):
    kind = "rules_default"
    before: NamedRules
    after: NamedRules

    def sentence(self) -> str:
        return f"made {self.after.name} the default rules, in place of {self.before.name}"


class Retirement(NamedRules):
    retired: bool


class RulesRetired(ClubEvent):
    kind = "rules_retired"
    before: Retirement
    after: Retirement

    def sentence(self) -> str:
        if self.after.retired:
            return f"retired the house rules {self.after.name}"
        return f"brought back the house rules {self.after.name}"

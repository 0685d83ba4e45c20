"""The club itself, its links and its imports."""

from rules.changes import Change
from rules.words import counted
from scorekeeper.events.base import ClubEvent, ClubState, Nothing, differences


class ClubDetails(ClubState):
    name: str
    time_zone: str


class ClubStarted(ClubEvent):
    kind = "club_started"
    before: Nothing = Nothing()
    after: ClubDetails

    def sentence(self) -> str:
        return f"started the club {self.after.name}"


class ClubChanged(ClubEvent):
    kind = "club_changed"
    before: ClubDetails
    after: ClubDetails

    def sentence(self) -> str:
        return "changed the club's details"

    def changes(self) -> list[Change]:
        return differences(self.before.in_words(), self.after.in_words())


class LinkRole(ClubState):
    role: str


class LinkReplaced(ClubEvent):
    kind = "link_replaced"
    before: Nothing = Nothing()
    after: LinkRole

    def sentence(self) -> str:
        return f"replaced the {self.after.role} link"


class Games(ClubState):
    games: int


class SheetGames(Games):
    name: str


class SheetImported(ClubEvent):
    kind = "imported"
    before: Nothing = Nothing()
    after: SheetGames

    def sentence(self) -> str:
        return f"imported {counted(self.after.games, 'game')} from {self.after.name}"


class ClubImported(ClubEvent):
    kind = "club_imported"
    before: Nothing = Nothing()
    after: Games

    def sentence(self) -> str:
        return f"imported {counted(self.after.games, 'game')} from a club export"


class ImportUndone(ClubEvent):
    kind = "import_undone"
    before: SheetGames
    after: Nothing = Nothing()

    def sentence(self) -> str:
        if not self.before.games:
            return f"undid the import of {self.before.name}"
        return f"undid the import of {counted(self.before.games, 'game')} from {self.before.name}"

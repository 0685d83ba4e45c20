"""Making, changing, closing and removing seasons."""

from datetime import date

from rules.changes import Change
from rules.standings import WAYS
from scorekeeper.events.base import ClubEvent, ClubState, Nothing, differences


class SeasonTerms(ClubState):
    name: str
    starts: date | None
    ends: date | None
    ranking: str
    best_of: int
    minimum_games: int

    def in_words(self) -> dict[str, str]:
        return super().in_words() | {"Ranking": WAYS.get(self.ranking, self.ranking)}


class SavedTerms(SeasonTerms):
    id: str


class SeasonSaved(ClubEvent):
    kind = "season_saved"
    before: SeasonTerms | Nothing
    after: SavedTerms

    def sentence(self) -> str:
        if isinstance(self.before, Nothing):
            return f"started the season {self.after.name}"
        return f"changed the season {self.before.name}"

    def changes(self) -> list[Change]:
        return [] if isinstance(self.before, Nothing) else differences(self.before.in_words(), self.after.in_words())


class Closed(ClubState):
    closed: bool


class ClosedWith(Closed):
    name: str
    champions: str


class SeasonClosed(ClubEvent):
    kind = "season_closed"
    before: Closed
    after: ClosedWith

    def sentence(self) -> str:
        if not self.after.closed:
            return f"reopened the season {self.after.name}"
        if self.after.champions:
            return f"closed the season {self.after.name}, won by {self.after.champions}"
        return f"closed the season {self.after.name}"


class Champions(ClubState):
    champions: str


class SettledOn(Champions):
    name: str


class TitleSettled(ClubEvent):
    kind = "title_settled"
    before: Champions
    after: SettledOn

    def sentence(self) -> str:
        had, has = self.before.champions or "nobody", self.after.champions or "nobody"
        if had == has:
            return f"left the title of {self.after.name} with {has}"
        return f"moved the title of {self.after.name} from {had} to {has}"


class SeasonRemoved(ClubEvent):
    kind = "season_removed"
    before: SeasonTerms
    after: Nothing = Nothing()

    def sentence(self) -> str:
        return f"removed the season {self.before.name}"

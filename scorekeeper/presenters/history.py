"""Events, told in plain words."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from django.utils import timezone

from rules.changes import Change, changes
from scorekeeper.events.base import ClubEvent, GameEvent, Nothing, Undoable, of_a_game, of_the_club
from scorekeeper.events.house_rules import RulesSaved
from scorekeeper.events.moves import Moved
from scorekeeper.models import Event, Game, ProfileVersion
from scorekeeper.models.profiles import ONE_GAME
from scorekeeper.queries import loading
from scorekeeper.queries.loading import LoadedGame

_ICONS = {"counted": "pencil-square", "noted": "check", "started": "play", "ended": "flag", "deleted": "trash"}


@dataclass
class Told:
    event: Event
    typed: ClubEvent | GameEvent
    loaded: LoadedGame | None
    sentence: str
    changes: list[Change]

    @property
    def did(self) -> str:
        """Follows the name of who did it."""
        return f"used Undo, which {self.sentence}" if self.event.undoes_id else self.sentence

    @property
    def day(self) -> date:
        return timezone.localdate(self.event.at)

    @property
    def icon(self) -> str:
        return "arrow-uturn-left" if self.event.undoes_id else _ICONS.get(self.event.kind, "adjustments-horizontal")

    @property
    def undoable(self) -> bool:
        return isinstance(self.typed, Undoable)


def tell(event: Event, loaded: LoadedGame | None) -> Told:
    if loaded:
        in_game = of_a_game(event)
        return Told(event, in_game, loaded, in_game.sentence(loaded), in_game.changes(loaded))
    in_club = of_the_club(event)
    return Told(event, in_club, None, in_club.sentence(), in_club.changes())


def tell_all(events: Iterable[Event]) -> list[Told]:
    rows = list(events)
    games = Game.objects.filter(pk__in={event.game_id for event in rows}).select_related("version")
    by_id = {loaded.game.id: loaded for loaded in loading.load_all(games)}
    told = [tell(event, by_id.get(event.game_id or "")) for event in rows]
    _add_changes_of_rules(told)
    return told


def _add_changes_of_rules(every: list[Told]) -> None:
    edits = [
        (told, told.typed.before.version, told.typed.after.version)
        for told in every
        if isinstance(told.typed, RulesSaved) and not isinstance(told.typed.before, Nothing)
    ]
    # Rules for one game have no history of their own.
    edits += [
        (told, told.typed.before.rules.version, told.typed.after.rules.version)
        for told in every
        if isinstance(told.typed, Moved) and told.typed.after.rules.name.endswith(ONE_GAME)
    ]
    own = ProfileVersion.objects.filter(profile__club__in={told.event.club_id for told in every})
    versions = own.in_bulk([each for _, *pair in edits for each in pair])
    for told, before, after in edits:
        if before in versions and after in versions:
            old, new = versions[before].rules, versions[after].rules
            if versions[after].is_for_one_game:
                new = new.model_copy(update={"name": old.name})
            told.changes += changes(old, new)

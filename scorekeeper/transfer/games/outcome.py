"""What became of one game of a file, in the words that the page and the command share."""

from dataclasses import dataclass, field

from rules.gamefile import SavedGame
from rules.words import counted, listed
from scorekeeper.queries.loading import LoadedGame


@dataclass(frozen=True)
class Outcome:
    saved: SavedGame
    loaded: LoadedGame
    """The game that it is in the club, or the one that it may be."""
    added: bool = False
    in_doubt: bool = False
    """The club is asking whether it has this game already."""
    revision_was: int | None = None
    """None if the file's game did not go into it."""
    held_counts: int = 0
    missing: list[str] = field(default_factory=list)
    """The parts of the file that the game is without."""
    differs: str = ""
    """How the club's copy does, if it has the game in another form."""
    dry_run: bool = False

    @property
    def changed(self) -> bool:
        return self.revision_was is not None and self.loaded.game.revision > self.revision_was

    @property
    def new_counts(self) -> int:
        was = self.revision_was
        return sum(was is not None and row.revision > was for row in self.loaded.tallies.values())

    @property
    def was_there(self) -> bool:
        """Just as the file has it."""
        return not (self.added or self.asks or self.changed or self.differs or self.loaded.game.deleted)

    @property
    def asks(self) -> bool:
        return self.in_doubt or bool(self.held_counts)

    @property
    def sentences(self) -> list[str]:
        game, day = self.loaded.game, self.saved.about.date
        if game.deleted:
            again = " Then load this file again." if self.missing else ""
            return [f"Already there, but deleted. An owner can restore it.{again}"]
        said = [self._headline]
        if self.added and day != game.date:
            said.append(f"The file's date, {day}, is still to come, so it is dated today.")
        held = counted(self.held_counts, "count")
        if self.dry_run and self.asks:
            said.append("It would raise a question on the scoreboard.")
        elif self.in_doubt:
            said.append("A question waits on that game's scoreboard.")
        elif self.held_counts:
            said.append(f"A question waits on its scoreboard, and holds back {held}.")
        if self.missing and self.asks:
            said.append(f"Answer it, then load this file again for its {listed(self.missing)}.")
        elif self.missing:
            said.append(f"The file's {listed(self.missing)} did not fit the game as the club has it.")
        return said

    @property
    def _headline(self) -> str:
        if self.in_doubt:
            return "Not added yet: the club has a game like it."
        if self.differs:
            return f"Left out, because the club has it with {self.differs}."
        if self.added:
            return "Would be added." if self.dry_run else "Added."
        if self.new_counts:
            return f"{counted(self.new_counts, 'new count')}."
        return "Brought up to date." if self.changed and not self.asks else "Already there."

"""Questions about what a phone did with no connection."""

from typing import Literal

from rules.reading import Name, Value
from rules.words import number
from scorekeeper.events.base import GameEvent, Nothing
from scorekeeper.events.counts import Snapshot
from scorekeeper.events.fields import RoundNumber
from scorekeeper.queries.loading import LoadedGame


class Held(GameEvent):
    kind = "held"
    before: Nothing = Nothing()
    after: Nothing = Nothing()

    def sentence(self, loaded: LoadedGame) -> str:
        return "sent scores that raised a question"


class Answer(Value):
    sender: Name
    said: Literal["same game", "another game", "add", "leave out"]
    count: Snapshot | None = None
    """Kept here, since one that is left out is nowhere else in the history."""


class Answered(GameEvent):
    kind = "answered"
    round: RoundNumber | None = None
    before: Nothing = Nothing()
    after: Answer

    def sentence(self, loaded: LoadedGame) -> str:
        sentences = {
            "same game": "said that the game sent by {sender} is this one",
            "another game": "said that the game sent by {sender} is another one",
            "add": "chose to add a count of {score} for round {round}, sent by {sender}",
            "leave out": "left out a count of {score} for round {round}, sent by {sender}",
        }
        score = number(self.after.count.score) if self.after.count else ""
        return sentences[self.after.said].format(sender=self.after.sender, score=score, round=self.round)

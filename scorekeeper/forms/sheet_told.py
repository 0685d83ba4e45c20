"""All that a person has said about a sheet. The preview's form carries it from one post to the next."""

from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_

from django.core import signing
from pydantic import TypeAdapter, ValidationError

from scorekeeper.transfer.sheets.read.answers import Answers, Question

_SALT = "sheet preview"


@dataclass(frozen=True)
class Given:
    question: Question
    chosen: int

    @property
    def answer(self) -> Answers:
        return self.question.choices[self.chosen].answer


@dataclass
class Told:
    picks: dict[str, str] = field(default_factory=dict)
    """Only what the person changed, by a column's or a section's key."""
    given: list[Given] = field(default_factory=list)
    asked: Question | None = None
    """The question that the page showed."""
    same_as: dict[str, str] = field(default_factory=dict)
    different: list[str] = field(default_factory=list)
    """The fingerprints of games that only look like ones that the club has."""
    section: int | None = None
    """The one whose rows are on show, where it isn't the first."""

    @classmethod
    def carried(cls, text: str) -> "Told":
        """Anything else, such as another release's form, has said nothing."""
        try:
            return _ADAPTER.validate_python(signing.loads(text, salt=_SALT)) if text else cls()
        except (signing.BadSignature, ValidationError):
            return cls()

    @property
    def to_carry(self) -> str:
        return signing.dumps(_ADAPTER.dump_python(self, mode="json"), salt=_SALT, compress=True)

    @property
    def answers(self) -> Answers:
        return reduce(or_, [each.answer for each in self.given], Answers(only=False)) | Answers(self.picks)

    def pick(self, key: str, meaning: str) -> None:
        """An answer about the same column gives way, so that the page never shows both."""
        for each in [each for each in self.given if key in each.answer.picks]:
            self.given.remove(each)
            self.picks = {**each.answer.picks, **self.picks}
        self.picks[key] = meaning

    def answer(self, choice: int) -> None:
        if self.asked and choice < len(self.asked.choices):
            self.given.append(Given(self.asked, choice))
            self._unpick(self.given[-1])

    def answer_again(self, at: int, choice: int) -> None:
        if choice != self.given[at].chosen and choice < len(self.given[at].question.choices):
            self.given[at] = replace(self.given[at], chosen=choice)
            self._unpick(self.given[at])

    def _unpick(self, given: Given) -> None:
        self.picks = {key: meaning for key, meaning in self.picks.items() if key not in given.answer.picks}

    def read_afresh(self) -> None:
        self.picks, self.given = {}, []

    def match(self, name: str, player: str) -> None:
        """A name that is matched to itself is a new player."""
        self.same_as.pop(name, None)
        if player != name:
            self.same_as[name] = player

    def keep_matches(self, unknown: set[str], players: set[str]) -> bool:
        """Drops those whose names are no longer on the page, and says whether there were any."""
        before = self.same_as
        self.same_as = {
            name: meant for name, meant in before.items() if name in unknown and (meant in players or meant in unknown)
        }
        return self.same_as != before


_ADAPTER = TypeAdapter(Told)

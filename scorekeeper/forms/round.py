"""The count page holds every team's form, so that moving between teams loses nothing, with or without scripts."""

from dataclasses import dataclass

from django.http import QueryDict

from rules.profile import EXACT_CUT, Profile
from rules.tally import Tally
from scorekeeper.forms.count import CountForm, as_typed, digest
from scorekeeper.forms.stamps import new_key, read_key, read_number
from scorekeeper.queries import loading
from scorekeeper.queries.loading import LoadedGame

_STAMPS = ("key", "revision", "version", "drawn")
_ANSWERS = ("accepted", "takes_out")


@dataclass
class Entry:
    """What one team has typed, and what its form was drawn from."""

    side: int
    typed: dict[str, str]
    key: str
    revision: int
    version: str
    drawn: str
    """The digest of what the form held when it was drawn."""
    accepted: str = ""
    takes_out: bool = False

    @property
    def prefix(self) -> str:
        return _prefix(self.side)

    @property
    def changed(self) -> bool:
        return digest(self.typed) != self.drawn

    def as_query(self) -> dict[str, str]:
        values = self.typed | {name: str(getattr(self, name)) for name in _STAMPS}
        return {f"{self.prefix}-{name}": text for name, text in values.items() if text}

    def form(self, profile: Profile, players: int, *, checked: bool) -> CountForm:
        if checked:
            return CountForm(profile, players, prefix=self.prefix, data=self.as_query())
        return CountForm(profile, players, prefix=self.prefix, initial=self.typed)


def _prefix(side: int) -> str:
    return f"t{side + 1}"


def entries(loaded: LoadedGame, round_number: int, sent: QueryDict, keep: int | None = None) -> list[Entry]:
    """What was sent for each team that typed something, and for `keep`. The rest are drawn afresh."""
    notes = loading.notes(loaded, round_number)
    found = []
    for side, tally in enumerate(loaded.scorecard.entries(round_number)):
        entry = _sent(side, sent)
        if entry is None or not (entry.changed or side == keep):
            typed = _blank(loaded, notes[side].exact_cuts) if tally is None else as_typed(loaded.profile, tally)
            entry = Entry(side, typed, new_key(), loaded.game.revision, loaded.game.version_id, digest(typed))
        found.append(entry)
    return found


def was_sent(side: int, sent: QueryDict) -> bool:
    return f"{_prefix(side)}-key" in sent


def _blank(loaded: LoadedGame, exact_cuts: int) -> dict[str, str]:
    noted = as_typed(loaded.profile, Tally(extras={EXACT_CUT: exact_cuts}), saved=False)
    return noted | ({"just_total": "on"} if loaded.game.from_paper else {})


def _sent(side: int, sent: QueryDict) -> Entry | None:
    if not was_sent(side, sent):
        return None
    start = f"{_prefix(side)}-"
    typed = {name.removeprefix(start): str(sent[name]) for name in sent if name.startswith(start)}
    key, revision, version, drawn, accepted, takes_out = (typed.pop(name, "") for name in _STAMPS + _ANSWERS)
    return Entry(side, typed, read_key(key), read_number(revision), version[:20], drawn, accepted, bool(takes_out))

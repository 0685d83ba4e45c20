"""A file's games as a phone would send them. Keys and ids are hashes of what they stand for, so none is taken twice."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from rules.game import play
from rules.gamefile import SavedGame
from scorekeeper.models import Player
from scorekeeper.models.keys import ID_LENGTH, name_key
from scorekeeper.services.pad.changes import MOST_AT_ONCE, Count, Parcel, Person, Start, Team


def key(*values: object) -> str:
    """Clubs store these, so a release that hashed otherwise would not know a file that they have loaded."""
    return hashlib.sha256(json.dumps(values, sort_keys=True, default=str).encode()).hexdigest()[:32]


def parcels(games: Sequence[SavedGame]) -> Iterator[Parcel]:
    ids = list(_ids(games))
    for own, saved in zip(ids, games, strict=True):
        others = dict.fromkeys(each for each in (*ids, *map(_as_id, saved.about.others)) if each != own)
        start = Start(
            key=key(own, "start"),
            named_at=saved.about.named_at,
            sides=tuple(Team(name=side.name, players=_people(side.players)) for side in saved.game.sides),
            date=saved.about.date,
            profile=saved.game.profile.as_json(),
            first_dealer=saved.about.first_dealer,
            friendly=saved.about.friendly,
            note=saved.game.note,
            others=tuple(others)[:MOST_AT_ONCE],
        )
        yield Parcel(game=own, changes=(start, *_counts(own, saved)))


def with_players(parcel: Parcel, meant: Callable[[str], Player | None]) -> Parcel:
    """Gives people their ids. The keys stay those of the file's own names, so that it is known again after a rename."""

    def known(people: tuple[Person, ...]) -> dict[str, tuple[Person, ...]]:
        found = ((person, meant(person.name)) for person in people)
        return {"players": tuple(Person(name=who.name, id=who.id) if who else person for person, who in found)}

    changes = [
        change.model_copy(update={"sides": tuple(side.model_copy(update=known(side.players)) for side in change.sides)})
        if isinstance(change, Start)
        else change.model_copy(update=known(change.players))
        for change in parcel.changes
    ]
    return parcel.model_copy(update={"changes": tuple(changes)})


def apart_from(parcel: Parcel, games: Sequence[str]) -> Parcel:
    """The club's games that others of the file have turned out to be, and so this one is not."""
    start, *counts = parcel.changes
    if isinstance(start, Start):
        start = start.model_copy(update={"others": (*games, *start.others)[:MOST_AT_ONCE]})
    return parcel.model_copy(update={"changes": (start, *counts)})


def _as_id(text: str) -> str:
    """A phone's id stays as it is. One that a person made up is given that form."""
    return text if re.fullmatch(rf"[A-Za-z0-9]{{{ID_LENGTH}}}", text) else key(text)[:ID_LENGTH]


def _ids(games: Sequence[SavedGame]) -> Iterator[str]:
    """A game with no id is known by its day, players and counts. Two such that are alike in one file are two games."""
    seen: Counter[str] = Counter()
    for saved in games:
        if saved.about.id:
            yield _as_id(saved.about.id)
            continue
        players = [list(map(name_key, side.players)) for side in saved.game.sides]
        content = key(saved.about.date, players, [(each.key, each.score) for each in _counts("", saved)])
        seen[content] += 1
        yield key(content, seen[content])[:ID_LENGTH]


def _people(names: Sequence[str]) -> tuple[Person, ...]:
    return tuple(Person(name=name) for name in names)


def _counts(own: str, saved: SavedGame) -> Iterator[Count]:
    for scored, entries in zip(play(saved.game).rounds, saved.game.rounds, strict=True):
        for at, (side, tally, score) in enumerate(zip(saved.game.sides, entries, scored.scores, strict=True)):
            if tally is None or score is None:
                continue
            doubts = [each.code for each in scored.findings if each.level == "doubt" and each.side in (at, None)]
            yield Count(
                key=key(own, scored.number, sorted(map(name_key, side.players)), tally.as_json()),
                named_at=saved.about.named_at,
                round=scored.number,
                players=_people(side.players),
                tally=tally,
                score=score,
                accepted=tuple(dict.fromkeys(doubts)),
            )

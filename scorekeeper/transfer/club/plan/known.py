"""Which of a file's games a club has already, whichever way they came."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from django.db.models import Max

from scorekeeper.events.base import Stored
from scorekeeper.events.games import Started
from scorekeeper.models import Club, Event, Game
from scorekeeper.queries.games import SHOWN
from scorekeeper.transfer import recognise
from scorekeeper.transfer.club import schema
from scorekeeper.transfer.club.plan.ids import Ids
from scorekeeper.transfer.club.plan.roster import Players
from scorekeeper.transfer.club.plan.scores import Scorer
from scorekeeper.transfer.club.schema import ClubFile
from scorekeeper.transfer.recognise import STRANGER, Match, Scores
from scorekeeper.transfer.sheets.game import HALF


class Changed(NamedTuple):
    """The club has this game in another form. It is left out, since adding it would count it twice."""

    id: str
    title: str
    date: date | None
    held_id: str
    differs: str
    is_sure: bool
    """Otherwise it only looks like the club's, and an owner may say that it is a different game."""


class Known:
    """`different` are the file's ids of games that only look like the club's."""

    def __init__(self, file: ClubFile, club: Club, ids: Ids, players: Players, different: Collection[str] = ()) -> None:
        self._own = Game.objects.filter(SHOWN, club=club.id)
        self._scorer, self._players = Scorer(file), players.of
        self._aliases = players.aliases
        rows = list(self._own.values_list("id", "fingerprint", "deleted"))
        self._fingerprints = {key: fingerprint for key, fingerprint, _ in rows}
        self.here = self._by_id_or_start(file, club, ids)
        """The club's id for each game that it has."""
        self._by_row_in_a_sheet(file)
        drifted = self._drifted(file)
        self.copies: set[str] = set()
        """Those that the club has just as they are, though they came to it some other way."""
        self.changed: list[Changed] = []
        taken = set(self.here.values())
        missing = [game for game in file.games if game.id not in self.here] if len(taken) < len(rows) else []
        if drifted or missing:
            self._compare(drifted, missing, {each.id: each for each in recognise.held(self._own)}, different)
        deleted = {key for key, _, is_deleted in rows if is_deleted}
        found = [self.here[game.id] in deleted for game in file.games if game.id in self.here and not game.deleted]
        self.deleted = sum(found)
        """Deleted in the club, and so they stay out."""
        self.same = len(found) - self.deleted - len(self.changed)

    def _by_id_or_start(self, file: ClubFile, club: Club, ids: Ids) -> dict[str, str]:
        by_id = {key: key for key in self._fingerprints}
        starts = Event.objects.filter(club=club.id, kind=Started.kind)
        by_start = {(row.at, _seating(row)): row.game_id for row in starts if row.game_id in by_id}
        started = {
            event.game: by_start.get((event.at, _seating(event)))
            for event in file.history
            if event.game and event.kind == Started.kind
        }
        return {game.id: found for game in file.games if (found := ids.find(game.id, by_id) or started.get(game.id))}

    def _by_row_in_a_sheet(self, file: ClubFile) -> None:
        """Two rows of a sheet can be alike, so each of the club's games stands for one of the file's."""
        matched, alike = set(self.here.values()), defaultdict(list)
        for key, fingerprint in self._fingerprints.items():
            if fingerprint and key not in matched:
                alike[fingerprint].append(key)
        for game in file.games:
            if game.id not in self.here and alike.get(game.fingerprint):
                self.here[game.id] = alike[game.fingerprint].pop()

    def _drifted(self, file: ClubFile) -> list[schema.Game]:
        """Those whose history does not end where the club's copy's does. The rest need not be scored to compare."""
        ours = dict(self._own.filter(deleted=False).values_list("id").annotate(Max("events__at")).order_by())
        theirs = {event.game: event.at for event in file.history}
        kept = (game for game in file.games if not game.deleted and self.here.get(game.id) in ours)
        return [game for game in kept if theirs.get(game.id) != ours[self.here[game.id]]]

    def _compare(
        self, drifted: list[schema.Game], missing: list[schema.Game], own: dict[str, Scores], different: Collection[str]
    ) -> None:
        for game in drifted:
            held = own[self.here[game.id]]
            self._note(game, Match(held, self._in_the_club(self._scorer.scores(game)).differs_from(held)), sure=True)
        for key in self.here.values():
            own.pop(key, None)
        if self._aliases:
            own = {key: each.renamed(lambda player: self._aliases.get(player, player)) for key, each in own.items()}
        labelled = {self._fingerprints[key][:HALF]: key for key in own if self._fingerprints.get(key)}
        unlabelled = {}
        for game in missing:
            scores = self._in_the_club(given := self._scorer.scores(game))
            key = labelled.pop(self._scorer.in_a_workbook(given), "") if labelled and given.length else ""
            if key and not (own[key].deleted and scores.differs_from(own[key])):
                self._note(game, Match(held := own.pop(key), scores.differs_from(held)), sure=True)
            elif not game.deleted:
                unlabelled[game.id] = game, scores
        for key, found in recognise.match((scores for _, scores in unlabelled.values()), own.values()).items():
            if not (found.differs and key in different):
                self._note(unlabelled[key][0], found, sure=False)

    def _in_the_club(self, game: Scores) -> Scores:
        return game.renamed(lambda key: self._players[key].id if key in self._players else STRANGER + key)

    def _note(self, game: schema.Game, found: Match, *, sure: bool) -> None:
        if not (found.differs or game.id in self.here or game.deleted):
            self.copies.add(game.id)
        self.here[game.id] = found.held.id
        if found.differs and not game.deleted:
            title = self._scorer.title(game)
            self.changed.append(Changed(game.id, title, game.date, found.held.id, found.differs, sure))


def _seating(start: Stored) -> tuple[tuple[str, ...], ...]:
    return tuple(side.players for side in Started.read(start).after.sides)

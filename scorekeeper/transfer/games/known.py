"""Which of a file's games a club has finished already, under another id."""

from collections.abc import Sequence

from django.db.models import Q

from rules.gamefile import GameFile, SavedGame
from scorekeeper.models import Club, Game
from scorekeeper.queries.games import SHOWN
from scorekeeper.services.pad import arrivals
from scorekeeper.services.pad.changes import Parcel, Start
from scorekeeper.transfer import recognise
from scorekeeper.transfer.games.names import Names, Roster
from scorekeeper.transfer.games.parcels import parcels
from scorekeeper.transfer.recognise import OTHER_SCORES, Match, Scores


def known(club: Club, games: Sequence[tuple[SavedGame, Parcel, Names]]) -> dict[str, Match]:
    """By each parcel's id. A game that could gain something from the file is left to the scoreboard's question:
    one that is running, has other scores, or has only a night's slip."""
    by_id = {parcel.game: arrivals.game_known_as(club, parcel.game) for _, parcel, _ in games}
    asked = set(club.arrivals.filter(held=True).values_list("sent_as", flat=True))
    given, ruled_out = [], {}
    for saved, parcel, names in games:
        if not (by_id[parcel.game] or parcel.game in asked):
            given.append(Scores.of(parcel.game, saved.about.date, saved.game).renamed(names.likeliest))
            others = [each for start in parcel.changes if isinstance(start, Start) for each in start.others]
            sent = club.arrivals.filter(sent_as__in=others, held=False).values_list("game", flat=True)
            ruled_out[parcel.game] = {*others, *sent}
    if not given:
        return {}
    players = {player for game in given for team in game.teams for player in team}
    with_them = club.games.filter(seats__player__in=players).values("id")
    own = club.games.filter(SHOWN, pk__in=with_them).exclude(status=Game.Status.RUNNING)
    own = own.exclude(Q(totals_only=True, batch=None)).exclude(pk__in=[each.pk for each in by_id.values() if each])
    found = recognise.match(given, recognise.held(own), lambda game, held: held.id not in ruled_out[game.id])
    by_key = {game.id: game for game in given}
    return {key: each for key, each in found.items() if not _would_be_asked(by_key[key], each)}


def in_the_club(club: Club, file: GameFile) -> list[str | None]:
    """For a preview, of each game: None if the club doesn't seem to have it, or else how the club's copy differs."""
    roster = Roster(club)
    games = [(saved, sent, Names(roster, saved)) for saved, sent in zip(file.games, parcels(file.games), strict=True)]
    found = {key: each.differs for key, each in known(club, games).items()}
    return ["" if arrivals.game_known_as(club, parcel.game) else found.get(parcel.game) for _, parcel, _ in games]


def _would_be_asked(game: Scores, found: Match) -> bool:
    """As `starts.twin` finds a finished game: by two of its scores, or by its totals."""
    if found.differs != OTHER_SCORES or game.date != found.held.date:
        return False
    theirs = dict(found.held.by_team)
    pairs = (pair for team, own in game.by_team for pair in zip(own, theirs[team], strict=False))
    return sum(ours == its != 0 for ours, its in pairs) > 1 or game.totals == found.held.totals

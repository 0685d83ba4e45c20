"""A club's games, as lists."""

from collections import defaultdict
from datetime import timedelta

from django.db import connection
from django.db.models import Count, F, Min, Q, QuerySet
from django.db.models.functions import Greatest

from scorekeeper.models import Club, Game, Import, RoundNote, Seat
from scorekeeper.queries import loading
from scorekeeper.queries.loading import LoadedGame

SHOWN = Q(batch=None) | Q(batch__state=Import.State.SHOWN)
"""Leaves out the games of an import that is under way or undone."""


def one(game_id: str, *, lock: bool = False) -> Game | None:
    """With its version. SQLite has no row locks, and locks the whole file when a transaction begins."""
    if lock and connection.features.has_select_for_update:
        # Apart from the read: a row that changed while its lock was awaited would no longer match its joins.
        list(Game.objects.select_for_update(no_key=True).filter(pk=game_id).values_list("pk"))
    try:
        return Game.objects.select_related("version").get(SHOWN, pk=game_id)
    except Game.DoesNotExist:
        return None


def _newest_first(club: Club) -> QuerySet[Game]:
    return club.games.filter(SHOWN).select_related("version").order_by(F("date").desc(nulls_last=True), "-order")


def kept(club: Club) -> QuerySet[Game]:
    return _newest_first(club).filter(deleted=False)


def running(club: Club) -> QuerySet[Game]:
    return kept(club).filter(status=Game.Status.RUNNING)


def in_play(club: Club) -> QuerySet[Game]:
    """Running at a table now. A game may go on past midnight, but an older one was only left unfinished."""
    lately = running(club).filter(from_paper=False, date__gte=club.today() - timedelta(days=1))
    only_drawn = Q(date__gt=club.today()) | Q(number__gt=Greatest("night__started", 1))
    return lately.exclude(pk__in=lately.filter(only_drawn, night__isnull=False, tallies=None).order_by().values("id"))


def next_after(loaded: LoadedGame, club: Club) -> LoadedGame | None:
    """The game in play that this one's table has gone on to, by Play again or by sitting down afresh."""
    game, people = loaded.game, [player for side in loaded.players_now for player in side]
    later = Q(date__gt=game.date) | Q(date=game.date, order__gt=game.order) if game.date else Q()
    maybe = in_play(club).filter(Q(follows=game) | later & Q(seats__player__in=people)).exclude(pk=game.pk)
    for each in loading.load_all(maybe.distinct()):
        if each.game.follows_id == game.pk or {player for side in each.players for player in side} == set(people):
            return each
    return None


def has_scores(loaded: LoadedGame) -> bool:
    """Whether anything is saved, noted or being counted under a side's position."""
    begun = loaded.tallies or loaded.game.counting or loaded.game.has_question
    return bool(begun) or RoundNote.objects.filter(side__in=loaded.sides).exists()


def past(club: Club) -> QuerySet[Game]:
    return kept(club).exclude(status=Game.Status.RUNNING)


def in_all(club: Club) -> dict[str, object]:
    """How many `games` were finished, at how many `nights`, and the day of the `first`."""
    finished = kept(club).filter(status=Game.Status.FINISHED)
    return finished.aggregate(games=Count("id"), nights=Count("night", distinct=True), first=Min("date"))


def deleted(club: Club) -> QuerySet[Game]:
    return _newest_first(club).filter(deleted=True)


def last_played(club: Club, player_id: str | None) -> LoadedGame | None:
    """The last that this player sat at, or else the club's."""
    sat = Q(seats__player=player_id) | Q(seats__turns__player=player_id)
    game = (player_id and kept(club).filter(sat).first()) or kept(club).first()
    return loading.load(game) if game else None


def has_a_double(game: Game) -> bool:
    """Another game of that day has the same players with the same totals."""
    found: dict[str, set[tuple[str, int]]] = defaultdict(set)
    seats = Seat.objects.filter(game__in=past(game.club).filter(date=game.date).order_by().values("id"))
    for game_id, player, total in seats.values_list("game_id", "player_id", "side__total"):
        found[game_id].add((player, total))
    return found.pop(game.id, None) in found.values()


def of_the_day(game: Game) -> list[Game]:
    """In the order of play. Games with no date are in the order that they were entered."""
    return list(kept(game.club).filter(date=game.date).reverse()) if game.date else []

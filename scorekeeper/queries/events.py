"""A club's and a game's events. `scorekeeper.events` says what each kind holds."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from scorekeeper.models import Club, Event, Game, Import


def of_club(club: Club, *, with_deleted: bool) -> QuerySet[Event]:
    """The few hidden games are found once, since looking up each event's game would make a long history slow."""
    undone = Q(batch__state=Import.State.UNDONE)
    hidden = club.games.filter(undone if with_deleted else undone | Q(deleted=True))
    return club.events.exclude(game__in=hidden.values("id")).order_by("-id")


def of_game(game: Game) -> QuerySet[Event]:
    return game.events.order_by("-revision")


def latest_with_key(club: Club, key: str) -> Event | None:
    """Keys are random, so the club is checked afterwards. In the query, it could make SQLite walk the whole history."""
    found = Event.objects.filter(request_key=key).last()
    return found if found and found.club_id == club.pk else None


def latest_of(game: Game, kinds: Collection[str]) -> Event | None:
    return of_game(game).filter(kind__in=kinds).first()


def made_since(game: Game, kind: str, revision: int) -> QuerySet[Event]:
    return game.events.filter(kind=kind, revision__gt=revision)


def cut_cleared(game: Game, round_number: int, side: int, *, since: int) -> bool:
    """Whether a side's noted exact cuts were lowered after this revision."""
    noted = made_since(game, "noted", since).filter(round=round_number, after__side=side)
    return any(each.after.get("exact_cuts", 0) < each.before.get("exact_cuts", 0) for each in noted)

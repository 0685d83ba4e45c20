"""What a live page's poll needs to know. The scoreboard's is most of all requests, so it is in plain SQL."""

import json
from datetime import datetime
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import FilteredRelation, Q, Subquery

from scorekeeper.models import Club, Game, Import

# What a scoreboard shows from outside its game: the names of the club and its players, and at the end the next game.
_NEWS = """
    (SELECT MAX(id) FROM scorekeeper_event WHERE club_id = game.club_id AND game_id IS NULL),
    CASE WHEN game.status <> 'running' THEN (
        SELECT id FROM scorekeeper_event WHERE club_id = game.club_id
        AND kind IN ('started', 'details', 'ended', 'deleted') ORDER BY id DESC LIMIT 1
    ) END
"""
_POLLED = f"""
    SELECT game.revision, link.role, member.player_id, game.half_counted, game.counting, {_NEWS}
    FROM scorekeeper_game game
    JOIN scorekeeper_member member ON member.club_id = game.club_id
    JOIN scorekeeper_link link ON link.id = member.link_id
    LEFT JOIN scorekeeper_import batch ON batch.id = game.batch_id
    WHERE game.id = %s AND NOT game.deleted AND (batch.id IS NULL OR batch.state = %s)
    AND member.phone = %s AND member.last_seen > %s AND NOT link.revoked
"""
_ONLY_NEWS = f"SELECT {_NEWS} FROM scorekeeper_game game WHERE game.id = %s"


class News(NamedTuple):
    """The ids of the newest events that bear on a scoreboard from outside its game."""

    of_the_club: int | None
    of_other_games: int | None


class Polled(NamedTuple):
    revision: int
    role: str
    player_id: str | None
    half_counted: bool
    counting: dict[str, Any]
    news: News


def of_game(game_id: str, phone: str, seen_since: datetime) -> Polled | None:
    """None unless the game is in play in a club that this phone has been seen in lately."""
    with connection.cursor() as cursor:
        since = connection.ops.adapt_datetimefield_value(seen_since)
        cursor.execute(_POLLED, [game_id, Import.State.SHOWN.value, phone, since])
        row = cursor.fetchone()
    return Polled(row[0], row[1], row[2], bool(row[3]), json.loads(row[4]), News(*row[5:])) if row else None


def news(game: Game) -> News:
    """As `of_game` gives it."""
    with connection.cursor() as cursor:
        cursor.execute(_ONLY_NEWS, [game.id])
        return News(*cursor.fetchone())


class PolledClub(NamedTuple):
    changes: list[tuple[object, ...]]
    """Differs after any change in the club."""
    half_counted: bool
    counting: list[dict[str, Any]]


def of_club(club: Club) -> PolledClub:
    """Two games' events can be stored out of their order, so the running games' revisions are read too."""
    rows = list(
        Club.objects.filter(pk=club.pk)
        .annotate(
            newest=Subquery(club.events.order_by("-id").values("id")[:1]),
            running=FilteredRelation("games", condition=Q(games__status=Game.Status.RUNNING, games__deleted=False)),
        )
        .order_by("running__id")
        .values_list("newest", "running__id", "running__revision", "running__half_counted", "running__counting")
    )
    return PolledClub([row[:3] for row in rows], any(row[3] for row in rows), [row[4] for row in rows if row[4]])

"""What a scoreboard's poll needs to know. It is most of all requests, so it is the one read in plain SQL."""

import json
from datetime import datetime
from typing import Any, NamedTuple

from django.db import connection

from scorekeeper.models import Import

_POLLED = """
    SELECT game.revision, link.role, game.half_counted, game.counting
    FROM scorekeeper_game game
    JOIN scorekeeper_member member ON member.club_id = game.club_id
    JOIN scorekeeper_link link ON link.id = member.link_id
    LEFT JOIN scorekeeper_import batch ON batch.id = game.batch_id
    WHERE game.id = %s AND NOT game.deleted AND (batch.id IS NULL OR batch.state = %s)
    AND member.phone = %s AND member.last_seen > %s AND NOT link.revoked
"""


class Polled(NamedTuple):
    revision: int
    role: str
    half_counted: bool
    counting: dict[str, Any]


def of_game(game_id: str, phone: str, seen_since: datetime) -> Polled | None:
    """None unless the game is in play in a club that this phone has been seen in lately."""
    with connection.cursor() as cursor:
        since = connection.ops.adapt_datetimefield_value(seen_since)
        cursor.execute(_POLLED, [game_id, Import.State.SHOWN.value, phone, since])
        row = cursor.fetchone()
    return Polled(row[0], row[1], bool(row[2]), json.loads(row[3])) if row else None

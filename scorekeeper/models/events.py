"""The shared history."""

from django.db import models
from django.utils import timezone

from rules import limits
from scorekeeper.models.clubs import Club
from scorekeeper.models.games import Game
from scorekeeper.models.keys import ID_LENGTH, new_id


class Event(models.Model):
    """Only ever added, and in the same transaction as the change that it tells of."""

    public_id = models.CharField(max_length=ID_LENGTH, unique=True, default=new_id)
    club = models.ForeignKey(Club, models.CASCADE, related_name="events")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="events")
    revision = models.PositiveIntegerField(null=True, help_text="The game's revision after the change.")
    round = models.PositiveSmallIntegerField(null=True)
    kind = models.CharField(max_length=24)
    who = models.CharField(max_length=limits.NAME)
    at = models.DateTimeField(default=timezone.now)
    before = models.JSONField(default=dict)
    after = models.JSONField(default=dict)
    undoes = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    request_key = models.CharField(max_length=40, blank=True, db_index=True)
    fingerprint = models.CharField(max_length=64, blank=True, help_text="Of the request's values, to know a retry.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "revision"], name="one_event_a_revision")]
        indexes = [
            models.Index(fields=["club", "id"], name="events_in_order"),
            models.Index(fields=["club", "id"], condition=models.Q(game=None), name="events_outside_games"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} by {self.who}"

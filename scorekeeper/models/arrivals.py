"""Changes that were made away from the club."""

from django.db import models

from rules import limits
from scorekeeper.models.clubs import Club
from scorekeeper.models.games import Game
from scorekeeper.models.keys import ID_LENGTH


class Arrival(models.Model):
    """A change from a phone's pad, or from its file. The row stays, so that the same change is never taken twice."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="arrivals")
    key = models.CharField(max_length=40)
    sent_as = models.CharField(max_length=ID_LENGTH, help_text="The id that the phone knows the game by.")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="arrivals")
    change = models.JSONField(help_text="As in `services.pad.changes`.")
    who = models.CharField(max_length=limits.NAME)
    held = models.BooleanField(default=True, help_text="It waits on a question on the game's scoreboard.")
    answers = models.JSONField(default=dict, help_text="By each question's code.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "key"], name="a_change_arrives_once")]
        indexes = [models.Index(fields=["club", "sent_as"], name="arrivals_of_a_game")]

    def __str__(self) -> str:
        return f"change from {self.who}"

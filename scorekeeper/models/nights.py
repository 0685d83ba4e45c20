"""A club night, who came to it, and the organiser's wishes."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from rules.night import Format
from scorekeeper.models.clubs import Club, Player
from scorekeeper.models.keys import Public
from scorekeeper.models.profiles import Profile


class Night(Public):
    club = models.ForeignKey(Club, models.CASCADE, related_name="nights")
    date = models.DateField()
    created = models.DateTimeField(default=timezone.now)
    setup = models.JSONField(default=dict, help_text="A `rules.night.Format`.")
    profile = models.ForeignKey(
        Profile, models.SET_NULL, null=True, related_name="nights", help_text="None is the club's default."
    )
    called_off = models.BooleanField(default=False)
    started = models.PositiveSmallIntegerField(default=0, help_text="The number of the game that was last started.")
    started_at = models.DateTimeField(null=True, help_text="When that game's clock began.")
    plan = models.JSONField(default=dict, help_text="Games not yet drawn, as last planned. It can be thrown away.")
    revision = models.PositiveIntegerField(default=0, help_text="Raised by a tick, which has no event.")

    class Meta:
        indexes = [models.Index(fields=["club", "date"], name="nights_in_order")]

    def __str__(self) -> str:
        return f"night of {self.date}"

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.id])

    @property
    def format(self) -> Format:
        return Format.model_validate(self.setup)


class Attendance(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="attendance")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="attendance")
    here = models.BooleanField(default=True, help_text="False for someone who has left.")
    rested = models.JSONField(default=list, help_text="The numbers of the games that they sat out.")
    ticket = models.PositiveSmallIntegerField(null=True, help_text="Their place out of the hat for the door prize.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["night", "player"], name="a_player_comes_once")]

    def __str__(self) -> str:
        return "here" if self.here else "left"


class Wish(Public):
    """It is the club's, so it holds from night to night."""

    class Kind(models.TextChoices):
        PINNED = "pinned"
        STAYS = "stays"
        PARTNERS = "partners"
        TOGETHER = "together"
        APART = "apart"

    club = models.ForeignKey(Club, models.CASCADE, related_name="wishes")
    kind = models.CharField(max_length=8, choices=Kind)
    player = models.ForeignKey(Player, models.CASCADE, related_name="wishes")
    other = models.ForeignKey(Player, models.CASCADE, null=True, related_name="wished_for")
    table = models.PositiveSmallIntegerField(default=0, help_text="For a pinned seat.")

    def __str__(self) -> str:
        return f"{self.kind} wish"

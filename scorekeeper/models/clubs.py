"""A club, and the people and phones in it."""

from datetime import date
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from rules import limits
from rules.standings import Ranking, in_season
from scorekeeper.models.keys import Public, new_secret


class Role(models.TextChoices):
    """Weakest first."""

    VIEWER = "viewer"
    SCORER = "scorer"
    OWNER = "owner"


class Club(Public):
    name = models.CharField(max_length=limits.NAME)
    time_zone = models.CharField(max_length=64)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.id])

    def today(self) -> date:
        return timezone.localdate(timezone=ZoneInfo(self.time_zone))


class Link(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="links")
    secret = models.CharField(max_length=32, unique=True, default=new_secret)
    role = models.CharField(max_length=6, choices=Role)
    revoked = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "role"], condition=Q(revoked=False), name="one_live_link_a_role")
        ]

    def __str__(self) -> str:
        return f"{self.role} link"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.secret])

    def grants(self, role: str) -> bool:
        return Role.values.index(self.role) >= Role.values.index(role)


class Player(Public):
    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    name = models.CharField(max_length=limits.NAME)
    key = models.TextField()
    guest = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "key"], name="one_player_a_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("player", args=[self.id])


class Member(models.Model):
    """A phone that joined a club."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    link = models.ForeignKey(Link, models.CASCADE, related_name="members")
    phone = models.CharField(max_length=64)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="members")
    last_seen = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["phone", "club"], name="a_phone_joins_once")]

    def __str__(self) -> str:
        """The phone's name in the history."""
        return self.player.name if self.player else "Someone"

    @property
    def role(self) -> str:
        return self.link.role

    def may(self, role: Role) -> bool:
        return self.link.grants(role)

    @property
    def is_scorer(self) -> bool:
        return self.may(Role.SCORER)

    @property
    def is_owner(self) -> bool:
        return self.may(Role.OWNER)


class Season(Public):
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=limits.NAME)
    starts = models.DateField(null=True)
    ends = models.DateField(null=True)
    key = models.TextField()
    ranking = models.CharField(max_length=16, default=Ranking.by)
    best_of = models.PositiveSmallIntegerField(default=Ranking.best_of)
    minimum_games = models.PositiveSmallIntegerField(default=Ranking.minimum)
    closed = models.BooleanField(default=False)
    closed_at = models.DateTimeField(null=True, help_text="Unknown for a season that came closed.")
    cut_short = models.BooleanField(default=False, help_text="Closing it brought its last day forward.")
    planned_end = models.DateField(null=True, help_text="The last day that it had before it was cut short.")
    follows = models.ForeignKey(
        "self", models.SET_NULL, null=True, related_name="followers", help_text="Whose last day is its first."
    )
    passed_over = models.JSONField(null=True, help_text="The ids of those in first place when the title was kept.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "key"], name="one_season_a_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"{reverse('standings', args=[self.club_id])}?season={self.id}"

    @property
    def how_ranked(self) -> Ranking:
        return Ranking(self.ranking, self.best_of, self.minimum_games)

    def covers(self, day: date | None) -> bool:
        return in_season(day, self.starts, self.ends)

    def holds(self, day: date | None, after: str | None = None) -> bool:
        """Whether a game falls in it by date. `after` is the id in `Game.after`."""
        return self.covers(day) and after == (self.follows_id if day == self.starts else None)


class Title(models.Model):
    """A closed season's champion. Only the owner moves it."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="titles")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="titles")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "player"], name="one_title_a_season_and_player")]

    def __str__(self) -> str:
        return f"title of {self.season}"

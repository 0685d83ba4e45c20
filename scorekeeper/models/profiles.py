"""A club's house rules, and every version of them."""

from functools import cached_property

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from rules import limits
from rules.profile import Profile as ProfileValue
from scorekeeper.models.clubs import Club
from scorekeeper.models.keys import Public


class Profile(Public):
    club = models.ForeignKey(Club, models.CASCADE, related_name="profiles")
    name = models.CharField(max_length=limits.NAME)
    key = models.TextField()
    is_default = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "key"], name="one_profile_a_name"),
            models.UniqueConstraint(fields=["club"], condition=Q(is_default=True), name="one_default_profile"),
            models.CheckConstraint(condition=Q(is_default=False) | Q(retired=False), name="the_default_is_in_use"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("rules-card", args=[self.id])

    def latest(self) -> "ProfileVersion":
        return self.versions.latest("number")


class ProfileVersion(Public):
    """Only ever added, so a game that points at one never moves."""

    profile = models.ForeignKey(Profile, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    data = models.JSONField()
    who = models.CharField(max_length=limits.NAME)
    at = models.DateTimeField(default=timezone.now)
    reason = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["profile", "number"], name="one_version_a_number")]

    def __str__(self) -> str:
        return f"{self.data['name']}, version {self.number}"

    @cached_property
    def rules(self) -> ProfileValue:
        return ProfileValue.model_validate(self.data)

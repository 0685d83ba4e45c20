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

ONE_GAME = " (this game only)"
"""Ends the name of rules that were changed for one game. They are versions of a retired set that no list shows, which
is something that a backup, an export and the first release can all hold."""


def for_one_game(name: str) -> str:
    stem, room = name.removesuffix(ONE_GAME), limits.NAME - len(ONE_GAME)
    return (stem if len(stem) <= room else f"{stem[: room - 1]}…") + ONE_GAME


def version_name(name: str, number: int) -> str:
    return name if name.endswith(ONE_GAME) else f"{name}, version {number}"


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

    @property
    def is_unlisted(self) -> bool:
        return self.retired and self.name.endswith(ONE_GAME)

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
        return version_name(self.data["name"], self.number) if self.number else str(self.data["name"])

    @property
    def is_for_one_game(self) -> bool:
        return str(self.data["name"]).endswith(ONE_GAME)

    @cached_property
    def rules(self) -> ProfileValue:
        return ProfileValue.model_validate(self.data)

"""What a hosted server keeps that belongs to no club. It is in the database so that every process sees it."""

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from scorekeeper.models.keys import new_secret


class FirstClubLink(models.Model):
    """Starts the first club, and is deleted by doing so."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    secret = models.CharField(max_length=32, default=new_secret)

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(id=1), name="one_first_club_link")]

    def __str__(self) -> str:
        return "first-club link"

    def get_absolute_url(self) -> str:
        return reverse("first-club", args=[self.secret])


class Attempt(models.Model):
    """Something that counts towards a rate limit."""

    kind = models.CharField(max_length=16)
    source = models.CharField(max_length=64, help_text="The visitor's address, or its network in IPv6.")
    digest = models.CharField(max_length=64, help_text="Of what was tried, so that a repeat counts once.")
    expires = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "source", "digest"], name="a_repeat_counts_once")]

    def __str__(self) -> str:
        return self.kind

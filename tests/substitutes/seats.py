"""Seating substitutes, and seeing whom a game then counts for."""

from django.urls import reverse

from scorekeeper.models import Seat
from scorekeeper.services import substitutes
from tests import made_up
from tests.pages import visit

FOUR_ROUNDS = [(400, 100)] * 4


def seen(game, starter):
    game.refresh_from_db()
    return substitutes.Seen(game.club.players.get(name=starter).id, game.revision)


def sit_in(game, by, name, starter, from_round, counts_for=""):
    """Returns the game's latest event."""
    newcomer = substitutes.Newcomer(name, from_round, counts_for)
    substitutes.sit_in(game=game, seen=seen(game, starter), newcomer=newcomer, by=by)
    game.refresh_from_db()
    return game.events.latest("revision")


def counts_for(game):
    """As it is stored for the standings."""
    seats = Seat.objects.filter(game=game).order_by("side__position", "position")
    return " ".join(seats.values_list("player__name", flat=True))


def title(game):
    return made_up.loaded(game).title


def page(phone, game):
    return visit(phone, reverse("substitute", args=[game.id]))


def ask(phone, game, leaver, name, from_round=None):
    """The page that says whom the game would count for, or the same page with a refusal."""
    chosen = {"seat": leaver, "name": name} | ({"from_round": from_round} if from_round else {})
    return page(phone, game).fill(chosen).press("Next")

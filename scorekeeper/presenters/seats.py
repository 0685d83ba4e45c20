"""A form's seats, and the players who can be tapped into them."""

from dataclasses import dataclass

from django.forms import BoundField

from scorekeeper.forms.games import SeatsForm
from scorekeeper.models import Club, Game, Player
from scorekeeper.models.keys import name_key
from scorekeeper.queries import clubs, games, loading


@dataclass(frozen=True)
class Seats:
    teams: list[list[tuple[BoundField, Player | None]]]
    """Each box, with the player whose name is in it."""
    players: list[Player]


def of(form: SeatsForm) -> Seats:
    players = list(clubs.players(form.club))
    by_key = {player.key: player for player in players}
    # Checking a form brings its names up to date, so that comes before they are read.
    form.is_valid()
    return Seats([[(box, by_key.get(name_key(box.value() or ""))) for box in team] for team in form.teams()], players)


def playing(club: Club, besides: Game | None = None) -> list[Player]:
    """Those who are at a table now, by name."""
    tables = [each for each in loading.load_all(games.in_play(club)) if each.game != besides]
    seated = {player for each in tables for side in each.players_now for player in side}
    return sorted(seated, key=lambda player: player.key)


def typed(form: SeatsForm) -> list[str]:
    """The names as they were sent, before the form has checked them or brought them up to date."""
    return [field.data or "" for team in form.teams() for field in team]

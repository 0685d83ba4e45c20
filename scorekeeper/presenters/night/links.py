"""How the club's home and a table's scoreboard lead to the night."""

from dataclasses import dataclass

from django.urls import reverse

from scorekeeper.models import Member, Night
from scorekeeper.presenters.night import frame, tables
from scorekeeper.queries import nights
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.nights import LoadedNight


@dataclass(frozen=True)
class AtTheNight:
    night: Night
    clock: frame.Clock | None = None
    place: tables.Place | None = None
    """Where this phone's player should be, if that is not here."""
    goes_on: bool = False
    """This game is over, and the night is not."""


@dataclass(frozen=True)
class Tonight:
    loaded: LoadedNight
    clock: frame.Clock | None
    place: tables.Place | None
    still_playing: str

    @property
    def address(self) -> str:
        """The night's page that matters now."""
        route = "night-results" if self.loaded.is_over else "night" if self.loaded.drawn else "night-here"
        return reverse(route, args=[self.loaded.night.id])


def of_game(loaded: LoadedGame, member: Member) -> AtTheNight | None:
    game, running = loaded.game, bool(loaded.result.open_round)
    if game.night_id is None:
        return None
    night = member.club.nights.get(pk=game.night_id)
    if night.called_off or not nights.is_tonight(night):
        return AtTheNight(night)
    clock = frame.clock_of(night, game.number) if running and not game.deleted else None
    at_home = member.player_id is None or (
        loaded.side_of(member.player_id) is not None and game.number == night.started
    )
    # Most scoreboards are drawn for a table's own players, and need nothing of the other tables.
    if running and at_home and not game.deleted:
        return AtTheNight(night, clock)
    whole = nights.load(night)
    place = tables.place_of(whole, member.player_id)
    elsewhere = place and not (place.loaded and place.loaded.game == game)
    return AtTheNight(night, clock, place if elsewhere else None, not (running or whole.is_over))


def of_club(member: Member) -> Tonight | None:
    if (night := nights.tonight(member.club)) is None:
        return None
    loaded = nights.load(night)
    place = tables.place_of(loaded, member.player_id)
    return Tonight(loaded, frame.clock(loaded), place, tables.still_playing(loaded, loaded.current))

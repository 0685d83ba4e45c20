"""How the club's home and a table's scoreboard lead to the night."""

from dataclasses import dataclass

from scorekeeper.models import Member, Night
from scorekeeper.presenters.night import frame, tables
from scorekeeper.queries import games, loading, nights
from scorekeeper.queries.loading import LoadedGame


@dataclass(frozen=True)
class AtTheNight:
    night: Night
    clock: frame.Clock | None = None
    place: tables.Place | None = None
    """Where this phone's player should be, if that is not here."""
    goes_on: bool = False
    """This game is over, and the night is not."""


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


def of_club(member: Member) -> dict[str, object]:
    """The club's running games. Tonight's tables, and those drawn for a night to come, are shown by their night."""
    night, coming = nights.tonight(member.club), list(nights.coming(member.club))
    apart = games.running(member.club).exclude(night__in=[*coming, night] if night else coming)
    found: dict[str, object] = {"coming": coming, "running": loading.load_all(apart)}
    if night is None:
        return found
    loaded = nights.load(night)
    return found | {
        "tonight": loaded,
        "clock": frame.clock(loaded),
        "place": tables.place_of(loaded, member.player_id),
        "still_playing": tables.still_playing(loaded, loaded.current),
    }

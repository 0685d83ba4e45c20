"""Every named URL, and an address for it in a made-up club."""

from datetime import date

from django.urls import URLResolver, get_resolver, reverse


def _walk(patterns, outer=()):
    for each in patterns:
        parameters = (*outer, *each.pattern.converters)
        if isinstance(each, URLResolver):
            yield from _walk(each.url_patterns, parameters)
        else:
            yield each.name, parameters


PARAMETERS = dict(_walk(get_resolver().url_patterns))


def parameters_for(game):
    """A URL with a new kind of parameter needs its value here."""
    return {
        "club_id": game.club_id,
        "game_id": game.id,
        "profile_id": game.version.profile_id,
        "secret": game.club.links.get(role="viewer", revoked=False).secret,
        "version_id": game.version_id,
        "event_id": game.events.latest("revision").public_id,
        "player_id": game.seats.first().player_id,
        "season_id": game.club.seasons.get_or_create(name="Winter", key="winter")[0].id,
        "import_id": game.club.imports.get_or_create(name="old.csv", state="shown")[0].id,
        "night_id": game.club.nights.get_or_create(date=date(2020, 1, 2))[0].id,
        "kind": "csv",
        "release": "old",
        "role": "viewer",
        "source": "eleven",
        "number": 1,
        "round_number": 1,
        "team": 2,
    }


def address(name, game, **instead):
    values = parameters_for(game) | instead
    return reverse(name, kwargs={parameter: values[parameter] for parameter in PARAMETERS[name]})

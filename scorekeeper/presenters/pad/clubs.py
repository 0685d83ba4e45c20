"""A club as a phone keeps it."""

from collections.abc import Collection
from itertools import islice

from rules.presets import PRESETS
from scorekeeper.events import renames
from scorekeeper.models import Member, ProfileVersion
from scorekeeper.models.colours import colour_of
from scorekeeper.presenters.pad import games as pad_games
from scorekeeper.presenters.pad import nights as pad_nights
from scorekeeper.queries import clubs, games, loading, profiles

_RUNNING, _PAST = 16, 4
# Each takes some 40 KB of a browser's 5 MB, and counts need room too.
_CHOICES = 40


def kept(member: Member, needed: Collection[str]) -> tuple[dict[str, object], dict[str, ProfileVersion]]:
    """With the versions of the rules that it names, and those of the club's that the phone says are `needed`."""
    club = member.club
    nights = pad_nights.coming(club)
    recent = [
        *pad_nights.tables(member, nights),
        *games.running(club).filter(from_paper=False).exclude(night__in=nights)[:_RUNNING],
        *games.past(club).filter(from_paper=False, batch=None).exclude(night__in=nights)[:_PAST],
    ]
    own = ProfileVersion.objects.filter(profile__club=club)
    choices = dict(islice(profiles.offered(club).items(), _CHOICES)) if member.is_scorer else {}
    asked = [*own.filter(pk__in=needed), *map(profiles.built_in, PRESETS.keys() & needed)]
    described = {
        "id": club.id,
        "name": club.name,
        "zone": club.time_zone,
        "scores": member.is_scorer,
        "player": member.player_id,
        "named_at": renames.latest(club).isoformat(),
        "players": [{"id": each.id, "name": each.name, "colour": colour_of(each.id)} for each in clubs.players(club)],
        "choices": [(key, version.id) for key, version in choices.items()],
        "games": pad_games.kept_all(loading.load_all(recent)),
        "nights": nights,
        "removed": pad_nights.removed(club, nights),
    }
    return described, {
        version.id: version for version in (*choices.values(), *asked, *(game.version for game in recent))
    }

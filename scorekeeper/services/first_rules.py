"""A new club's choice among the built-in rules."""

from django.db import transaction

from rules.presets import PRESETS
from scorekeeper.failure import Refused
from scorekeeper.models import Club, Profile
from scorekeeper.services import profiles
from scorekeeper.services.writes import Sender, lock_club


def is_open(club: Club) -> bool:
    """Whether nothing rests on the club's one set of rules yet."""
    return club.profiles.count() == 1 and not club.games.exists() and not club.nights.exists()


@transaction.atomic
def choose(*, built_in: str, drawn_from: int, by: Sender) -> Profile:
    """The choice is the next version of that one set, so choosing again leaves no unused set behind."""
    lock_club(by.club)
    if built_in not in PRESETS:
        raise Refused("Choose one of the sets of rules below.")
    values, latest = PRESETS[built_in], by.club.profiles.get(is_default=True).latest()
    if values == latest.rules:
        return latest.profile
    if not is_open(by.club):
        raise Refused(f"Nothing was changed, because the club already plays {latest.profile}.")
    if latest.rules not in PRESETS.values() and latest.number != drawn_from:
        raise Refused(
            f"Nothing was changed, because {latest.profile} has been saved since. Choose again to replace it."
        )
    reason = f"Copied from the built-in {values.name}"
    return profiles.save(profile=latest.profile, values=values, drawn_from=latest.number, reason=reason, by=by).profile

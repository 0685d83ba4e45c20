"""The house rules that a club can choose from."""

from django.db.models import OuterRef, QuerySet, Subquery

from rules.presets import PRESETS
from scorekeeper.models import Club, Profile, ProfileVersion
from scorekeeper.models.keys import name_key


def of_club(club: Club) -> QuerySet[Profile]:
    return club.profiles.order_by("-is_default", "retired", "key")


def latest_versions(club: Club) -> QuerySet[ProfileVersion]:
    newest = ProfileVersion.objects.filter(profile=OuterRef("profile")).order_by("-number").values("number")[:1]
    return ProfileVersion.objects.filter(profile__club=club, number=Subquery(newest))


def choices(club: Club) -> list[tuple[str, str]]:
    """The club's own by id, its default first, and then by key each built-in whose name it hasn't taken."""
    own = list(of_club(club))
    taken = {profile.key for profile in own}
    return [(profile.id, profile.name) for profile in own if not profile.retired] + [
        (key, preset.name) for key, preset in PRESETS.items() if name_key(preset.name) not in taken
    ]

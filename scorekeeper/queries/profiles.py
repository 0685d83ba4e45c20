"""The house rules that a club can choose from."""

from django.db.models import OuterRef, QuerySet, Subquery

from rules.presets import PRESETS
from scorekeeper.models import Club, Game, Profile, ProfileVersion
from scorekeeper.models.keys import name_key
from scorekeeper.models.profiles import ONE_GAME


def of_club(club: Club) -> QuerySet[Profile]:
    return club.profiles.exclude(retired=True, name__endswith=ONE_GAME).order_by("-is_default", "retired", "key")


def latest_versions(club: Club) -> QuerySet[ProfileVersion]:
    newest = ProfileVersion.objects.filter(profile=OuterRef("profile")).order_by("-number").values("number")[:1]
    return ProfileVersion.objects.filter(profile__club=club, number=Subquery(newest))


def set_of(game: Game) -> Profile:
    """The set that a game is played under, or that it had before its rules were changed for it alone."""
    if not game.version.profile.is_unlisted:
        return game.version.profile
    moves = game.events.filter(kind="moved").order_by("-revision").values_list("before", flat=True)
    had = [before["rules"]["version"] for before in moves]
    listed = ProfileVersion.objects.filter(profile__in=of_club(game.club)).select_related("profile").in_bulk(had)
    found = next((listed[each].profile for each in had if each in listed), None)
    return found or game.club.profiles.get(is_default=True)


def built_in(key: str) -> ProfileVersion:
    """Not stored, and so without a number."""
    return ProfileVersion(id=key, data=PRESETS[key].as_json())


def offered(club: Club) -> dict[str, ProfileVersion]:
    """The latest version of each of the `choices`."""
    latest = {version.profile_id: version for version in latest_versions(club)}
    return {key: latest.get(key) or built_in(key) for key, _ in choices(club)}


def choices(club: Club) -> list[tuple[str, str]]:
    """The club's own by id, its default first, and then by key each built-in whose name it hasn't taken."""
    own = list(of_club(club))
    taken = {profile.key for profile in own}
    return [(profile.id, profile.name) for profile in own if not profile.retired] + [
        (key, preset.name) for key, preset in PRESETS.items() if name_key(preset.name) not in taken
    ]

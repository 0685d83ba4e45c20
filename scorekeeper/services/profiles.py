"""Adding, changing, renaming and retiring house rules."""

from itertools import count

from django.db import transaction

import rules.profile
from rules.presets import PRESETS
from scorekeeper.events.base import Nothing
from scorekeeper.events.house_rules import (
    DefaultChanged,
    NamedRules,
    NamedVersion,
    Retirement,
    RulesRetired,
    RulesSaved,
)
from scorekeeper.failure import Refused
from scorekeeper.models import Profile, ProfileVersion
from scorekeeper.models.keys import name_key
from scorekeeper.models.profiles import ONE_GAME, for_one_game
from scorekeeper.services.writes import Sender, Write, lock_club


class EditedMeanwhile(Exception):
    """Someone else has saved these rules since the form was drawn."""

    def __init__(self, latest: ProfileVersion) -> None:
        self.latest = latest


def version_for(choice: str, by: Sender) -> ProfileVersion:
    """The latest version of one of `queries.profiles.choices`. A built-in is copied into the club on first use."""
    preset = PRESETS.get(choice)
    own = by.club.profiles.filter(key=name_key(preset.name)) if preset else by.club.profiles.filter(pk=choice)
    if profile := own.first():
        return profile.latest()
    if preset is None:
        raise Refused("Those house rules are not in this club. Choose others.")
    return add(values=preset, reason=f"Copied from the built-in {preset.name}", by=Sender(by.member))


@transaction.atomic
def add(*, values: rules.profile.Profile, reason: str, by: Sender) -> ProfileVersion:
    """A club's first profile is its default."""
    lock_club(by.club)
    write = Write(by, RulesSaved, values.as_json())
    if event := write.already_made():
        return ProfileVersion.objects.get(pk=RulesSaved.read(event).after.version)
    profile = Profile(club=by.club, is_default=not by.club.profiles.exists())
    return _add_version(profile, None, values, reason, write)


@transaction.atomic
def save(
    *, profile: Profile, values: rules.profile.Profile, drawn_from: int, reason: str, by: Sender
) -> ProfileVersion:
    """Adds a version, unless nothing changed. `drawn_from` is the number of the version that the person saw."""
    lock_club(by.club)
    profile.refresh_from_db()
    write = Write(by, RulesSaved, profile.id, values.as_json())
    if event := write.already_made():
        return ProfileVersion.objects.get(pk=RulesSaved.read(event).after.version)
    latest = profile.latest()
    if values == latest.rules:
        return latest
    if latest.number != drawn_from:
        raise EditedMeanwhile(latest)
    return _add_version(profile, latest, values, reason, write)


def must_be_free(name: str, profile: Profile) -> None:
    if profile.club.profiles.filter(key=name_key(name)).exclude(pk=profile.pk).exists():
        raise Refused(f"The club already has house rules called {name}. Choose another name.")


def keep_for_one_game(*, values: rules.profile.Profile, reason: str, by: Sender) -> ProfileVersion:
    """Call it with the club locked. The game's move is the event, since the club's rules don't change."""
    sets = {each.key: each for each in by.club.profiles.all()}
    names = (for_one_game(values.name if at == 1 else f"{at}. {values.name}") for at in count(1))
    name = next(each for each in names if name_key(each) not in sets or sets[name_key(each)].is_unlisted)
    profile = sets.get(name_key(name)) or by.club.profiles.create(name=name, key=name_key(name), retired=True)
    data = values.model_copy(update={"name": profile.name}).as_json()
    return profile.versions.create(number=profile.versions.count() + 1, data=data, who=by.name, reason=reason)


def _add_version(
    profile: Profile, latest: ProfileVersion | None, values: rules.profile.Profile, reason: str, write: Write
) -> ProfileVersion:
    must_be_free(values.name, profile)
    profile.name, profile.key = values.name, name_key(values.name)
    profile.save()
    version = profile.versions.create(
        number=latest.number + 1 if latest else 1, data=values.as_json(), who=write.by.name, reason=reason
    )
    write.record(RulesSaved(before=NamedVersion.of(latest) if latest else Nothing(), after=NamedVersion.of(version)))
    return version


@transaction.atomic
def make_default(*, profile: Profile, by: Sender) -> None:
    lock_club(by.club)
    write = Write(by, DefaultChanged, profile.id)
    old = by.club.profiles.get(is_default=True)
    if old != profile and not write.already_made():
        by.club.profiles.update(is_default=False)
        by.club.profiles.filter(pk=profile.pk).update(is_default=True, retired=False)
        write.record(DefaultChanged(before=NamedRules(name=old.name), after=NamedRules(name=profile.name)))


@transaction.atomic
def retire(*, profile: Profile, retired: bool, by: Sender) -> None:
    """Retired rules leave the picker. Their games and history stay."""
    lock_club(by.club)
    profile.refresh_from_db()
    write = Write(by, RulesRetired, profile.id, retired)
    if profile.retired == retired or write.already_made():
        return
    if profile.is_default:
        raise Refused("New games start with these rules. Make other rules the default first.")
    if profile.name.endswith(ONE_GAME):
        raise Refused("That name is for rules that belong to one game. Give these rules another name first.")
    profile.retired = retired
    profile.save()
    before, after = (Retirement(name=profile.name, retired=each) for each in (not retired, retired))
    write.record(RulesRetired(before=before, after=after))

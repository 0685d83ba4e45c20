"""Sets of house rules in a list, each shown by what sets it apart."""

from dataclasses import dataclass

from rules.glance import Trait, set_apart
from rules.presets import PRESETS
from scorekeeper.models import Club, Profile
from scorekeeper.queries import profiles


@dataclass(frozen=True)
class BuiltIn:
    key: str
    name: str
    traits: list[Trait]


@dataclass(frozen=True)
class Own:
    profile: Profile
    traits: list[Trait]


BUILT_INS = [
    BuiltIn(key, preset.name, traits)
    for (key, preset), traits in zip(PRESETS.items(), set_apart(list(PRESETS.values())), strict=True)
]


def of_club(club: Club) -> list[Own]:
    """The default first. The built-ins are compared too, so that an only set has something to differ from."""
    listed = profiles.of_club(club)
    latest = {each.profile_id: each.rules for each in profiles.latest_versions(club).filter(profile__in=listed)}
    own = [latest[profile.id] for profile in listed]
    others = [preset for preset in PRESETS.values() if preset not in own]
    return [Own(*each) for each in zip(listed, set_apart(own + others), strict=False)]

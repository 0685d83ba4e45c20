"""`scorekeeper opening`: checks an opening."""

import os
from argparse import Namespace

from rules import opening
from rules.presets import PRESETS, read_profile
from rules.profile import Profile
from rules.words import listed, number
from scorekeeper.cli.output import print_json, refuse
from scorekeeper.failure import Failure
from scorekeeper.transfer.jsonfile import read_path


def run(options: Namespace) -> int:
    profile = _profile(options.profile)
    if not 1 <= options.round <= profile.most_rounds:
        raise Failure(f"{profile.name} has no round {options.round}; its rounds are 1 to {profile.most_rounds}")
    melds = [_meld(place, text) for place, text in enumerate(options.melds, 1)]
    checked = opening.check(profile, melds, profile.opening(options.round, options.score))
    if options.json:
        print_json(checked.as_json())
    else:
        print(f"{number(checked.worth)} of {number(checked.needed)}: {'opens' if checked.opens else 'does not open'}.")
    return refuse([finding.message for finding in checked.findings])


def _profile(key_or_file: str) -> Profile:
    if key_or_file in PRESETS:
        return PRESETS[key_or_file]
    if not os.path.exists(key_or_file):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        raise Failure(f"{key_or_file} is neither a file nor a built-in profile ({listed(PRESETS, 'or')})")
    return read_path(key_or_file, read_profile)


def _meld(place: int, text: str) -> opening.Meld:
    try:
        return opening.read_meld(text)
    except ValueError as error:
        raise Failure(f"meld {place}: {error}") from None

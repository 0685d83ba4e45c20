"""The first release's "Add up" rows, a number of cards for each value. A waiting count may still hold them."""

from collections.abc import Mapping

from django.core.exceptions import ValidationError

from rules import cards, limits
from rules.profile import Profile
from rules.scoring import card_points
from rules.tally import Cards
from rules.words import number
from scorekeeper.forms.fields import NumberField, terms


def rows(profile: Profile, sent: Mapping[str, str], box: str) -> dict[str, int]:
    """The rows that were sent beside a box, by rank. Raises ValidationError."""
    counted = {}
    for group in cards.groups(profile.cards):
        text = sent.get(f"{box}-{group.rank}", "")
        try:
            counted[group.rank] = NumberField().clean(text)
        except ValidationError:
            raise ValidationError(f"“{text[:40]}” is not a number of cards. Check these points.") from None
    return {rank: count for rank, count in counted.items() if count}


def with_box(profile: Profile, counted: dict[str, int], text: str, typed: int | None) -> Cards:
    """The rows' points were written into the box, after anything typed there. Raises ValidationError."""
    points = card_points(profile, counted)
    if points > limits.CARD_POINTS:
        raise ValidationError(f"These cards make {number(points)}, and the most is {number(limits.CARD_POINTS)}.")
    if typed is None or typed == points:
        return counted
    if terms(text)[-1] != points:
        raise ValidationError(f"The cards you added up make {number(points)}, not {number(typed)}. Check these points.")
    if typed == 2 * points:
        raise ValidationError(f"{number(points)} is here twice. If those are the same cards, take one out.")
    return typed

"""Typed text to a tally, and back."""

import pytest

from rules.presets import PRESETS
from rules.tally import Adjustment, Tally
from scorekeeper.forms.count import CountForm, as_typed
from tests import made_up

CLASSIC = PRESETS["classic"]


def read(**typed):
    form = CountForm(CLASSIC, data=typed)
    form.is_valid()
    return form


@pytest.mark.parametrize(
    ("text", "points"),
    [("200+160+190+65", 615), ("200 + 15", 215), ("200+", 200), ("1,000+50", 1050), ("300−20", 280), ("050", 50)],
)
def test_card_points_may_be_a_sum(text, points):
    assert read(melded=text).tally.melded == points


@pytest.mark.parametrize(
    "text", ["6l5", "61.5", "1,05", "200,160", "200 160", "2++3", "1e3", "²", "-50", "100000", "+"]
)
def test_what_cannot_be_read_exactly_is_refused(text):
    form = read(melded=text)
    assert (list(form.errors), form.tally) == (["melded"], None)


@pytest.mark.parametrize("text", ["35", "-35", "-20-15"])
def test_cards_left_are_taken_off_whatever_their_sign(text):
    assert read(left=text).tally.left == 35


@pytest.mark.parametrize(
    ("text", "sign", "total"),
    [("620", "minus", -620), ("-620", "minus", -620), ("-620", "plus", -620), ("600+20", "minus", -620)],
)
def test_a_total_is_below_zero_by_its_choice_or_its_sign_and_two_minuses_make_no_plus(text, sign, total):
    assert read(just_total="on", total=text, total_sign=sign).tally == Tally(total=total)


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"just_total": "on"}, "total"),
        ({"just_total": "on", "total": "1000000"}, "total"),
        ({"melded": "50", "red_caught": "100"}, "red_caught"),
        ({"melded": "50", "reason": "Misdeal"}, "adjustment"),
        ({"melded": "50", "adjustment": "5", "reason": "x" * 2001}, "reason"),
    ],
)
def test_a_value_that_is_missing_or_past_its_limit_is_refused_at_its_field(typed, field):
    assert list(read(**typed).errors) == [field]


@pytest.mark.parametrize(
    "tally",
    [
        made_up.WENT_OUT,
        Tally(),
        Tally(total=0),
        Tally(total=-620, went_out=True),
        Tally(books={"dirty": 12}, black_caught=9, melded=900),
        *made_up.LAID_OUT,
        Tally(melds=[]),
        Tally(melds=["K K K"], left=35, red_caught=1),
        Tally(melded=50, adjustment=Adjustment(points=-25, reason="Misdeal")),
        Tally(melded=50, adjustment=Adjustment(points=25)),
    ],
)
def test_a_tally_drawn_for_correction_reads_back_the_same(tally):
    assert read(**as_typed(CLASSIC, tally)).tally == tally

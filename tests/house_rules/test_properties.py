"""What holds for any profile, through the pages as they are drawn."""

from contextlib import contextmanager

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import limits
from rules.presets import PRESETS
from scorekeeper.forms.house_rules import RulesForm
from scorekeeper.forms.rules_draft import Draft, Drafts
from scorekeeper.presenters.topics import TITLES
from scorekeeper.services import profiles
from tests import made_up
from tests.house_rules.editing import SAVE, editor
from tests.rules import strategies
from tests.rules.tables import house
from tests.table.scoring import board

pytestmark = pytest.mark.slow


@contextmanager
def undone():
    """Every example starts from the same club."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def assert_passes_unchanged(phone, owner, values, order=TITLES):
    profile = profiles.add(values=values, reason="", by=owner).profile
    page = editor(phone, profile)
    for topic in order:
        page = page.open(topic)
    page = page.press("Done")
    assert not page.texts(".badge")
    assert "Nothing was changed" in page.press(SAVE).text
    assert [version.rules for version in profile.versions.all()] == [values]


@settings(strategies.seeded, max_examples=12)
@given(values=strategies.profiles(), order=st.permutations(list(TITLES)))
def test_any_profile_passes_through_the_editor_unchanged_in_any_order_of_topics(phone, owner, values, order):
    with undone():
        assert_passes_unchanged(phone, owner, values, order)


@strategies.seeded
@given(values=strategies.profiles())
def test_any_profile_is_read_back_from_its_own_boxes(values):
    assert RulesForm.of(values).read() == values


@pytest.mark.parametrize("key", PRESETS)
def test_each_built_in_profile_passes_through_the_editor_unchanged(phone, owner, key):
    assert_passes_unchanged(phone, owner, PRESETS[key].model_copy(update={"name": "Ours"}), ["going-out"])


def test_the_largest_profile_passes_with_keys_that_are_also_the_editors_words(phone, owner):
    keys = ["points", "from", "count", "going_out", "key", "0", *(f"k{at}" for at in range(2 * limits.KINDS - 6))]
    books, extras = keys[: limits.KINDS], keys[limits.KINDS :]
    values = house(
        name="N" * limits.NAME,
        notes="a\n" * (limits.NOTE // 2 - 1) + "zz",
        books=[{"key": key, "name": key, "of": "other", "points": -limits.BONUS} for key in books],
        extras=[{"key": key, "name": key, "per": "any", "points": limits.BONUS} for key in extras],
        to_go_out=dict.fromkeys(books, limits.COUNT),
        rounds=[{"opening": 0, "to_go_out": {"points": 1}, "going_out": 0}] * limits.ROUNDS,
        opening_by_score=[{"from": at - 5, "opening": at} for at in range(limits.ROUNDS)],
        milestones=[{"name": "All", "count": [*keys, "red_laid"], "at_least": 1, "points": 1}] * limits.KINDS,
    )
    assert_passes_unchanged(phone, owner, values)


def has_no_namesakes(values):
    return RulesForm(RulesForm.of(values).typed, PRESETS["classic"]).read() is not None


@settings(strategies.seeded, max_examples=12)
@given(old=strategies.profiles(), new=strategies.profiles().filter(has_no_namesakes), data=st.data())
def test_no_edit_moves_an_existing_game(phone, owner, old, new, data):
    with undone():
        first = profiles.add(values=old, reason="", by=owner)
        game = made_up.game(owner, house_rules=first.profile_id)
        # Enough on the table for any opening, so that no count is refused.
        enough = {"melded": limits.CARD_POINTS, "went_out": False}
        made_up.play(game, owner, [data.draw(strategies.counted_tallies(old)).model_copy(update=enough), 100])
        before, shown = made_up.loaded(game), board(phone, game).texts(".teams, .rounds")

        page = editor(phone, first.profile)
        draft = Drafts(page.response.wsgi_request).field(Draft.of(first.id, old, RulesForm.of(new)))
        phone.post(page.url, {"draft": draft, "save": ""})

        after = made_up.loaded(game)
        assert first.profile.latest().rules == new
        assert (after.game.version, after.profile, after.result) == (first, old, before.result)
        assert shown
        assert board(phone, game).texts(".teams, .rounds") == shown

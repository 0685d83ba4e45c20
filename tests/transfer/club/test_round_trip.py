import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.models import Club, Game, Import, Side, Tally
from scorekeeper.services import counts, games, moves, profiles, writes
from scorekeeper.transfer.club.file import write_club
from tests import made_up
from tests.rules import strategies
from tests.transfer.club.clubs import add, empty_the_server, exported, from_a_sheet, undo

pytestmark = pytest.mark.slow


def worked_out():
    """All that is stored and not exported, because the rules give it."""
    return (
        set(Game.objects.values_list("id", "status", "half_counted")),
        set(Side.objects.values_list("game", "position", "total", "result")),
        set(Tally.objects.values_list("game", "side__position", "round", "score", "counted", "went_out")),
    )


def there_and_back(club):
    before = write_club(club), worked_out()
    empty_the_server()
    return before, (write_club(add(before[0]).club), worked_out())


def test_a_club_imported_on_an_empty_server_is_the_same_club(full):
    before, after = there_and_back(full.club)
    assert after == before


def test_an_export_holds_no_secret(full):
    secrets = [*full.club.links.values_list("secret", flat=True), full.member.phone, "a-request-key", "uploaded file"]
    text = write_club(full.club).decode()
    assert [secret for secret in secrets if secret in text] == []


def test_an_imported_club_gets_links_of_its_own(full):
    data, old = write_club(full.club), set(full.club.links.values_list("secret", flat=True))
    empty_the_server()
    links = add(data).club.links.all()
    assert sorted(link.role for link in links) == ["owner", "scorer", "viewer"]
    assert not old & {link.secret for link in links}


@pytest.mark.parametrize("state", [Import.State.WRITING, Import.State.UNDONE, Import.State.FAILED])
def test_the_games_of_a_hidden_import_stay_out(owner, state):
    game = from_a_sheet(owner, state)
    assert game.id not in write_club(owner.club).decode()
    assert exported(owner.club)["sheets"] == []


def test_an_export_holds_nothing_of_another_club(full):
    data = exported(made_up.club("Friday").club)
    assert (data["players"], data["games"], len(data["profiles"]), len(data["history"])) == ([], [], 1, 2)


def play_at_random(draw, by):
    names = draw(st.lists(strategies.names.map(lambda name: " ".join(name.split())), min_size=4, max_size=4))
    names = [f"{at}{name}"[:60].strip() for at, name in enumerate(names)]
    own = draw(strategies.profiles())
    versions = [by.club.profiles.get().latest(), profiles.add(values=own, reason="", by=by)]
    for _ in range(draw(st.integers(1, 3))):
        teams = draw(st.sampled_from([(names[:2], names[2:]), ([names[3]], [names[0]], [names[1]])]))
        game = made_up.game(
            by, teams, draw(st.sampled_from(versions)).profile_id, draw(st.sampled_from([None, "today"]))
        )
        for step in draw(st.lists(st.sampled_from("ccccccmued"), min_size=3, max_size=12)):
            loaded = made_up.loaded(game)
            now = {"game": game, "by": by}
            try:
                if step == "c":
                    number = loaded.result.open_round or 1
                    side = next((at for at, tally in enumerate(loaded.scorecard.entries(number)) if not tally), 0)
                    made_up.count(game, by, number, side, draw(strategies.tallies(loaded.profile)))
                elif step == "m":
                    moves.move(version=draw(st.sampled_from(versions)), revision=999, may_drop=True, **now)
                elif step == "u":
                    undo(game.events.order_by("-id")[draw(st.integers(0, loaded.game.revision - 1))], by)
                elif step == "e":
                    games.end(how=draw(st.sampled_from(["finished", "abandoned", ""])), revision=999, **now)
                else:
                    games.delete(deleted=not loaded.game.deleted, **now)
            except (writes.Refused, counts.Questioned):
                pass


@pytest.mark.django_db
@settings(strategies.seeded, max_examples=20)
@given(st.data())
def test_any_club_comes_back_unchanged_and_a_second_import_adds_nothing(data):
    with transaction.atomic():
        by = made_up.club()
        play_at_random(data.draw, by)
        before, after = there_and_back(by.club)
        assert after == before
        assert write_club(add(before[0], into=Club.objects.get()).club) == before[0]
        transaction.set_rollback(True)

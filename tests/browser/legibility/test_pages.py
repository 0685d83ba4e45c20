"""Every URL that answers with a page, in a crowded club."""

import pytest
from django.urls import reverse

from scorekeeper.services import first_club, games, profiles
from tests import made_up
from tests.browser.legibility import crowded
from tests.browser.legibility.inspector import Inspector
from tests.routes import PARAMETERS, address

FOR_STRANGERS = {"home", "join", "first-club"}
# test_night.py shows these.
WITH_A_NIGHT_UNDER_WAY = {"night-seats", "night-draw"}
ROUTES = sorted(PARAMETERS.keys() - FOR_STRANGERS - WITH_A_NIGHT_UNDER_WAY)
PARTS = 3


def addresses(owner):
    for table in crowded.TABLES:
        crowded.game(owner, table, rounds=4)
    games.delete(game=crowded.game(owner, "in fours", rounds=0), deleted=True, by=owner)
    game = crowded.game(owner)
    profile = game.version.profile
    values = game.version.rules.model_copy(update={"name": "The Thursday Afternoon's rules"})
    newer = profiles.save(profile=profile, values=values, drawn_from=1, reason="Agreed at the party.", by=owner)
    one, other = owner.club.players.all()[:2]
    game.refresh_from_db()
    return {name: address(name, game) for name in ROUTES} | {
        "undo": f"{address('undo', game)}?asked_at={game.revision}",
        "move-game": address("move-game", game, version_id=newer.id),
        "merge-players": f"{address('merge-players', game)}?player={one.id}&into={other.id}",
        "opening": address("opening", game, round_number=3) + "?taps=K+K+K+K+K+2+joker+5",
    }


@pytest.mark.parametrize("part", range(PARTS))
def test_every_page_is_legible(inspector, owner, part):
    paths, client = addresses(owner), made_up.phone(owner.club, "owner")
    for name in ROUTES[part::PARTS]:
        reply = client.get(paths[name])
        assert reply.status_code in (200, 405), f"{name} needs an address that shows it"
        if reply.status_code == 200 and reply["Content-Type"].startswith("text/html"):
            inspector.page.goto(paths[name])
            inspector.look(name)
    assert not inspector.faults, inspector.report()


def test_the_pages_that_a_stranger_sees_are_legible(new_phone, settings):
    inspector = Inspector(new_phone())
    assert inspector.page.goto(reverse("first-club", args=[first_club.link().secret])).ok
    inspector.look("first-club")
    settings.OPEN_SIGNUP = True
    owner = made_up.club(crowded.CLUB)
    game = crowded.game(owner, rounds=0)
    for name in ("home", "join"):
        assert inspector.page.goto(address(name, game)).ok
        inspector.look(name)
    assert not inspector.faults, inspector.report()


def test_a_club_with_no_games_is_legible(inspector, club):
    for name in ("club", "standings", "new-game"):
        assert inspector.page.goto(reverse(name, args=[club.id])).ok
        inspector.look(f"{name}, empty")
    assert not inspector.faults, inspector.report()


def test_tables_with_short_names_are_legible(inspector, owner):
    """Short names sit side by side, where long ones are stacked."""
    game = made_up.play(made_up.game(owner), owner, [made_up.WENT_OUT, made_up.CAUGHT], [900, -12_345])
    three = made_up.play(made_up.game(owner, ["Ada", "Ben", "Cleo"], "eleven"), owner, crowded.SCORES[:3])
    eight = made_up.play(
        made_up.game(owner, ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hal"]), owner, crowded.SCORES
    )
    for size, each in {"four": game, "three": three, "eight": eight}.items():
        for name in ("game", "count"):
            assert inspector.page.goto(address(name, each)).ok
            inspector.look(f"{name}, {size} short names")
    assert not inspector.faults, inspector.report()


def test_the_scoreboard_is_legible_for_each_shape_of_table(inspector, owner):
    for table, rounds, house_rules in [
        ("alone", 4, "classic"),
        ("in pairs", 1, "eleven"),
        ("in fours", 2, "eleven"),
        ("in fours", 4, "classic"),
    ]:
        assert inspector.page.goto(crowded.game(owner, table, rounds, house_rules).get_absolute_url()).ok
        inspector.look(f"scoreboard, {table}, after round {rounds}")
    assert not inspector.faults, inspector.report()

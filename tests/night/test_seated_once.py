"""Whichever way a seat is changed, nobody is at two of a night's tables."""

import pytest

from rules.game import Side
from scorekeeper.failure import Refused
from scorekeeper.models import Game
from scorekeeper.services import games, players, tables
from scorekeeper.services.nights import attendance, draws, wishes
from tests import made_up
from tests.night import nights
from tests.substitutes.seats import sit_in


@pytest.fixture
def night(owner):
    return nights.night(owner)


@pytest.fixture
def drawn(night, owner):
    return nights.draw(night, owner)


def names(game):
    return [name for side in made_up.loaded(game).scorecard.sides for name in side.players]


def details(game, *sides):
    return games.Details(tuple(Side(tuple(side)) for side in sides), game.date)


def test_game_options_cannot_seat_someone_from_another_table(owner, drawn):
    own, other = map(names, drawn)
    with pytest.raises(Refused, match=f"{other[0]} is at table 2"):
        games.change_details(
            game=drawn[0], details=details(drawn[0], own[:2], [own[2], other[0]]), revision=9, by=owner
        )
    assert names(drawn[0]) == own


def test_game_options_cannot_seat_someone_who_is_standing_in_elsewhere(owner, drawn):
    own, other = map(names, drawn)
    sit_in(drawn[1], owner, "Zed", other[0], 2)
    with pytest.raises(Refused, match="Zed is at table 2"):
        games.change_details(game=drawn[0], details=details(drawn[0], own[:2], [own[2], "Zed"]), revision=9, by=owner)


def test_a_substitute_may_come_from_another_table_only_once_it_has_finished(owner, drawn):
    own, other = map(names, drawn)
    with pytest.raises(Refused, match="is at table 2"):
        sit_in(drawn[0], owner, other[0], own[0], 3)
    nights.finish(drawn[1], owner, 200, 100)
    sit_in(drawn[0], owner, other[0], own[0], 3)
    assert made_up.loaded(drawn[0]).players_in(3)[0][0].name == other[0]


@pytest.mark.parametrize("sizes", [2, 1], ids=["in pairs", "each alone"])
def test_a_table_that_starts_its_game_by_hand_stays_in_the_night(owner, night, drawn, sizes):
    own = names(drawn[1])
    sides = [own[at : at + sizes] for at in range(0, 4, sizes)]
    game = tables.sit_down(details=details(drawn[1], *sides), house_rules="classic", by=owner)
    assert [each.game for each in nights.loaded(night).tables(1)] == [drawn[0], game]


def test_starting_by_hand_never_takes_a_later_game_that_is_only_drawn(owner):
    first, *_ = nights.draw(nights.night(owner, 4, games=3), owner, every=True)
    own = names(first)
    assert tables.sit_down(details=details(first, own[:2], own[2:]), house_rules="classic", by=owner) == first


def test_starting_by_hand_finds_a_game_that_another_table_has_begun(owner, night):
    nights.draw(night, owner, every=True)
    begun, waiting = (each.game for each in nights.loaded(night).tables(2))
    made_up.count(begun, owner, 1, 0, 500)
    own = names(waiting)
    assert tables.sit_down(details=details(waiting, own[:2], own[2:]), house_rules="classic", by=owner) == waiting


def test_two_names_that_were_drawn_together_by_mistake_can_be_merged(owner, club):
    night = nights.night(owner, ["Ada", "Ben", "Cleo", "Bob", "Robert"])
    nights.draw(night, owner)
    bob, robert = (club.players.get(name=name) for name in ("Bob", "Robert"))
    attendance.tick(night=night, player=bob, here=False)
    draws.draw_again(night=night, number=1, seen=nights.loaded(night).stamp(1), by=owner)
    players.merge(duplicate=bob, into=robert, by=owner)
    assert sorted(names(club.games.get())) == ["Ada", "Ben", "Cleo", "Robert"]


def test_a_restored_game_returns_to_its_table_unless_that_was_drawn_again(owner, night, drawn):
    for deleted in (True, False):
        games.delete(game=drawn[0], deleted=deleted, by=owner)
    assert Game.objects.get(pk=drawn[0].pk).night == night
    games.delete(game=drawn[0], deleted=True, by=owner)
    draws.draw_again(night=night, number=1, seen=nights.loaded(night).stamp(1), by=owner)
    games.delete(game=drawn[0], deleted=False, by=owner)
    assert (Game.objects.get(pk=drawn[0].pk).night, len(nights.loaded(night).tables(1))) == (None, 2)


def test_two_who_played_at_once_cannot_be_merged(owner, club, drawn):
    one, other = (club.players.get(name=names(game)[0]) for game in drawn)
    with pytest.raises(Refused, match="sat at two tables in game 1"):
        players.merge(duplicate=one, into=other, by=owner)


def test_a_merge_keeps_one_tick_and_the_wishes(owner, club, night):
    attendance.add(night=night, names=["Addie"], by=owner)
    ada, addie, ben, dev = (club.players.get(name=name) for name in ("Ada", "Addie", "Ben", "Dev"))
    attendance.tick(night=night, player=ada, here=False)
    for kind, player, other in [
        ("apart", ada, addie),
        ("together", ada, ben),
        ("apart", ben, addie),
        ("apart", addie, dev),
        ("stays", addie, None),
    ]:
        wishes.add(kind=kind, player=player, other=other, by=owner)
    players.merge(duplicate=addie, into=ada, by=owner)
    assert [player.name for player in nights.loaded(night).here] == nights.names(8)
    kept = {(wish.kind, wish.player, wish.other) for wish in club.wishes.all()}
    assert kept == {("together", ada, ben), ("apart", ada, dev), ("stays", ada, None)}

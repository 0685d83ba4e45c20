import pytest
from django.urls import reverse

from rules.game import Side
from scorekeeper.failure import Refused
from scorekeeper.services import history, players, substitutes
from tests.pages import visit
from tests.standings import league
from tests.substitutes.seats import counts_for, seen, sit_in, title
from tests.table.test_undo import latest, undo


def first_team(game):
    return title(game).partition(" against ")[0]


def test_the_history_tells_each_change(phone, owner, game):
    sit_in(game, owner, "Eve", "Ben", 3)
    substitutes.choose(game=game, seen=seen(game, "Ben"), counts_for="Eve", by=owner)
    substitutes.choose(game=game, seen=seen(game, "Ben"), counts_for="", by=owner)
    substitutes.take_back(game=game, seen=seen(game, "Ben"), from_round=3, by=owner)
    told = visit(phone, reverse("game-history", args=[game.id])).text
    assert "gave Ben's seat to Eve from round 3" in told
    assert "chose that the game counts for Eve" in told
    assert "let the game count for whoever plays more rounds in Ben's seat" in told
    assert "gave Eve's seat back to Ben from round 3" in told


def test_an_undo_gives_the_seat_back_once_and_can_itself_be_undone(owner, game):
    event = sit_in(game, owner, "Eve", "Ben", 4, counts_for="Eve")
    undone = undo(game, owner, event)
    assert (first_team(game), counts_for(game)) == ("Ada & Ben", "Ada Ben Cleo Dev")
    with pytest.raises(Refused, match="already been undone"):
        undo(game, owner, event)
    undo(game, owner, undone)
    assert (first_team(game), counts_for(game)) == ("Ada & Ben / Eve", "Ada Eve Cleo Dev")


def test_undoing_one_substitute_leaves_a_later_one(owner, game):
    event = sit_in(game, owner, "Eve", "Ben", 2)
    sit_in(game, owner, "Finn", "Ben", 4)
    undo(game, owner, event)
    assert first_team(game) == "Ada & Ben / Finn"


@pytest.mark.parametrize("later", [("Finn", "Ben", 2), ("Ben", "Ben", 4), ("Eve", "Ben", 2, "Eve")])
def test_an_undo_that_would_lose_a_later_change_asks_first(owner, game, later):
    event = sit_in(game, owner, "Eve", "Ben", 2)
    changed = sit_in(game, owner, *later)
    with pytest.raises(history.ChangedSince):
        undo(game, owner, event)
    assert history.changes_since(game, event) == [changed]
    undo(game, owner, event, sure=True)
    assert first_team(game) == "Ada & Ben"


def test_an_undo_follows_renames_and_corrections(owner, club, game):
    sit_in(game, owner, "Eev", "Ben", 2)
    substitutes.take_back(game=game, seen=seen(game, "Ben"), from_round=2, by=owner)
    removed = latest(game)
    players.save(player=club.players.get(name="Eev"), name="Eve", guest=False, retired=False, by=owner)
    league.change(game, owner, sides=(Side(("Ada", "Benny")), Side(("Cleo", "Dev"))))
    back = undo(game, owner, removed)
    assert (first_team(game), club.players.filter(name="Eev").exists()) == ("Ada & Benny / Eve", False)
    league.change(game, owner, sides=(Side(("Bert", "Ada")), Side(("Cleo", "Dev"))))
    undo(game, owner, back)
    assert first_team(game) == "Bert & Ada"


def test_an_undo_cannot_give_anyone_two_seats(owner, game):
    removed = undo(game, owner, sit_in(game, owner, "Eve", "Ben", 2))
    sit_in(game, owner, "Eve", "Dev", 2)
    with pytest.raises(Refused, match="Eve two seats"):
        undo(game, owner, removed)

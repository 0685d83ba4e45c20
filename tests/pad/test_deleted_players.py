"""Whatever was waiting with a deleted player's name brings that player back, and nobody else."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier

import pytest
from django.db import connection, transaction
from django.urls import reverse

from rules.game import Side
from scorekeeper.failure import Refused
from scorekeeper.services import history, players, substitutes
from scorekeeper.transfer.club.file import write_club
from tests import made_up
from tests.night import nights
from tests.pad.phones import answer, question
from tests.pad.test_people import merge, rename, scores
from tests.pages import visit
from tests.standings import league
from tests.table.scoring import alerts, new_game_page
from tests.transfer.club.clubs import add
from tests.transfer.games import files


def delete(by, name):
    players.delete(player=by.club.players.get(name=name), by=by)


def seat(game, by, *teams):
    league.change(game, by, sides=tuple(Side(tuple(team.split())) for team in teams))


@pytest.fixture
def eve(pad, owner, club):
    """Her id. She is a guest, whom the pad knows."""
    players.save(player=None, name="Eve", guest=True, retired=False, by=owner)
    pad.refresh()
    return club.players.get(name="Eve").id


@pytest.fixture(params=["Eve", "Eve (2)"])
def lose_eve(request, owner, club, eve):
    """Deletes her, perhaps lets a newcomer take her name, and gives the name that she should come back under."""

    def lose():
        delete(owner, "Eve")
        if request.param != "Eve":
            players.find_or_add(club, "Eve")
        return request.param

    return lose


def is_back(club, eve, name):
    return club.players.filter(pk=eve, name=name, guest=True).exists()


@pytest.mark.parametrize("known_by", ["id", "name", "both"])
def test_a_pads_games_bring_her_back_once(pad, phone, club, eve, lose_eve, known_by):
    if known_by == "name":
        pad.club["players"] = []
    if known_by == "id":
        pad.club["named_at"] = None
    waiting = [pad.start((other, "Eve")).play((900, 400)) for other in ("Ada", "Ben")]
    name = lose_eve()
    assert [away.send()["held"] for away in waiting] == [[], []]
    assert [scores(game)[name] for game in club.games.all()] == [400, 400]
    assert is_back(club, eve, name)
    assert league.history(phone, club).count("brought back the deleted player Eve") == 1


def test_a_pad_that_has_heard_of_the_deletion_names_someone_new(pad, owner, club, eve):
    delete(owner, "Eve")
    pad.refresh()
    pad.start(("Ada", "Eve")).play((900, 400)).send()
    assert not club.players.get(name="Eve").guest


def test_a_game_that_is_held_as_a_double_finds_her_when_it_is_answered(pad, phone, owner, club, eve):
    seat(game := made_up.game(owner, ("Ada", "Eve")), owner, "Ada", "Eve")
    away = pad.start(("Ada", "Eve"), date=str(club.today())).play((900, 400))
    assert away.send()["held"]
    seat(game, owner, "Ada", "Ben")
    delete(owner, "Eve")
    another = next(each for each in visit(phone, game.get_absolute_url()).buttons if "another" in each.lower())
    answer(phone, game, another)
    assert (scores(club.games.get(pk=away.id)), is_back(club, eve, "Eve")) == ({"Ada": 900, "Eve": 400}, True)


def test_her_count_is_never_given_to_whoever_has_her_name_now(pad, phone, owner, eve):
    away = pad.carry_on(game := made_up.game(owner, ("Ada", "Eve")))
    away.count(1, 1, 400)
    seat(game, owner, "Ada", "Ben")
    delete(owner, "Eve")
    rename(owner, "Ada", "Eve")
    away.send()
    assert "400" in question(phone, game)
    answer(phone, game, "Give it to Ben")
    assert scores(game) == {"Eve": 0, "Ben": 400}


def test_rounds_from_a_nights_table_that_was_reseated_can_be_her_own_game(pad, phone, owner, club, eve, lose_eve):
    (game,) = nights.draw(night := nights.night(owner, ["Ada", "Eve"]), owner)
    hers = list(scores(game)).index("Eve")
    away = pad.carry_on(game).play((900, 400))
    seat(game, owner, "Ben", "Cleo")
    phone.post(reverse("night-tick", args=[night.id]), {"left": eve})
    name = lose_eve()
    away.send()
    own = next(each for each in visit(phone, game.get_absolute_url()).buttons if "own" in each.lower())
    answer(phone, game, own)
    assert (scores(club.games.get(night=None))[name], is_back(club, eve, name)) == ((900, 400)[hers], True)


@pytest.mark.parametrize("as_a", ["starter", "substitute"])
def test_a_game_file_brings_her_back(pad, owner, club, eve, lose_eve, as_a):
    late = {"substitutes": [{"from_round": 2, "player": "Eve", "for": "Ben"}]}
    second = {"players": ["Eve"]} if as_a == "starter" else {"players": ["Ben"]} | late
    file = files.saved(files.on_the_pad(sides=[{"players": ["Ada"]}, second], named_at=pad.club["named_at"]))
    name = lose_eve()
    files.load(owner, file)
    files.load(owner, file)
    assert (files.totals(club), is_back(club, eve, name)) == ([files.TOTALS], True)
    assert club.players.get(pk=eve).seats.count() == 1


def test_a_new_game_form_from_before_brings_her_back_and_asks_if_her_name_is_taken(phone, club, eve, lose_eve):
    form = new_game_page(phone, club, ("Ada", "Eve"))
    name = lose_eve()
    shown = form.press("Start game")
    if name != "Eve":
        assert "Eve is now called Eve (2), and someone else is Eve" in alerts(shown)
        shown.fill({"seat-2-1": name}).press("Start game")
    assert (list(scores(club.games.get())), is_back(club, eve, name)) == (["Ada", name], True)


def test_a_games_options_from_before_bring_her_back(phone, owner, club, eve, game):
    form = visit(phone, reverse("game-options", args=[game.id])).fill({"seat-2-2": "Eve"})
    delete(owner, "Eve")
    form.press(next(each for each in form.buttons if each.startswith("Save")))
    assert ("Cleo & Eve" in scores(game), is_back(club, eve, "Eve")) == (True, True)


def test_an_undo_that_seats_her_brings_her_back(owner, club, eve, lose_eve):
    game = made_up.play(made_up.game(owner, ("Ada", "Eve")), owner, (900, 400))
    seat(game, owner, "Ada", "Ben")
    name = lose_eve()
    history.undo(game=game, event=game.events.latest("id"), by=owner)
    assert (scores(game), is_back(club, eve, name)) == ({"Ada": 900, name: 400}, True)


def test_an_undo_that_makes_her_a_substitute_again_brings_her_back(owner, club, eve, game, lose_eve):
    seen = substitutes.Seen(club.players.get(name="Ben").id, 99)
    substitutes.sit_in(game=game, seen=seen, newcomer=substitutes.Newcomer("Eve", 2), by=owner)
    substitutes.take_back(game=game, seen=seen, from_round=2, by=owner)
    name = lose_eve()
    history.undo(game=game, event=game.events.latest("id"), by=owner)
    assert (is_back(club, eve, name), club.players.get(pk=eve).turns.count()) == (True, 1)


def test_an_undo_that_does_not_seat_her_leaves_her_deleted(owner, club, eve):
    league.change(game := made_up.game(owner, ("Ada", "Eve")), owner, note="By the window")
    noted = game.events.latest("id")
    seat(game, owner, "Ada", "Ben")
    delete(owner, "Eve")
    history.undo(game=game, event=noted, by=owner)
    assert not club.players.filter(pk=eve).exists()


def test_a_tick_from_an_old_page_brings_her_back_and_an_untick_does_not(phone, owner, club, eve, lose_eve):
    night, name = nights.night(owner, ["Ada"]), lose_eve()
    phone.post(reverse("night-tick", args=[night.id]), {"left": eve})
    assert not is_back(club, eve, name)
    phone.post(reverse("night-tick", args=[night.id]), {"came": eve})
    assert (is_back(club, eve, name), {each.player.name for each in night.attendance.all()}) == (True, {"Ada", name})


def test_an_older_export_that_puts_her_back_is_not_followed_by_a_second_eve(pad, owner, club, eve):
    away, file = pad.start(("Ada", "Eve")).play((900, 400)), write_club(club)
    delete(owner, "Eve")
    add(file, into=club)
    away.send()
    assert (scores(club.games.get()), club.players.count()) == ({"Ada": 900, "Eve": 400}, 5)


@pytest.mark.parametrize("seed", range(12))
def test_her_game_finds_her_through_any_renames_merges_deletions_and_returns(pad, owner, club, eve, seed):
    chance, names = random.Random(seed), ["Eve", "Evie", "Eva"]
    pad.club["players"] = pad.club["players"] if seed % 2 else []
    away, drawn, she = pad.start(("Ada", "Eve")).play((900, 400)), club.events.latest("id").at, eve
    for _ in range(10):
        have = list(club.players.filter(name__startswith="Ev").order_by("key"))
        one, other = chance.choices(have or [None], k=2)
        step = chance.choice(["add", "rename", "delete", "delete", "merge", "return"]) if have else "add"
        with suppress(Refused), transaction.atomic():
            if step in ("add", "rename"):
                rename(owner, one.name if step == "rename" else None, chance.choice(names))
            elif step == "delete":
                delete(owner, one.name)
            elif step == "merge":
                merge(owner, one.name, other.name)
                she = other.id if one.id == she else she
            else:
                players.bring_back_named(names=["Eve"], named_at=drawn, by=owner)
    assert away.send()["held"] == []
    assert [(side.total, side.seats.get().player_id) for side in club.games.get().sides.all()][1] == (400, she)


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_deletion_and_a_start_at_the_same_moment_always_leave_her_seated(pad, owner, club):
    together = Barrier(2)

    def at_once(job):
        try:
            together.wait()
            with suppress(Refused):
                job()
        finally:
            connection.close()

    for turn in range(8):
        player = players.find_or_add(club, f"Eve{turn}")
        pad.refresh()
        hers, away = player.id, pad.start(("Ada", player.name)).play((900, 400))
        with ThreadPoolExecutor(2) as phones:
            list(phones.map(at_once, [away.send, lambda player=player: players.delete(player=player, by=owner)]))
        assert club.players.get(pk=hers).seats.get().side.total == 400

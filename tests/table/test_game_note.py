"""A game's short note."""

import pytest
from django.urls import reverse

from rules import limits
from tests import made_up
from tests.pages import visit
from tests.table.scoring import alerts, board, new_game_page


def write(phone, game, note, **others):
    return visit(phone, reverse("game-options", args=[game.id])).fill({"Note": note} | others).press("Save details")


def history(phone, game):
    return visit(phone, reverse("game-history", args=[game.id]))


def note_of(game):
    return made_up.loaded(game).game.note


def test_a_note_is_told_in_the_history_as_text_and_can_be_undone(phone, game):
    for note in ("Ada's <b>80th</b>", "Ada's 81st", ""):
        write(phone, game, note)
    page = history(phone, game)
    assert all(words in page.text for words in ("added a note", "changed the note", "removed the note", "<b>80th</b>"))
    page.press("Undo")
    assert note_of(game) == "Ada's 81st"


def test_a_note_can_be_written_at_the_start_and_is_not_carried_to_the_next_game(owner, club, phone):
    new_game_page(phone, club).fill({"Note": "At the lake"}).press("Start game")
    game = made_up.play(club.games.get(), owner, *[(200, 100)] * 4)
    board(phone, game).press("Play again")
    assert list(club.games.order_by("order").values_list("note", flat=True)) == ["At the lake", ""]


def test_the_limit_is_stated_and_a_longer_note_comes_back_whole(phone, game):
    page = write(phone, game, long := "é" * (limits.GAME_NOTE + 1))
    assert f"Up to {limits.GAME_NOTE} characters" in page.text
    assert (f"it has {len(long)}" in alerts(page), page.value("Note"), note_of(game)) == (True, long, "")
    write(phone, game, long[1:])
    assert note_of(game) == long[1:]


def test_undoing_an_earlier_change_leaves_a_later_note_alone(phone, game):
    write(phone, game, "", date="2021-03-04")
    page = history(phone, game)
    write(phone, game, "At the lake")
    page.press("Undo")
    assert (made_up.loaded(game).game.date, note_of(game)) == (game.date, "At the lake")


@pytest.mark.parametrize(("note", "added"), [("", set()), ("At the lake", {"note"})])
def test_an_event_holds_the_first_releases_keys_unless_there_is_a_note(phone, game, note, added):
    write(phone, game, note, date="2021-03-04")
    started, changed = game.events.order_by("revision")
    keys = {"sides", "date", "first_dealer", "season"}
    assert (set(started.after), set(changed.before), set(changed.after)) == (keys | {"rules"}, keys, keys | added)

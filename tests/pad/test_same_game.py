"""A game that the club seems to have already is asked about, and not counted twice."""

from datetime import date

import pytest

from scorekeeper.services import games
from tests import made_up
from tests.pad.phones import NINES, TOTALS, WHOLE_GAME, answer, history, question, refusal
from tests.table.scoring import board, totals
from tests.transfer.imports.sheets import bring_in

DAY = date(2024, 12, 26)
SAME, ANOTHER = "Yes: count it once", "No: it is another game"


@pytest.fixture
def twin(owner, regulars):
    return made_up.play(made_up.game(owner, day=DAY), owner, (900, 400))


@pytest.fixture
def away(pad, twin):
    """With its teams the other way round."""
    return pad.start(("Dev Cleo", "Ada Ben")).play((400, 900), (20, 200))


@pytest.fixture
def from_a_sheet(club, regulars):
    rounds = [("Ada & Ben", 1, NINES[1]), ("Cleo & Dev", 1, 400), ("Ada & Ben", 2, 200), ("Cleo & Dev", 2, 20)]
    rows = "".join(f"{DAY},1,{number},{team},{score}\n" for team, number, score in rounds)
    bring_in(made_up.phone(club, "owner"), club, f"Date,Game,Round,Team,Score\n{rows}")
    return club.games.get()


def test_the_scoreboard_asks_and_shows_the_sent_totals(away, phone, club, twin):
    sent = [each["key"] for each in away.waiting]
    assert away.send() == {"outcome": "taken", "held": sent, "at": twin.id, "game": None}
    assert "Ada sent a game of these teams on this day. Is it this one?" in question(phone, twin)
    assert f"up to round 2 Ada & Ben {900 + 200:,} Cleo & Dev {400 + 20}" in question(phone, twin)
    assert (club.games.count(), totals(phone, twin)) == (1, [900, 400])


def test_the_same_game_is_counted_once_and_gains_its_new_rounds(away, phone, club, twin):
    away.send()
    answer(phone, twin, SAME)
    assert (club.games.count(), totals(phone, twin), question(phone, twin)) == (1, [900 + 200, 400 + 20], "")
    assert "Cleo said that the game sent by Ada is this one" in history(phone, twin)
    assert "Ada scored round 2 for Ada & Ben: 200" in history(phone, twin)


def test_the_phone_learns_the_answer_and_its_later_counts_follow(away, phone, twin):
    away.send()
    answer(phone, twin, SAME)
    away.count(3, 1, 300)
    reply = away.send()
    assert (reply["held"], reply["game"]["id"]) == ([], twin.id)
    assert totals(phone, twin) == [900 + 200 + 300, 400 + 20]


def test_another_game_is_added_beside_it_once_however_often_that_is_pressed(away, phone, club, twin):
    away.send()
    page = board(phone, twin)
    assert [refusal(page.press(ANOTHER)) for _ in range(2)] == ["", ""]
    assert (club.games.count(), totals(phone, twin), question(phone, twin)) == (2, [900, 400], "")
    assert totals(phone, club.games.get(pk=away.id)) == [400 + 20, 900 + 200]
    assert away.send()["held"] == []


def test_an_answer_that_is_neither_adds_no_game(away, phone, club, twin):
    away.send()
    page = board(phone, twin)
    page.soup.select_one("[value=another]")["value"] = "perhaps"
    assert refusal(page.press(ANOTHER)) == "Choose one of the answers."
    assert club.games.count() == 1


def test_it_is_asked_once_however_often_it_is_sent(away, twin):
    assert away.send() == away.send()
    assert twin.events.filter(kind="held").count() == 1


def test_it_becomes_its_own_game_if_the_clubs_is_deleted(away, phone, owner, club, twin):
    away.send()
    games.delete(game=twin, deleted=True, by=owner)
    assert away.send()["held"] == []
    assert totals(phone, club.games.get(deleted=False)) == [400 + 20, 900 + 200]
    assert not club.games.filter(has_question=True).exists()


@pytest.mark.parametrize("unlike", [{"date": "2024-12-27"}, {"teams": ("Ada Cleo", "Ben Dev")}])
def test_another_day_or_other_partners_make_another_game(pad, club, twin, unlike):
    assert pad.start(**unlike).play((900, 400)).send()["held"] == []
    assert club.games.count() == 2


GUEST = ("Ada Eve", "Cleo Dev")


@pytest.mark.parametrize(
    ("unlike", "says"),
    [
        ({"teams": ("Ada Evie", "Cleo Dev")}, "That phone has a player called Evie in it."),
        ({"teams": GUEST, "date": "2024-12-27"}, "That phone dates it 27 Dec 2024."),
    ],
)
def test_a_guests_spelling_or_midnight_does_not_count_a_game_twice(pad, phone, club, unlike, says):
    pad.start(GUEST).play(*WHOLE_GAME).send()
    game, away = club.games.get(), pad.start(**unlike).play(*WHOLE_GAME[:3], (405, 40))
    away.send()
    assert says in question(phone, game)
    assert f"Ada & Eve {TOTALS[0] + 5:,} Cleo & Dev {TOTALS[1]}" in question(phone, game)
    answer(phone, game, SAME)
    answer(phone, game, "Use the sent count")
    assert (away.send()["held"], club.games.count(), totals(phone, game)) == ([], 1, [TOTALS[0] + 5, TOTALS[1]])
    assert not club.players.filter(name="Evie").exists()


@pytest.mark.parametrize(("said", "is_told"), [(SAME, True), (ANOTHER, False)])
def test_a_second_spelling_that_has_games_of_its_own_is_pointed_out(pad, phone, club, said, is_told):
    pad.start(GUEST).play(*WHOLE_GAME).send()
    game = club.games.get()
    pad.start(("Evie", "Finn")).play((5, 10)).send()
    pad.start(("Ada Evie", "Cleo Dev")).play(*WHOLE_GAME).send()
    assert ("The other phone had Evie in this game" in answer(phone, game, said).text) == is_told


def test_a_game_with_a_guest_of_another_name_may_be_another_game(pad, phone, club):
    pad.start(GUEST).play(*WHOLE_GAME).send()
    pad.start(("Ada Evie", "Cleo Dev")).play(*WHOLE_GAME).send()
    answer(phone, club.games.get(), ANOTHER)
    assert [totals(phone, game) for game in club.games.all()] == [TOTALS, TOTALS]


@pytest.mark.parametrize(
    ("unlike", "rounds"),
    [
        ({"teams": ("Ada Evie", "Cleo Dev")}, (WHOLE_GAME[0], (200, 25), (305, 35), (405, 45))),
        ({"teams": ("Ada Evie", "Cleo Ben")}, WHOLE_GAME),
        ({"teams": GUEST, "date": "2024-12-28"}, WHOLE_GAME),
    ],
)
def test_a_game_that_is_less_alike_is_not_asked_about(pad, club, unlike, rounds):
    pad.start(GUEST).play(*WHOLE_GAME).send()
    assert (pad.start(**unlike).play(*rounds).send()["held"], club.games.count()) == ([], 2)


def test_a_game_that_the_phone_knew_of_is_not_asked_about(pad, club, twin):
    assert pad.start(others=[twin.id]).play((900, 400)).send()["held"] == []
    assert club.games.count() == 2


@pytest.mark.parametrize(("scores", "asked"), [((900, 400), True), ((900, 410), False)])
def test_a_finished_game_is_asked_about_only_if_its_scores_are_alike(pad, phone, owner, twin, scores, asked):
    games.end(game=twin, how="finished", revision=twin.revision, by=owner)
    pad.start().play(scores).send()
    assert bool(question(phone, twin)) == asked


@pytest.mark.parametrize(("button", "stands"), [("Keep the saved count", 20), ("Use the sent count", 25)])
def test_a_score_from_a_sheet_is_not_replaced_unasked(pad, phone, from_a_sheet, button, stands):
    pad.start().play((NINES[1], 400), (200, 25)).send()
    answer(phone, from_a_sheet, SAME)
    assert totals(phone, from_a_sheet) == [NINES[1] + 200, 400 + 20]
    answer(phone, from_a_sheet, button)
    assert (totals(phone, from_a_sheet), question(phone, from_a_sheet)) == ([NINES[1] + 200, 400 + stands], "")


def test_a_count_that_comes_to_the_sheets_score_is_no_conflict(pad, phone, from_a_sheet):
    pad.start().play((NINES, 400), (200, 20)).send()
    answer(phone, from_a_sheet, SAME)
    assert (totals(phone, from_a_sheet), question(phone, from_a_sheet)) == ([NINES[1] + 200, 400 + 20], "")


def test_a_sheets_game_of_totals_only_keeps_its_totals_and_asks_no_more(pad, phone, club):
    bring_in(made_up.phone(club, "owner"), club, f"Date,Ada,Ben\n{DAY},{900 + 200},{400 + 20}\n")
    game, away = club.games.get(totals_only=True), pad.start(("Ada", "Ben")).play((900, 400), (200, 20))
    away.send()
    answer(phone, game, SAME)
    assert (away.send()["held"], totals(phone, game), question(phone, game)) == ([], [900 + 200, 400 + 20], "")

"""A club whose history holds questions and answers can be moved to another server."""

from datetime import date

from tests import made_up
from tests.pad.phones import NINES, answer, history, question
from tests.table.scoring import totals
from tests.transfer.club.clubs import add, empty_the_server, exported


def moved(club):
    """The club on an empty server, and Ada's phone there."""
    before = exported(club)
    empty_the_server()
    club = add(before).club
    assert exported(club) == before
    return made_up.phone(club, player="Ada")


def test_questions_and_answers_are_in_the_history_after_the_move(pad, phone, owner, club):
    game = made_up.play(made_up.game(owner, day=date(2024, 12, 26)), owner, (900, 400))
    pad.start().play((NINES, 450)).send()
    for button in ("Yes: count it once", "Use the sent count", "Keep the saved count"):
        answer(phone, game, button)
    told = history(phone, game)
    assert "Ada sent scores that raised a question" in told
    assert f"Cleo chose to add a count of {NINES[1]} for round 1, sent by Ada" in told
    phone = moved(club)
    assert (history(phone, game), totals(phone, game)) == (told, [NINES[1], 400])


def test_a_question_that_was_open_is_asked_again_when_its_phone_reaches_the_moved_club(pad, owner, club, game):
    away = pad.carry_on(game).play((695,))
    made_up.count(game, owner, 1, 0, 710)
    away.send()
    pad.client = moved(club)
    away.send()
    assert "Ada counted 695" in question(pad.client, game)
    assert totals(pad.client, game) == [710, 0]

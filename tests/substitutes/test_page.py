import pytest
from django.urls import reverse

from scorekeeper.services import players
from tests import made_up
from tests.pages import visit
from tests.standings import league
from tests.substitutes.seats import FOUR_ROUNDS, ask, counts_for, page, sit_in, title

SEAT = "Seat the substitute"
PLAIN = "Ada & Ben against Cleo & Dev"


def alerts(shown):
    return " ".join(shown.texts("[role=alert]"))


def add_player(by, name):
    players.save(player=None, name=name, guest=False, retired=False, by=by)


def test_the_page_says_whom_the_game_will_count_for_before_anything_is_saved(phone, owner, game):
    made_up.play(game, owner, (400, 100))
    check = ask(phone, game, "Ben", "Eve")
    assert check.texts(".turns li") == ["Ben Round 1", "Eve Rounds 2 to 4"]
    assert "Eve, by rounds played Eve has 3 of the 4 rounds." in check.text
    assert "Eve is new" in check.text
    assert (title(game), game.club.players.count()) == (PLAIN, 4)
    assert check.press(SEAT).path == game.get_absolute_url()
    assert (title(game), counts_for(game)) == ("Ada & Ben / Eve against Cleo & Dev", "Ada Eve Cleo Dev")


def test_a_substitute_who_is_at_another_table_is_pointed_out(phone, owner, game):
    made_up.game(owner, ("Eve", "Finn"))
    add_player(owner, "Gus")
    said = ["is also playing at another table" in ask(phone, game, "Ben", name).text for name in ("Eve", "Gus")]
    assert said == [True, False]


def test_finishing_early_says_beforehand_if_the_game_would_count_for_the_other_player(phone, owner, game):
    sit_in(made_up.play(game, owner, (400, 100), (400, 100)), owner, "Eve", "Ben", 2)
    options = reverse("game-options", args=[game.id])
    assert "The game would then count for Ben, not Eve." in visit(phone, options).text
    made_up.count(game, owner, 3, 0, 400)
    made_up.count(game, owner, 3, 1, 100)
    assert "would then count" not in visit(phone, options).text


def test_the_round_offered_is_the_next_that_nobody_has_counted(phone, owner, game):
    offered = [page(phone, game).value("from_round")]
    for number, side in [(1, 0), (1, 1), (2, 0)]:
        made_up.count(game, owner, number, side, 100)
        offered.append(page(phone, game).value("from_round"))
    assert offered == ["2", "2", "2", "3"]


def test_the_table_can_choose_otherwise_and_think_again(phone, game):
    check = ask(phone, game, "Ben", "Eve", 3)
    assert "They are level at 2 rounds, and Ben sat down first." in check.text
    check.fill({"counts_for": "Eve"}).press(SEAT)
    assert (counts_for(game), page(phone, game).value("counts_for")) == ("Ada Eve Cleo Dev", "Eve")
    page(phone, game).fill({"counts_for": ""}).press("Save the choice for Ben's seat")
    assert counts_for(game) == "Ada Ben Cleo Dev"


def test_a_choice_is_still_ticked_when_the_seat_changes_hands_again(phone, owner, game):
    sit_in(game, owner, "Eve", "Ben", 3, counts_for="Eve")
    ask(phone, game, "Ben", "Finn", 4).press(SEAT)
    assert (title(game), counts_for(game)) == ("Ada & Ben / Eve / Finn against Cleo & Dev", "Ada Eve Cleo Dev")


def test_the_starter_can_come_back(phone, owner, game):
    made_up.play(game, owner, *FOUR_ROUNDS[:2])
    sit_in(game, owner, "Eve", "Ben", 2)
    ask(phone, game, "Eve", "ben").press(SEAT)
    assert page(phone, game).texts(".turns b") == ["Ben", "Eve", "Ben"]
    assert (title(game), counts_for(game)) == ("Ada & Ben / Eve against Cleo & Dev", "Ada Ben Cleo Dev")


def test_a_substitute_can_be_removed(phone, owner, game):
    sit_in(game, owner, "Eve", "Ben", 2)
    page(phone, game).press("Remove Eve from round 2")
    assert (title(game), counts_for(game)) == (PLAIN, "Ada Ben Cleo Dev")


def test_a_name_that_is_nearly_a_players_is_asked_about(phone, owner, game):
    add_player(owner, "Margaret")
    check = ask(phone, game, "Ben", "Margret")
    assert "Did you mean Margaret?" in alerts(check)
    check.follow("Yes, Margaret").press(SEAT)
    assert (counts_for(game), game.club.players.count()) == ("Ada Margaret Cleo Dev", 5)
    ask(phone, game, "Dev", "Margret").press(SEAT)
    assert counts_for(game) == "Ada Margaret Cleo Margret"


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("cleo", "Cleo has another seat in this game"),
        ("Finn", "Finn has another seat in this game"),
        ("Ben", "Ben already has this seat in round 2"),
        (" \u200b", "Type the substitute's name"),
        ("x" * 61, "at most 60 characters"),
    ],
)
def test_a_name_that_will_not_do_is_refused_and_kept(phone, owner, game, name, said):
    sit_in(game, owner, "Finn", "Dev", 3)
    refused = ask(phone, game, "Ben", name)
    assert said in alerts(refused)
    assert (refused.value("name"), refused.value("from_round")) == (name, "2")
    assert refused.value("seat") == game.club.players.get(name="Ben").id


def test_going_back_from_the_check_keeps_the_answers(phone, game):
    again = ask(phone, game, "Ben", "<b>Eve & Co", 3).follow("Back")
    assert (again.value("name"), again.value("from_round"), alerts(again)) == ("<b>Eve & Co", "3", "")


def test_a_double_tap_or_two_phones_that_agree_make_one_entry(phone, club, game):
    first, second = ask(phone, game, "Ben", "Eve"), ask(made_up.phone(club), game, "Ben", "Eve")
    assert {each.press(SEAT).path for each in (first, first, second)} == {game.get_absolute_url()}
    assert game.events.filter(kind="substitute").count() == 1


def test_a_phone_is_told_when_another_has_just_changed_that_seat(phone, owner, game):
    same_seat, other_seat = ask(phone, game, "Ben", "Finn"), ask(phone, game, "Dev", "Gus")
    sit_in(game, owner, "Eve", "Ben", 2)
    other_seat.press(SEAT)
    told = same_seat.press(SEAT)
    assert "has just changed this seat too" in alerts(told)
    assert not game.club.players.filter(name="Finn").exists()
    told.press(SEAT)
    assert counts_for(game) == "Ada Finn Cleo Gus"


def test_a_substitute_who_is_renamed_while_the_page_is_open_is_not_split(phone, owner, club, game):
    add_player(owner, "Eev")
    check = ask(phone, game, "Ben", "Eev", 4).fill({"counts_for": "Eev"})
    players.save(player=club.players.get(name="Eev"), name="Eve", guest=False, retired=False, by=owner)
    check.press(SEAT)
    assert (counts_for(game), club.players.count()) == ("Ada Eve Cleo Dev", 5)


def test_a_round_that_the_game_no_longer_has_is_refused(phone, owner, game):
    check = ask(phone, game, "Ben", "Eve", 4)
    league.end(made_up.play(game, owner, *FOUR_ROUNDS[:2]), owner)
    assert "Choose one of this game's rounds" in alerts(check.press(SEAT))
    assert title(game) == PLAIN


def test_a_game_of_one_round_offers_no_substitute(phone, owner):
    shown = page(phone, league.finish(owner, {"Ada": 5, "Ben": 1}))
    assert "no second round" in shown.text
    assert "Next" not in shown.buttons


@pytest.mark.parametrize(
    "sent", [{"seat": "nobody"}, {"counts_for": "Cleo"}, {"take_back": "-1"}, {"named_at": "soon"}, {"revision": "x"}]
)
def test_a_garbled_form_changes_nothing(phone, owner, game, sent):
    sit_in(game, owner, "Eve", "Ben", 2)
    before = game.events.count()
    values = {"seat": game.club.players.get(name="Ben").id, "revision": game.revision} | sent
    assert visit(phone, phone.post(reverse("change-substitute", args=[game.id]), values)["Location"]).status == 200
    assert game.events.count() == before


@pytest.mark.parametrize("named_at", ["0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-14:00", "soon"])
def test_a_garbled_time_on_a_form_is_taken_as_now(phone, game, named_at):
    def garbled(shown):
        shown.soup.select_one("[name=named_at]")["value"] = named_at
        return shown

    garbled(ask(phone, game, "Ben", "Eve", 2)).press("Seat the substitute")
    options = visit(phone, reverse("game-options", args=[game.id]))
    garbled(options).fill({"seat-1-1": "Hal"}).press("Save details")
    assert title(game) == "Hal & Ben / Eve against Cleo & Dev"

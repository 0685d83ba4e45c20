"""What is undone, started or edited after a game's rules have changed."""

from rules.game import Side
from rules.presets import CLASSIC, PRESETS
from rules.tally import Tally
from scorekeeper.events.slips import Scores, SlipTyped
from scorekeeper.services import games, slip, tables
from scorekeeper.services.writes import Write, lock_game
from tests import made_up
from tests.house_rules.editing import CLEAN_POINTS
from tests.house_rules.test_moving_a_game import change_rules, previewed, undo_the_move
from tests.night import nights
from tests.table.scoring import alerts, totals
from tests.transfer.club.clubs import change_rules as save_rules
from tests.transfer.club.clubs import undo

FOUR_TO_NINE = Tally(melded={"9": 40})


def test_undoing_a_move_gives_a_pile_its_old_price_again(phone, owner):
    version = save_rules(owner, name="Ours", cards=CLASSIC.cards | {"2": 25})
    game = made_up.game(owner, house_rules=version.profile_id)
    made_up.count(game, owner, 1, 0, Tally(melded={"2": 10}))
    change_rules(phone, game).follow("Seven hundred").press("Move this game")
    assert totals(phone, game)[0] == 10 * 20
    undo_the_move(game, owner)
    assert totals(phone, game)[0] == 10 * 25


def test_undoing_a_correction_from_before_the_move_does_not_price_low_cards_as_nines(phone, owner):
    game = made_up.game(owner, house_rules="ten-thousand")
    made_up.count(game, owner, 1, 0, FOUR_TO_NINE)
    made_up.count(game, owner, 1, 0, Tally(melded={"9": 41}))
    correction = game.events.latest("revision")
    change_rules(phone, game).follow("Classic").press("Move this game")
    undo(correction, owner)
    assert totals(phone, game)[0] == 40 * 5


def test_nor_does_undoing_a_slip(phone, owner):
    save_rules(owner, cards=PRESETS["ten-thousand"].cards)
    game = nights.draw(nights.night(owner, 4), owner)[0]
    made_up.count(game, owner, 1, 0, FOUR_TO_NINE)
    slip.put(lock_game(game), Scores.of_a_slip((1000, 900)), Write(owner, SlipTyped))
    typed = game.events.latest("revision")
    change_rules(phone, game).follow("Seven hundred").press("Move this game")
    assert [each.score for *_, each in slip.beneath(made_up.loaded(game)).tallies] == [40 * 5]
    undo(typed, owner)
    assert totals(phone, game)[0] == 40 * 5


def test_a_second_phone_that_starts_the_same_game_leaves_its_own_rules(phone, owner, club, profile, game):
    previewed(phone, game, "This game only", {CLEAN_POINTS: 700}).press("Change this game only")
    details = games.Details((Side(("Ada", "Ben")), Side(("Cleo", "Dev"))), club.today())
    same = tables.sit_down(details=details, house_rules=profile.id, by=owner)
    assert (same, same.version.rules.books[0].points) == (game, 700)


def test_two_people_who_change_one_game_keep_each_others_changes(phone, club, game):
    mine = previewed(phone, game, "This game only", {CLEAN_POINTS: 700})
    previewed(made_up.phone(club), game, "This game only", {"going_out": 250}).press("Change this game only")
    again = mine.press("Change this game only")
    assert "has just changed this game's rules too" in alerts(again)
    again.press("Change this game only")
    rules = made_up.loaded(game).profile
    assert (rules.books[0].points, rules.going_out) == (700, 250)

"""A game that began on the pad keeps its day, its rules and its details."""

from datetime import date, timedelta

from rules.presets import CLASSIC, PRESETS
from scorekeeper.services import seasons
from tests import made_up
from tests.pad.phones import NINES, TOTALS, WHOLE_GAME, Pad
from tests.standings import league
from tests.table.scoring import totals
from tests.transfer.club.clubs import change_rules
from tests.transfer.imports.sheets import points

RICHER = [CLASSIC.as_json()["books"][0] | {"points": 700}, *CLASSIC.as_json()["books"][1:]]
POINTS = {"Ada": TOTALS[0], "Ben": TOTALS[0], "Cleo": TOTALS[1], "Dev": TOTALS[1]}


def test_a_game_keeps_its_day_its_dealer_and_its_note(pad, club):
    pad.start(date="2024-02-10", first_dealer=3, note="At the lake").send()
    game = club.games.get()
    assert (game.date, game.first_dealer, game.note) == (date(2024, 2, 10), 3, "At the lake")


def test_a_game_counts_in_the_season_of_its_own_day(pad, owner, club):
    winter, since = league.season(owner, ends=league.FEBRUARY), league.season(owner, "Since", league.MARCH)
    pad.start(date="2024-01-20").play(*WHOLE_GAME).send()
    assert (points(club, winter), points(club, since)) == (POINTS, {})


def test_a_season_that_has_closed_still_takes_its_game(pad, owner, club):
    winter = league.season(owner, ends=league.FEBRUARY)
    away = pad.start(date="2024-01-20").play(*WHOLE_GAME)
    seasons.close(season=winter, closed=True, by=owner)
    assert away.send()["held"] == []
    assert (points(club, winter), club.seasons.get().closed) == (POINTS, True)


def test_a_friendly_stays_out_of_the_standings(pad, phone, club):
    pad.start(friendly=True).play(*WHOLE_GAME).send()
    assert (totals(phone, club.games.get()), points(club)) == (TOTALS, {})


def test_a_game_from_a_phone_whose_clock_is_ahead_is_dated_today(pad, club):
    pad.start(date=str(club.today() + timedelta(days=3))).send()
    assert club.games.get().date == club.today()


def test_two_games_of_one_day_keep_their_order(pad, club):
    first = pad.start().play(*WHOLE_GAME)
    second = pad.start(others=[first.id]).play(*WHOLE_GAME)
    assert [first.send()["held"], second.send()["held"]] == [[], []]
    assert [each.id for each in club.games.order_by("order")] == [first.id, second.id]


def test_three_can_play_and_one_can_be_new(pad, phone, club):
    pad.start(("Ada", "Ben", "Zoë")).play((100, 200, 300)).send()
    assert totals(phone, club.games.get()) == [100, 200, 300]
    assert sorted(each.name for each in club.players.all()) == ["Ada", "Ben", "Cleo", "Dev", "Zoë"]


def test_a_game_keeps_the_rules_that_it_was_played_under(pad, phone, owner, club, game):
    pad.refresh()
    away = pad.start().play((NINES,))
    change_rules(owner, books=RICHER)
    assert away.send()["held"] == []
    arrived = club.games.get(pk=away.id)
    assert (arrived.version_id, totals(phone, arrived)) == (game.version_id, [7 * 10 + 500 - 5, 0])


def test_built_in_rules_are_copied_into_the_club_once(pad, club):
    for day in ("2024-12-26", "2024-12-27"):
        pad.start(date=day, rules="eleven", profile=PRESETS["eleven"].as_json()).send()
    assert [each.version.rules for each in club.games.all()] == [PRESETS["eleven"]] * 2
    assert sorted(each.latest().rules.name for each in club.profiles.all()) == ["Classic", "Eleven cards"]


def test_rules_that_the_club_has_lost_come_with_the_game_and_replace_nothing(pad, phone, club, game):
    away = pad.start(rules="bcdfghjkmnpq", profile=CLASSIC.as_json() | {"books": RICHER})
    away.play(((NINES[0], 7 * 10 + 700 - 5),)).send()
    assert totals(phone, club.games.get(pk=away.id)) == [7 * 10 + 700 - 5, 0]
    assert club.profiles.get(is_default=True).latest().rules == CLASSIC
    assert club.games.get(pk=away.id).version.rules.name == "Classic (2)"


def test_an_id_that_another_clubs_game_has_leaves_that_game_alone(pad, phone, club):
    theirs = made_up.game(friday := made_up.club("Friday"))
    made_up.play(theirs, friday, (900, 400))
    away = pad.start(game_id=theirs.id).play((100, 10))
    reply = away.send()
    away.count(2, 0, 200)
    assert away.send()["at"] == reply["at"] == club.games.get().id != theirs.id
    assert totals(phone, club.games.get()) == [100 + 200, 10]
    assert made_up.loaded(theirs).result.totals == (900, 400)


def test_a_count_for_another_clubs_game_is_for_an_unknown_game(pad, club):
    theirs = made_up.game(friday := made_up.club("Friday"))
    away = Pad(made_up.phone(friday.club), friday.club).carry_on(theirs).play((100,))
    assert pad.post({"game": away.id, "changes": away.waiting}).json() == {"outcome": "unknown"}
    assert not (theirs.tallies.exists() or club.arrivals.exists())


def test_counts_for_an_unknown_game_are_taken_once_its_start_is_sent(pad, phone, club):
    away = pad.start().play(*WHOLE_GAME)
    assert away.post(away.waiting[1:]) == {"outcome": "unknown"}
    assert not (club.games.exists() or club.arrivals.exists())
    away.send()
    assert totals(phone, club.games.get()) == TOTALS

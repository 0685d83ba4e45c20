"""A night's results page, its door prize, and what is shared."""

import csv
import io
from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from openpyxl import load_workbook

from scorekeeper.failure import Refused
from scorekeeper.models import Season
from scorekeeper.queries import nights as queries
from scorekeeper.services import substitutes
from scorekeeper.services.nights import attendance, door_prize, slips, tables
from scorekeeper.services.nights import nights as service
from tests import made_up
from tests.night import nights
from tests.pages import visit

DAY = date(2026, 1, 15)
FOUR = ["Ada", "Ben", "Cleo", "Dev"]


def seat(night, by, *seating, resting=""):
    """Starts the next game with these tables, each written as "Ada Ben/Cleo Dev"."""
    players = {each.name: each for each in by.club.players.all()}
    seated = [[[players[name] for name in side.split()] for side in table.split("/")] for table in seating]
    night.refresh_from_db()
    night.started += 1
    tables.seat(queries.load(night), night.started, seated, [players[name] for name in resting.split()], by)
    night.save()
    return [each.game for each in nights.loaded(night).tables(night.started)]


def finish(game, by, *totals):
    """From its slip, which is quicker than round by round."""
    slip = slips.Slip(totals, slips.Seen.of(made_up.loaded(game)))
    slips.save(night=game.night, slips={game.id: slip}, by=by)


def two_games(by, **setup):
    night = nights.night(by, FOUR, DAY, **setup)
    finish(*seat(night, by, "Ada Ben/Cleo Dev"), by, 9000, 5000)
    finish(*seat(night, by, "Ada Cleo/Ben Dev"), by, 7000, 6000)
    return night


def page(phone, night, name="night-results"):
    return visit(phone, reverse(name, args=[night.id]))


def download(phone, night, kind):
    return phone.get(reverse("export-night", args=[night.id, kind]))


def tickets(night):
    return dict(night.attendance.exclude(ticket=None).values_list("player__name", "ticket"))


def test_the_results_equal_a_sum_by_hand(owner, phone):
    shown = page(phone, two_games(owner))
    assert shown.texts(".scores tr") == [
        "Player Game 1 Game 2 Total",
        "1 Ada 9,000 7,000 16,000",
        "2 Ben 9,000 6,000 15,000",
        "3 Cleo 5,000 7,000 12,000",
        "4 Dev 5,000 6,000 11,000",
    ]
    assert shown.texts(".prizes li")[:2] == ["Ada High total 16,000", "Ada and Ben High game 9,000"]
    assert "so far" not in shown.text
    assert not shown.texts(".notes")


def test_a_correction_moves_the_results(owner, phone):
    night = two_games(owner)
    finish(night.games.get(number=2), owner, 7000, 9500)
    assert page(phone, night).texts(".prizes li")[:2] == ["Ben High total 18,500", "Ben and Dev High game 9,500"]


def test_guests_and_friendly_games_count_at_a_night_but_not_in_the_season(owner, club, phone):
    night = two_games(owner)
    club.players.filter(name="Ada").update(guest=True)
    night.games.filter(number=1).update(friendly=True)
    shown = page(phone, night)
    assert shown.texts(".prizes li")[0] == "Ada High total 16,000"
    assert shown.texts(".leaders p") == ["1 Cleo 100%", "2= Ben 0%", "2= Dev 0%"]


def test_those_who_sat_out_left_or_came_late_go_by_average(owner, phone):
    night = nights.night(owner, [*FOUR, "Eve", "Finn"], DAY)
    finish(*seat(night, owner, "Ada Ben/Cleo Dev", resting="Eve"), owner, 9000, 5000)
    finish(*seat(night, owner, "Eve/Ada/Cleo"), owner, 9900, 7000, 6001)
    shown = page(phone, night)
    assert shown.texts(".scores tr") == [
        "Player Game 1 Game 2 Total Average",
        "1 Eve * Sat out 9,900 9,900 9,900 total 9,900",
        "2 Ben * 9,000 Away 9,000 9,000 total 9,000",
        "3 Ada 9,000 7,000 16,000 8,000 total 16,000",
        "4 Cleo 5,000 6,001 11,001 5,501 total 11,001",
        "5 Dev * 5,000 Away 5,000 5,000 total 5,000",
    ]
    assert shown.texts(".prizes li")[:2] == ["Ada High total, by average 8,000", "Ada High game 9,000"]
    for words in ("points go by average", "needs 2 games", "Tables were of different sizes"):
        assert words in shown.text


def test_results_so_far_name_the_tables_and_games_that_are_missing(owner, phone):
    night = nights.night(owner, FOUR)
    first, _ = seat(night, owner, "Ada/Ben", "Cleo/Dev")
    finish(first, owner, 9000, 5000)
    shown = page(phone, night)
    assert "These are the results so far. Game 1 is not finished at table 2. Game 2 is still to come." in shown.text
    assert shown.texts(".scores tr")[3:] == ["Cleo Playing", "Dev Playing"]


def test_a_substitute_has_both_scores_and_a_ticket_needs_no_tick(owner, phone):
    night = nights.night(owner, FOUR, games=1)
    first, second = seat(night, owner, "Ada/Ben", "Cleo/Dev")
    finish(first, owner, 9000, 5000)
    for starter, name in (("Cleo", "Ada"), ("Dev", "Zoe")):
        second.refresh_from_db()
        seen = substitutes.Seen(owner.club.players.get(name=starter).id, second.revision)
        substitutes.sit_in(game=second, seen=seen, newcomer=substitutes.Newcomer(name, 2), by=owner)
    nights.finish(second, owner, 7000, 6000)
    rows = page(phone, night).texts(".scores tr")
    assert (rows[1], rows[-1]) == ("1 Ada 9,000 and 7,000 8,000", "Dev Played part")
    here = nights.loaded(night).here
    door_prize.draw(night=night, by=owner)
    assert "Zoe" in tickets(night)
    assert nights.loaded(night).here == here


def test_the_leaders_are_those_of_the_nights_own_season(owner, club, phone):
    night = two_games(owner)
    assert "All time" in page(phone, night).text
    season = Season.objects.create(club=club, name="Winter", starts=DAY, ends=DAY)
    shown = page(phone, night)
    assert shown.texts(".leaders p") == ["1 Ada 100%", "2 Ben 50%", "3 Cleo 50%", "4 Dev 0%"]
    assert season.id in shown.follow("Winter The leaders, by share of wins").url


def test_the_door_prize_is_drawn_once_however_many_tap(owner, club, phone):
    night = two_games(owner)
    mine, theirs = page(phone, night), page(made_up.phone(club), night)
    shown, drawn = mine.press("Draw the door prize"), tickets(night)
    assert sorted(drawn.values()) == [1, 2, 3, 4]
    assert shown.texts(".prizes li")[2] == f"{min(drawn, key=drawn.get)} Door prize"
    assert "already" not in mine.press("Draw the door prize").text
    assert "had already been drawn" in theirs.press("Draw the door prize").text
    assert (tickets(night), club.events.filter(kind="door_prize_drawn").count()) == (drawn, 1)


def test_the_hat_has_those_who_rested_but_not_a_latecomer(owner):
    night = nights.night(owner, ["Ada", "Ben", "Cleo"])
    seat(night, owner, "Ada/Ben", resting="Cleo")
    attendance.add(night=night, names=["Dev"], by=owner)
    door_prize.draw(night=night, by=owner)
    assert set(tickets(night)) == {"Ada", "Ben", "Cleo"}


def test_with_one_prize_each_the_door_prize_waits_for_every_table(owner, phone):
    night = nights.night(owner, FOUR[:2], games=1, prizes=("high_total", "door"), one_prize_each=True)
    (game,) = seat(night, owner, "Ada/Ben")
    assert "once every table has finished" in page(phone, night).text
    with pytest.raises(Refused, match="once every table has finished"):
        door_prize.draw(night=night, by=owner)
    finish(game, owner, 9000, 5000)
    shown = page(phone, night).press("Draw the door prize")
    assert shown.texts(".prizes li") == ["Ada High total 9,000", "Ben Door prize"]


def test_a_viewer_a_link_and_a_called_off_night_draw_no_door_prize(owner, club, phone):
    night = nights.night(owner, FOUR)
    assert not page(made_up.phone(club, "viewer"), night).buttons
    assert page(phone, night, "door-prize").status == 405
    before = page(phone, night)
    service.call_off(night=night, called_off=True, by=owner)
    assert "has been called off" in before.press("Draw the door prize").text
    assert not tickets(night)


def test_the_text_for_a_newsletter_has_the_prizes_the_games_and_the_season(owner, phone):
    assert page(phone, two_games(owner)).follow("Share").soup.textarea.get_text().split("\n\n") == [
        "Thursday: club night, Thursday 15 January 2026",
        "High total: Ada (16,000)\nHigh game: Ada and Ben (9,000)",
        "1. Ada: 16,000 (9,000; 7,000)\n2. Ben: 15,000 (9,000; 6,000)\n"
        "3. Cleo: 12,000 (5,000; 7,000)\n4. Dev: 11,000 (5,000; 6,000)",
        "All time. The leaders, by share of wins:\n1. Ada: 100%\n2. Ben: 50%\n3. Cleo: 50%\n4. Dev: 0%",
    ]


def test_the_spreadsheet_has_numbers_and_a_name_is_never_a_formula(owner, club, phone):
    night = two_games(owner)
    club.players.filter(name="Ada").update(name="=1+1")
    assert list(csv.reader(download(phone, night, "csv").content.decode("utf-8-sig").splitlines()))[:2] == [
        ["Rank", "Player", "Game 1", "Game 2", "Games", "Total", "Average", "Prizes"],
        ["1", "'=1+1", "9000", "7000", "2", "16000", "8000.0", "High total; High game"],
    ]
    row = load_workbook(io.BytesIO(download(phone, night, "xlsx").content))["Results"][2]
    assert [(cell.value, cell.data_type) for cell in row[1:3]] == [("=1+1", "s"), (9000, "n")]
    assert download(phone, night, "pdf").status_code == 404


def test_an_empty_night_says_what_to_do_next(owner, phone):
    night = nights.night(owner, 0)
    assert "Tap who is here, and draw game 1" in page(phone, night).links
    assert "nothing to share yet" in page(phone, night, "night-share").text
    assert {download(phone, night, kind).status_code for kind in ("csv", "xlsx")} == {200}


def test_no_pages_queries_grow_with_its_tables(owner, phone):
    def queries_for(people, day):
        night = nights.night(owner, people, date(2026, 1, day))
        for game in nights.draw(night, owner):
            finish(game, owner, 9000, 5000)
        counts = []
        for name, *kind in (["night-results"], ["night-share"], ["export-night", "xlsx"]):
            with CaptureQueriesContext(connection) as made:
                assert phone.get(reverse(name, args=[night.id, *kind])).status_code == 200
            counts.append(len(made))
        return counts

    assert queries_for(4, day=1) == queries_for(24, day=2)


def test_the_results_say_when_a_table_has_a_question(owner, phone):
    night = nights.night(owner, FOUR)
    finish(*seat(night, owner, "Ada Ben/Cleo Dev"), owner, 9000, 5000)
    night.games.update(has_question=True)
    assert "Table 1 in game 1 has a question" in page(phone, night).text


def test_a_night_ranked_by_margin_shows_shares_and_exports_it(owner, phone):
    night = two_games(owner, ranking="margin")
    margins = [(4000 + 1000) / 2, (4000 - 1000) / 2, (-4000 + 1000) / 2, (-4000 - 1000) / 2]
    heading, *lines = csv.reader(download(phone, night, "csv").content.decode("utf-8-sig").splitlines())
    assert [(line[1], float(line[heading.index("Margin")])) for line in lines] == list(zip(FOUR, margins, strict=True))
    assert "+2,500" in page(phone, night).texts(".scores tr")[1]
    assert "4. Dev: −2,500" in page(phone, night, "night-share").text


def test_a_missing_slip_of_an_earlier_game_is_not_said_to_be_playing(owner, phone):
    night = nights.night(owner, FOUR)
    finish(seat(night, owner, "Ada/Ben", "Cleo/Dev")[0], owner, 9000, 5000)
    seat(night, owner, "Ada/Cleo", "Ben/Dev")
    assert page(phone, night).texts(".scores tr")[-1] == "Dev No score Playing"


def test_the_shared_text_says_why_the_first_has_no_prize(owner, phone):
    night = nights.night(owner, FOUR, DAY)
    finish(*seat(night, owner, "Ada/Ben/Cleo"), owner, 9000, 5000, 4000)
    finish(*seat(night, owner, "Ben/Cleo"), owner, 7000, 6000)
    (message,) = page(phone, night).follow("Share").texts("textarea")
    assert "by average: Ben (6,000)" in message
    assert "1. Ada *: 9,000" in message
    assert "A * means too few games to win a prize for points." in message

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from rules.presets import PRESETS
from rules.profile import Band
from scorekeeper.services import profiles
from scorekeeper.services.nights import attendance, draws
from scorekeeper.services.nights.nights import call_off
from tests import made_up
from tests.night import nights
from tests.pages import visit

both_pages = pytest.mark.parametrize("name", ["night-seating", "night-slips"])


def page(night, name, query="", role="viewer"):
    return visit(made_up.phone(night.club, role), reverse(name, args=[night.id]) + query)


def seats(night, number):
    """What each player should read beside their name."""
    return {
        player.name: (table.game.table, " and ".join(each.name for each in side if each != player))
        for table in nights.loaded(night).tables(number)
        for side in table.players
        for player in side
    }


def test_the_seating_lists_everyone_by_name_with_their_partner_and_table(owner):
    night = nights.night(owner, ["Zoe", "ada", "Ben", "Mae", "Cleo", "Gus", "Hal", "Ida"])
    nights.draw(night, owner)
    own, seating = seats(night, 1), page(night, "night-seating")
    names = sorted(own, key=str.casefold)
    assert seating.texts(".by-name li") == [f"{name} with {own[name][1]} Table {own[name][0]}" for name in names]
    assert seating.texts("h1 + p") == [f"Thursday · {night.date:%A} {night.date.day} {night.date:%B %Y}"]
    tables = nights.loaded(night).tables(1)
    assert seating.texts(".by-table li") == [f"Table {each.game.table} {' '.join(each.names)}" for each in tables]


def test_the_seating_says_who_sits_out(owner):
    night = nights.night(owner, 5, rest=True)
    nights.draw(night, owner)
    [resting], seating = nights.loaded(night).resting(1), page(night, "night-seating")
    assert f"{resting} sits out" in seating.texts(".by-name li")
    assert f"Sitting out: {resting}" in seating.text


def test_the_seating_of_all_games_has_a_column_for_each_and_a_latecomer_has_no_seat_in_the_first(owner):
    night = nights.night(owner, 7)
    nights.draw(night, owner)
    attendance.add(night=night, names=["Zoe"], by=owner)
    nights.draw(night, owner)
    seating, (table, partner) = page(night, "night-seating").follow("All games"), seats(night, 2)["Zoe"]
    assert seating.texts("thead th") == ["Player", "Game 1", "Game 2"]
    assert seating.texts("tbody tr")[-1] == f"Zoe no seat Table {table} with {partner}"


def test_a_slip_has_its_table_teams_minimums_and_time_limit(owner):
    night = nights.night(owner, 6, minutes=45)
    nights.draw(night, owner)
    slips, [table] = page(night, "night-slips"), nights.loaded(night).tables(1)
    assert slips.texts(".score-slip") == [
        f"Table 1 Game 1 Thursday · {night.date:%a} {night.date.day} {night.date:%b %Y} Round {' '.join(table.names)} "
        "1 open 50 2 open 90 3 open 120 4 open 150 Total Time limit: 45 minutes."
    ]
    assert len(slips.soup.select("td")) == 3 * (4 + 1)


def test_a_slip_spells_out_score_bands_and_the_score_that_is_played_to(owner):
    bands = tuple(Band.model_validate({"from": start, "opening": least}) for start, least in [(0, 50), (3000, 90)])
    values = PRESETS["classic"].model_copy(update={"name": "Ours", "opening_by_score": bands, "play_to": 10_000})
    profiles.make_default(profile=profiles.add(values=values, reason="", by=owner).profile, by=owner)
    night = nights.night(owner, 4)
    nights.draw(night, owner)
    slips = page(night, "night-slips")
    assert slips.texts("tbody th") == [*"123456", "Total"]
    assert "A team opens with 50, then 90 from 3,000" in slips.text
    assert "a team reaches 10,000" in slips.text


def test_the_pages_show_the_present_game_unless_asked_and_keep_the_choice_between_them(owner):
    night = nights.night(owner, 4, games=3)
    nights.draw(night, owner, every=True)
    draws.begin(night=night, number=2, by=owner)
    for query in ("", "?game=9", "?game=-1", "?game=²", "?game="):
        assert page(night, "night-slips", query).texts("main h2") == ["Table 1 Game 2"]
    seating = page(night, "night-slips").follow("Game 3").follow("Seating")
    assert seating.texts("h1") == ["Seating for game 3"]
    assert len(seating.follow("All games").follow("Slips").texts(".score-slip")) == 3
    assert seating.follow("Back").path == night.get_absolute_url()


@both_pages
def test_a_scorer_can_draw_the_remaining_games_and_gets_all_their_slips(owner, name):
    night = nights.night(owner, 8, games=3)
    nights.draw(night, owner)
    assert "Draw every game now" not in page(night, name).buttons
    slips = page(night, name, role="scorer").press("Draw every game now")
    assert len(slips.texts(".score-slip")) == 3 * 2
    assert "Draw every game now" not in slips.buttons


@both_pages
def test_with_nothing_drawn_the_page_says_what_to_do_next(owner, name):
    night = nights.night(owner, 1)
    assert "Come back when the tables are drawn" in page(night, name, "?game=all").text
    scorers = page(night, name, role="scorer")
    assert (scorers.status, scorers.buttons) == (200, [])
    assert scorers.follow("Who's here").path == reverse("night-here", args=[night.id])
    call_off(night=night, called_off=True, by=owner)
    assert "called off" in scorers.reload().text


def test_the_pages_make_as_many_queries_for_five_tables_as_for_one(db):
    def queries(people):
        owner = made_up.club(f"Club of {people}")
        night, phone = nights.night(owner, people), made_up.phone(owner.club)
        nights.draw(night, owner, every=True)
        with CaptureQueriesContext(connection) as made:
            for name in ("night-seating", "night-slips"):
                phone.get(reverse(name, args=[night.id]), {"game": "all"})
        return len(made)

    assert queries(20) == queries(4)

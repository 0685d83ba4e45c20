"""Starting a night, ticking who came, and its set-up and wishes."""

from datetime import timedelta

import pytest
from django.urls import reverse

from rules import limits
from rules.night import Format
from scorekeeper.models import Night
from scorekeeper.services import players
from tests import made_up
from tests.night import nights
from tests.pages import visit


def page(phone, name, night):
    return visit(phone, reverse(name, args=[night.id]))


def here(night):
    return [player.name for player in nights.loaded(night).here]


def test_two_phones_that_start_a_night_get_the_same_one(club, phone):
    pages = [visit(each, club.get_absolute_url()) for each in (phone, made_up.phone(club))]
    assert len({each.press("Start a club night").url for each in pages}) == Night.objects.count() == 1


def test_a_night_has_the_last_ones_set_up_and_nobody_ticked(owner, club, phone):
    last = nights.night(owner, day=club.today() - timedelta(days=7))
    asked = {"games": "3", "minutes": "75", "rest": "True", "house_rules": "eleven", "one_prize_each": True}
    page(phone, "night-setup", last).fill(asked).press("Save the set-up")
    visit(phone, club.get_absolute_url()).press("Start a club night")
    night = club.nights.get(date=club.today())
    assert night.format == Format(games=3, minutes=75, rest=True, one_prize_each=True)
    assert (night.profile, here(night)) == (Night.objects.get(pk=last.pk).profile, [])
    assert night.profile.name != "Classic"


def test_a_second_night_can_start_once_the_days_first_is_over(owner, club, phone):
    first = nights.night(owner, 4, games=1)
    nights.finish(*nights.draw(first, owner), owner, 200, 100)
    assert first.id not in visit(phone, reverse("nights", args=[club.id])).press("Tonight's club night").url


def test_two_phones_that_tap_one_name_leave_it_ticked(owner, club, phone):
    night = nights.night(owner, [])
    made_up.game(owner)
    pages = [page(each, "night-here", night) for each in (phone, made_up.phone(club))]
    pages[0].press("Ada")
    pages[1].press("Ada")
    assert "2 are here" in pages[1].press("Cleo").text
    page(phone, "night-here", night).press("Ada")
    assert (here(night), night.attendance.count()) == (["Cleo"], 1)


@pytest.mark.parametrize(("button", "guest"), [("Add as a member", False), ("Add as a guest", True)])
def test_a_newcomer_is_added_and_ticked(owner, club, phone, button, guest):
    night = nights.night(owner, 2)
    page(phone, "night-here", night).follow("+ New").fill({"name": " Zoë "}).press(button)
    assert (here(night), club.players.get(name="Zoë").guest) == (["Ada", "Alma", "Zoë"], guest)


def test_a_guest_is_marked_among_the_names(owner, club, phone):
    night = nights.night(owner, 1)
    shown = page(phone, "night-add", night).fill({"name": "Zoë"}).press("Add as a guest")
    assert shown.texts(".roster button") == ["Ada", "Zoë guest"]
    assert page(made_up.phone(club, "viewer"), "night-here", night).texts(".roster li") == ["Ada", "Zoë guest"]


@pytest.mark.parametrize(
    ("answer", "name", "count"), [("Yes, Margaret is here", "Margaret", 1), ("Add as a member", "Margret", 2)]
)
def test_a_name_that_is_nearly_a_members_is_asked_about_once(owner, club, phone, answer, name, count):
    players.save(player=None, name="Margaret", guest=False, retired=False, by=owner)
    night = nights.night(owner, [])
    asked = page(phone, "night-add", night).fill({"name": "Margret"}).press("Add as a member")
    assert ("Did you mean Margaret?" in asked.text, here(night)) == (True, [])
    asked.press(answer)
    assert (here(night), club.players.count()) == ([name], count)


def test_a_newcomer_is_not_taken_for_someone_who_is_here_already(owner, phone):
    night = nights.night(owner, ["Joan"])
    page(phone, "night-add", night).fill({"name": "Jean"}).press("Add as a member")
    assert here(night) == ["Jean", "Joan"]


def test_a_newcomer_whom_the_club_has_is_ticked_and_not_doubled(owner, club, phone):
    players.save(player=None, name="Ada", guest=False, retired=True, by=owner)
    night = nights.night(owner, [])
    said = page(phone, "night-add", night).fill({"name": "ADA"}).press("Add as a guest").text
    assert "already has Ada" in said
    assert (here(night), list(club.players.values_list("guest", "retired"))) == (["Ada"], [(False, False)])


@pytest.mark.parametrize(
    "pasted",
    [
        "Ada Lee\nBen\nZoë",
        "\r\n  Ada   Lee \r\n\r\nBen\r\nZoë\r\nben\r\n",
        "Members:\n1. Ada Lee\n2) Ben\n3 Zoë",
        "Name\n• Ada Lee,\n- Ben;\n* Zo\u200bë",
        "\ufeff1\tAda\tLee\n2\tBen\t\n3\tZoë\t",
    ],
)
def test_a_list_as_people_paste_it_gives_the_same_players(owner, club, phone, pasted):
    night = nights.night(owner, [])
    assert "Added 3 players." in page(phone, "night-add", night).fill({"names": pasted}).press("Add the list").text
    assert (sorted(club.players.values_list("name", flat=True)), here(night)) == (["Ada Lee", "Ben", "Zoë"], [])


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("Ada\nBen, Cleo, Dev", "Line 2 holds more than one name"),
        ("Ada, Ben", "Line 1 holds more than one name"),
        ("Ada\n\n" + "B" * 61, "Line 3: This can have at most 60 characters"),
        ("\n".join(nights.names(limits.NIGHT_PLAYERS + 1)), "at most 200 names, and this has 201"),
        (" \n", "There are no names here"),
    ],
    ids=["commas", "one line", "long", "many", "none"],
)
def test_a_list_that_is_not_names_is_refused_and_kept(owner, club, phone, pasted, cause):
    back = page(phone, "night-add", nights.night(owner, [])).fill({"names": pasted}).press("Add the list")
    assert cause in back.text
    assert (back.value("names").strip(), club.players.count()) == (pasted.strip(), 0)


@pytest.mark.parametrize(
    ("people", "rest", "said"),
    [
        (14, False, "3 tables: 4, 4 and 6 Everyone plays. Or 2 sit out in turn."),
        (13, True, "3 tables of 4 1 sits out in turn. Or everyone plays."),
        (5, False, "1 table of 5"),
    ],
)
def test_the_page_says_what_tables_those_who_are_here_would_make(owner, phone, people, rest, said):
    assert said in page(phone, "night-here", nights.night(owner, people, rest=rest)).text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [({"games": ""}, "how many games"), ({"games": "21"}, "from 1 to 20"), ({"date": ""}, "needs a date")],
)
def test_a_slip_in_the_set_up_is_named(owner, phone, typed, cause):
    assert cause in page(phone, "night-setup", nights.night(owner)).fill(typed).press("Save the set-up").text


def test_drawn_games_follow_a_new_date_and_unscored_ones_new_rules(owner, club, phone):
    night, day = nights.night(owner), club.today() - timedelta(days=3)
    scored, _ = nights.draw(night, owner)
    made_up.count(scored, owner, 1, 0, 500)
    page(phone, "night-setup", night).fill({"date": day.isoformat(), "house_rules": "eleven"}).press("Save the set-up")
    tables = nights.loaded(night).tables(1)
    assert [(each.game.date, each.profile.name == "Classic") for each in tables] == [(day, True), (day, False)]


def test_fewer_games_remove_unplayed_draws_but_never_a_scored_one(owner, phone):
    night = nights.night(owner, games=3)
    nights.draw(night, owner, every=True)
    made_up.count(nights.loaded(night).tables(2)[0].game, owner, 1, 0, 500)
    assert "Game 2 has scores" in page(phone, "night-setup", night).fill({"games": "1"}).press("Save the set-up").text
    assert nights.loaded(night).drawn == 3
    page(phone, "night-setup", night).fill({"games": "2"}).press("Save the set-up")
    assert nights.loaded(night).drawn == 2


def test_a_set_up_page_left_open_changes_only_what_was_changed_on_it(owner, club, phone):
    night = nights.night(owner)
    stale = page(phone, "night-setup", night)
    page(made_up.phone(club), "night-setup", night).fill({"games": "3"}).press("Save the set-up")
    nights.draw(night, owner, every=True)
    stale.fill({"minutes": "45"}).press("Save the set-up")
    assert (nights.loaded(night).night.format, nights.loaded(night).drawn) == (Format(games=3, minutes=45), 3)


def test_fewer_games_never_remove_one_that_has_started(owner, phone):
    night = nights.night(owner)
    for _ in range(2):
        nights.draw(night, owner)
    assert "Game 2 has started" in page(phone, "night-setup", night).fill({"games": "1"}).press("Save the set-up").text


def wish(phone, night, **asked):
    return page(phone, "night-wishes", night).fill(asked).press("Add the wish")


def test_wishes_hold_on_the_next_night_too(owner, club, phone):
    last = nights.night(owner, 12, day=club.today() - timedelta(days=7))
    wish(phone, last, player="Ada", kind="pinned", table="3")
    wish(phone, last, player="Ben", kind="partners", other="Ada")
    for night in (last, nights.night(owner, 12)):
        assert any(
            {"Ada", "Ben"} == set(side.players) for side in made_up.loaded(nights.draw(night, owner)[2]).scorecard.sides
        )


def test_a_wish_that_cannot_be_met_is_named_with_the_tables(owner, phone):
    night = nights.night(owner, 4)
    wish(phone, night, player="Ada", kind="apart", other="Ben")
    said = page(phone, "night-here", night).press("Draw game 1").text
    assert "don't meet the wish that Ada and Ben are at different tables" in said


def test_a_new_wish_for_a_pair_replaces_their_old_one_and_can_be_removed(owner, club, phone):
    night = nights.night(owner, 4)
    wish(phone, night, player="Ada", kind="apart", other="Ben")
    after = wish(phone, night, player="Ben", kind="together", other="Ada")
    assert after.texts(".wish > span") == ["Ben and Ada are at the same table"]
    assert "replaces the wish that Ada and Ben are at different tables" in after.text
    after.press("Remove")
    assert not club.wishes.exists()


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"player": "Ada", "kind": "pinned"}, "Give the table's number"),
        ({"player": "Ada", "kind": "apart", "other": "Ada"}, "two different people"),
        ({"kind": "stays"}, "whose wish"),
        ({"player": "Ada"}, "what the wish is"),
    ],
)
def test_half_a_wish_says_what_is_missing(owner, phone, asked, cause):
    assert cause in wish(phone, nights.night(owner, 2), **asked).text

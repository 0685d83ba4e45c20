from datetime import timedelta

from django.test import Client
from django.utils import timezone

from scorekeeper import access
from scorekeeper.models import Member
from tests import made_up
from tests.pages import visit
from tests.table.scoring import board, enter


def new_phone():
    return Client(headers={"host": "127.0.0.1"}, enforce_csrf_checks=True)


def test_opening_a_link_shows_the_club_and_one_button_and_does_not_join(club):
    phone = new_phone()
    page = visit(phone, made_up.join_path(club))
    assert (page.texts("h1"), page.buttons) == (["Thursday"], ["Join the club"])
    assert visit(phone, club.get_absolute_url()).status == 404
    assert page.press("Join the club").path == club.get_absolute_url()


def test_a_phone_that_says_who_it_is_is_named_in_the_history(club, game):
    phone = new_phone()
    visit(phone, made_up.join_path(club)).fill({"player": "Cleo"}).press("Join the club")
    enter(phone, game, {"melded": 50})
    assert game.events.get(kind="counted").who == "Cleo"


def test_a_phone_can_say_who_it_is_later(phone, game):
    page = board(phone, game).follow("Club").fill({"player": "Dev"}).press("Save my name")
    assert "This phone is Dev's." in page.text


def test_joining_again_as_not_saying_leaves_no_name(club, game):
    phone = made_up.phone(club, "viewer", "Cleo")
    page = visit(phone, made_up.join_path(club))
    assert page.value("player") == club.players.get(name="Cleo").id
    page.fill({"player": "Not saying"}).press("Join the club")
    enter(phone, game, {"melded": 50})
    assert game.events.get(kind="counted").who == "Someone"


def test_a_retired_players_phone_keeps_its_name_when_it_joins_again(club, game):
    phone = made_up.phone(club, "viewer", "Cleo")
    club.players.filter(name="Cleo").update(retired=True)
    page = visit(phone, made_up.join_path(club)).press("Join the club").follow("Club").press("Save my name")
    assert "This phone is Cleo's." in page.text


def test_the_only_owner_is_warned_before_leaving_and_can_come_back_by_the_link_shown(owner, club):
    phone = made_up.phone(club, "owner")
    Member.objects.filter(pk=owner.member.pk).update(last_seen=timezone.now() - timedelta(days=370))
    page = visit(phone, "/").follow("Club").follow("Leave this club")
    assert "This is the only phone that owns the club." in page.text
    page.press("Leave the club")
    assert "has the owner link" in visit(phone, page.value("Owner link")).press("Join the club").follow("Club").text


def test_one_of_two_owners_is_shown_the_link_with_no_warning_and_a_scorer_neither(club, phone):
    owners, scorers = (
        visit(each, "/").follow("Club").follow("Leave this club") for each in (made_up.phone(club, "owner"), phone)
    )
    assert "only phone" not in owners.text + scorers.text
    assert [made_up.join_path(club, "owner") in page.html for page in (owners, scorers)] == [True, False]


def test_an_invitation_leads_to_its_game(phone, game):
    link = board(phone, game).follow("Invite").value("Scorer link")
    assert visit(new_phone(), link).press("Join the club").path == game.get_absolute_url()


def test_an_owner_who_scans_the_tables_code_stays_an_owner(club):
    phone = made_up.phone(club, "owner")
    phone.post(made_up.join_path(club, "scorer"))
    assert "has the owner link" in visit(phone, club.get_absolute_url()).follow("Club").text


def test_a_viewer_who_opens_the_scorer_link_can_score(club):
    page = visit(made_up.phone(club, "viewer"), made_up.join_path(club)).press("Join the club")
    assert "New game" in page.links


def test_a_phone_can_be_in_several_clubs(phone):
    visit(phone, made_up.join_path(made_up.club("Sunday").club)).press("Join the club")
    assert {"Thursday", "Sunday"} <= set(visit(phone, "/").links)


def test_revoking_a_link_shuts_out_its_phones_at_once(club, phone, game):
    path, viewer = made_up.join_path(club), made_up.phone(club, "viewer")
    club.links.filter(role="scorer").update(revoked=True)
    assert [board(phone, game).status, visit(phone, path).status, board(viewer, game).status] == [404, 404, 200]


def test_a_phone_stays_joined_for_a_year_from_its_last_visit(phone, game):
    Member.objects.update(last_seen=timezone.now() - timedelta(days=364))
    cookie = board(phone, game).response.cookies[access.COOKIE]
    assert cookie["httponly"]
    assert cookie["max-age"] >= 365 * 24 * 60 * 60
    Member.objects.update(last_seen=timezone.now() - timedelta(days=370))
    assert board(phone, game).status == 404


def test_a_phone_that_leaves_is_a_stranger_again(phone, game):
    board(phone, game).follow("Club").follow("Leave this club").press("Leave the club")
    assert board(phone, game).status == 404


def test_a_post_that_did_not_come_from_the_page_joins_nobody(club):
    response = new_phone().post(made_up.join_path(club))
    assert (response.status_code, club.members.count()) == (403, 1)

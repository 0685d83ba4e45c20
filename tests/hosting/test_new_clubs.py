"""Who may start a club on a hosted server."""

import pytest
from django.test import Client

from scorekeeper.models import Club, Member
from scorekeeper.services import clubs, first_club
from tests import made_up
from tests.pages import visit

pytestmark = pytest.mark.usefixtures("hosted")


def stranger():
    return Client(headers={"host": "127.0.0.1"})


def filled(url, name="Thursday"):
    return visit(stranger(), url).fill({"Club name": name})


def test_being_on_the_servers_own_machine_is_not_enough():
    assert stranger().get("/clubs/new/").status_code == 403
    assert "Start a club" not in visit(stranger(), "/").links


def test_the_first_link_can_be_opened_often_and_starts_one_club():
    url = first_club.link().get_absolute_url()
    late = filled(url, "Sunday")
    assert filled(url).press("Start the club").status == 200
    assert late.press("Start the club").status == stranger().get(url).status_code == 404
    assert [(member.club.name, member.role) for member in Member.objects.all()] == [("Thursday", "owner")]
    assert first_club.link() is None


def test_a_double_tap_on_the_first_club_arrives_at_it_twice():
    page = filled(first_club.link().get_absolute_url())
    assert page.press("Start the club").url == page.press("Start the club").url
    assert Club.objects.count() == 1


def test_a_form_with_no_name_does_not_use_the_link_up():
    page = filled(first_club.link().get_absolute_url(), "").press("Start the club")
    page.fill({"Club name": "Thursday"}).press("Start the club")
    assert Club.objects.get().name == "Thursday"


def test_the_first_link_ends_for_good_when_a_club_arrives_another_way():
    url = first_club.link().get_absolute_url()
    club = made_up.club().club
    assert stranger().get(url).status_code == 404
    clubs.delete(club=club)
    assert first_club.link().get_absolute_url() != url


def test_with_open_sign_up_any_visitor_starts_a_club(hosted, club):
    hosted.OPEN_SIGNUP = True
    visit(stranger(), "/").follow("Start a club").fill({"Club name": "Sunday"}).press("Start the club")
    assert Member.objects.get(club__name="Sunday").is_owner


def test_another_phone_with_the_same_request_key_does_not_become_an_owner():
    first, second = (clubs.start(name="Thursday", time_zone="UTC", phone=each, key="the-same-key") for each in "ab")
    assert first.club != second.club


def test_shared_links_use_the_public_address(hosted, club):
    page = visit(made_up.phone(club), f"{club.get_absolute_url()}about/")
    assert page.value("Scorer link") == hosted.PUBLIC_URL + made_up.join_path(club)

"""The size of text that a phone chooses, with plain forms."""

import pytest
from django.urls import reverse

from scorekeeper import text_size
from scorekeeper.queries import loading
from tests import made_up
from tests.pages import visit


def size_of(page):
    return page.soup.html.get("data-text-size", "normal")


def club_tab(phone, club):
    return visit(phone, reverse("about", args=[club.id]))


def test_a_size_chosen_on_the_club_tab_is_kept_on_that_phone_alone(club, game):
    phone, other = made_up.phone(club, "viewer"), made_up.phone(club, "viewer")
    page = club_tab(phone, club).press("Larger")
    assert (page.path, page.texts("[aria-pressed=true]")) == (reverse("about", args=[club.id]), ["Larger"])
    assert [size_of(visit(each, game.get_absolute_url())) for each in (phone, other)] == ["larger", "normal"]
    assert size_of(page.press("Normal")) == "normal"


def test_error_pages_are_in_the_chosen_size(club, game, monkeypatch):
    phone = made_up.phone(club, "viewer")
    club_tab(phone, club).press("Large")
    phone.raise_request_exception = False
    monkeypatch.setattr(loading, "load", None)
    paths = ["/nowhere/", reverse("new-game", args=[club.id]), game.get_absolute_url(), reverse("offline")]
    pages = [visit(phone, path) for path in paths]
    assert [page.status for page in pages] == [404, 403, 500, 200]
    assert {size_of(page) for page in pages} == {"large"}
    assert all(int(page.response["Content-Length"]) == len(page.response.content) for page in pages)


def test_a_size_that_is_not_offered_is_refused_and_the_old_one_stays(club):
    phone = made_up.phone(club)
    page = club_tab(phone, club).press("Large")
    phone.post(reverse("text-size"), {"size": "enormous", "next": page.path})
    page = page.reload()
    assert size_of(page) == "large"
    assert "Choose Normal, Large or Larger" in page.text


def test_a_garbled_cookie_means_normal(club):
    phone = made_up.phone(club)
    phone.cookies[text_size.COOKIE] = 'large"><b>'
    page = club_tab(phone, club)
    assert (size_of(page), page.texts("[aria-pressed=true]")) == ("normal", ["Normal"])


@pytest.mark.parametrize(
    "elsewhere", ["", "about", "//example.invalid/", "/\\example.invalid", "https://example.invalid/"]
)
def test_choosing_a_size_never_leads_to_another_site(club, elsewhere):
    reply = made_up.phone(club).post(reverse("text-size"), {"size": "large", "next": elsewhere})
    assert reply["Location"] == "/"

"""Text size in a real browser."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from scorekeeper import text_size

# Chromium has no Larger Text, so it is told that it has the font, and that the font is this big.
AS_AN_IPHONE = """size => {
  const [supports, computed] = [CSS.supports, getComputedStyle];
  CSS.supports = (query) => query.includes("-apple-system-body") || supports(query);
  window.getComputedStyle = (each) => (each.localName === "html" ? { fontSize: `${size}px` } : computed(each));
}"""


def expect_text(page, pixels):
    expect(page.locator("body")).to_have_css("font-size", f"{pixels}px")


def open_club_tab(page, club):
    page.goto(reverse("about", args=[club.id]))


@pytest.mark.parametrize("scripts", [True, False])
def test_a_chosen_size_shows_at_once_and_on_the_next_page(new_phone, club, game, scripts):
    page = new_phone(club, java_script_enabled=scripts)
    open_club_tab(page, club)
    expect_text(page, 18)
    page.get_by_role("button", name="Larger").click()
    expect_text(page, 27)
    expect(page.get_by_role("button", pressed=True)).to_have_text("Larger")
    page.goto(game.get_absolute_url())
    expect_text(page, 27)


def test_a_size_can_be_chosen_with_no_connection(new_phone, club):
    page = new_phone(club)
    open_club_tab(page, club)
    page.context.set_offline(True)
    page.get_by_role("button", name="Large", exact=True).click()
    expect_text(page, 22.5)


def test_the_server_sets_the_cookie_too_since_safari_soon_drops_a_scripts(new_phone, club):
    page = new_phone(club)
    open_club_tab(page, club)
    with page.expect_request("**/text-size/") as sent:
        page.get_by_role("button", name="Larger").click()
    assert f"{text_size.COOKIE}=larger" in sent.value.response().header_value("set-cookie")


def test_a_page_kept_from_before_the_choice_is_in_the_new_size_before_its_body_is_read(new_phone, club):
    page = new_phone(club, service_workers="block")
    kept = page.request.get(reverse("about", args=[club.id])).text()
    open_club_tab(page, club)
    page.get_by_role("button", name="Larger").click()
    page.route("**/about/", lambda route: route.fulfill(body=kept, content_type="text/html"))
    page.add_init_script(
        """new MutationObserver(() => {
          if (document.body) window.firstSize ??= document.documentElement.dataset.textSize ?? "none";
        }).observe(document, { childList: true, subtree: true })"""
    )
    page.reload()
    assert page.evaluate("firstSize") == "larger"
    expect(page.get_by_role("button", pressed=True)).to_have_text("Larger")


@pytest.mark.parametrize(("its_body", "ours"), [(14, 18), (17, 18), (34, 36)])
def test_an_iphones_own_size_is_followed_upwards_from_its_usual_17_px(new_phone, club, its_body, ours):
    page = new_phone(club)
    page.add_init_script(f"({AS_AN_IPHONE})({its_body})")
    open_club_tab(page, club)
    expect_text(page, ours)

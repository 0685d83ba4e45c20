"""A paper game's page, with its scripts."""

from django.urls import reverse

from tests.browser import table


def test_enter_goes_from_box_to_box_and_the_page_has_its_own_minus_and_plus(phone, game):
    phone.goto(reverse("paper-totals", args=[game.id]))
    phone.get_by_label("Round 1, Ada & Ben").tap()
    for key, digits in (("Minus", "900"), ("Plus", "340")):
        table.button(phone, key).tap()
        phone.keyboard.type(digits)
    for total in (400, 100, 200, 100, 200, 100, 200):
        phone.keyboard.press("Enter")
        phone.keyboard.type(str(total))
    phone.keyboard.press("Enter")
    table.arrive(phone, "Final score")
    table.expect_totals(phone, -900 + 340 + 3 * 100, 400 + 3 * 200)

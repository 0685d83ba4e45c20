import pytest
from django.conf import settings
from django.test import Client

from tests import made_up
from tests.made_up import WENT_OUT_SCORE
from tests.pages import visit
from tests.table.scoring import WENT_OUT, alerts, count_page, save, totals


@pytest.fixture
def stale(club, game):
    """A count page whose form token has expired."""
    phone = Client(enforce_csrf_checks=True, headers={"host": "127.0.0.1"})
    phone.cookies = made_up.phone(club).cookies
    page = count_page(phone, game)
    del phone.cookies[settings.CSRF_COOKIE_NAME]
    return page


def test_a_stale_form_says_that_it_was_not_saved_and_saves_once_when_tried_again(game, stale):
    stale.extra["HTTP_ORIGIN"] = "http://127.0.0.1"
    page = save(stale, WENT_OUT)
    assert (page.status, page.texts("h1"), game.tallies.count()) == (403, ["That was not saved"], 0)
    assert "too old" in alerts(page)
    assert [page.press("Try again").status for _ in range(2)] == [200, 200]
    assert (totals(page.client, game), game.events.count()) == ([WENT_OUT_SCORE, 0], 1 + 1)


@pytest.mark.parametrize("origin", [{"HTTP_ORIGIN": "http://127.0.0.1:9000"}, {"HTTP_ORIGIN": "null"}, {}])
def test_a_form_that_may_be_another_sites_is_not_offered_again(game, stale, origin):
    stale.extra |= origin
    page = save(stale, WENT_OUT)
    assert (page.status, page.texts("main form"), game.tallies.count()) == (403, [], 0)
    assert visit(page.client, game.get_absolute_url()).status == 200

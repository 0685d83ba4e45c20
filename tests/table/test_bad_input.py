"""What people type stays text, and nothing garbled breaks a page."""

from urllib.parse import urlencode

import pytest

from rules.tally import Adjustment, Tally
from tests import made_up
from tests.pages import visit
from tests.routes import PARAMETERS, address
from tests.table.scoring import count_page, enter, new_game_page, save, shown, type_in

pytestmark = pytest.mark.slow

MARKUP = "\"'><blink>x</blink>{{ 7 }}"
GARBLED = ["\x00", "9" * 5000, "-1", "²٣", ""]


def test_names_and_reasons_stay_text_on_every_page(db):
    owner = made_up.club(MARKUP)
    game = made_up.game(owner, ([MARKUP, "Ben"], ["Cleo", "Dev"]), "eleven")
    made_up.count(game, owner, 1, 0, Tally(melded=100, adjustment=Adjustment(points=5, reason=MARKUP)))
    phone = made_up.phone(owner.club, "owner", MARKUP)
    pages = {name: visit(phone, address(name, game)) for name in PARAMETERS}
    pages["end"] = visit(phone, made_up.play(game, owner, *[(2, 1)] * 4).get_absolute_url())
    html = {name: page for name, page in pages.items() if page.response["Content-Type"].startswith("text/html")}
    assert [name for name, page in html.items() if page.soup.find("blink")] == []
    assert all(MARKUP in pages[name].text for name in ("club", "game", "round", "count", "end"))


def test_refused_text_comes_back_as_text(phone, game):
    page = enter(phone, game, {"melded": MARKUP})
    assert (shown(page, "melded"), page.soup.find("blink")) == (MARKUP, None)


def _conflict(phone, game):
    page = count_page(phone, game)
    enter(phone, game, {"melded": 300})
    return save(page, {"melded": 100})


def _opened(name):
    return lambda phone, game: visit(phone, address(name, game))


FORMS = {
    "Save, next team": lambda phone, game: type_in(count_page(phone, game), {"melded": 100}),
    "Cleo & Dev": lambda phone, game: type_in(count_page(phone, game), {"melded": 100}),
    "Save mine": _conflict,
    "Start game": lambda phone, game: new_game_page(phone, game.club),
    "Change the table": lambda phone, game: new_game_page(phone, game.club),
    "Enter the scores": lambda phone, game: new_game_page(phone, game.club, link="Enter a game from paper"),
    "Save details": _opened("game-options"),
    "Abandon the game": _opened("game-options"),
    "+ Exact cut": _opened("game"),
    "We opened": lambda phone, game: visit(phone, address("opening", game) + "?taps=A+A+A"),
    "Save my name": _opened("about"),
    "Save": _opened("club-details"),
    "Start the club": lambda phone, game: visit(phone, "/clubs/new/").fill({"Club name": "Sunday"}),
}


@pytest.mark.parametrize("button", FORMS)
def test_a_form_with_a_field_garbled_or_missing_is_answered(owner, button):
    phone = made_up.phone(owner.club, "owner")
    _, url, pairs = FORMS[button](phone, made_up.game(owner, house_rules="eleven")).request(button)
    sent = dict(pairs)
    # The count page repeats a few kinds of field many times, so one of each kind stands for the rest.
    stamps = ("key", "revision", "version", "drawn")
    lines = ("books-clean", "melded", "melded-joker", "reason") if button == "Save, next team" else ()
    kinds = [f"t1-{kind}" for kind in stamps + lines]
    names = [name for name in sent if name in kinds or not name.startswith(("t1-", "t2-", "csrf"))]
    forms = [sent | {name: text} for name in names for text in GARBLED[:2]]
    forms += [{key: text for key, text in sent.items() if key != name} for name in names]
    forms += [dict.fromkeys(sent, text) | {"team": "1"} for text in GARBLED]
    assert {phone.post(url, form, follow=True).status_code for form in forms} <= {200, 400, 404}


@pytest.mark.parametrize("text", GARBLED, ids=lambda text: ascii(text[:3]))
def test_a_garbled_query_is_answered_on_every_page(club, game, text):
    phone = made_up.phone(club, "owner")
    query = urlencode(
        dict.fromkeys(["page", "a", "b", "game", "taps", "tap", "t1-key", "t1-melded", "t1-books-clean"], text)
    )
    urls = [f"{address(name, game)}?{query}" for name in PARAMETERS] + [f"{address('count', game)}?team={text}"]
    assert max(phone.get(url).status_code for url in urls) < 500


@pytest.mark.parametrize("number", [0, 9, 51, 10**30])
@pytest.mark.parametrize("parameter", ["round_number", "team"])
def test_a_round_or_team_that_is_not_there_is_turned_away(phone, game, parameter, number):
    sent = {"team": 1, "t1-key": "a-good-key", "t1-version": game.version_id, "t1-melded": 200, "opened": "no"}
    urls = [address(name, game, **{parameter: number}) for name in PARAMETERS if parameter in PARAMETERS[name]]
    assert max(reply.status_code for url in urls for reply in (phone.get(url), phone.post(url, sent))) < 500
    assert game.events.count() == 1

"""What every page shares: icons, Back, initials and stylesheets."""

import re

import pytest
from bs4 import BeautifulSoup
from django.template import Context, Template
from django.urls import reverse

from scorekeeper.hosting import assets
from scorekeeper.models import Player
from scorekeeper.models.colours import COLOURS
from scorekeeper.services import players
from tests import made_up
from tests.pages import visit
from tests.routes import PARAMETERS, address

STYLES = {f"/static/{name}" for name in assets.static_files() if name.startswith("styles/")}


def initial(player):
    drawn = Template("{% initial player %}").render(Context({"player": player}))
    return BeautifulSoup(drawn, "html.parser").span


@pytest.fixture
def pages(club, game):
    phone = made_up.phone(club, "owner")
    visited = {name: visit(phone, address(name, game)) for name in PARAMETERS if not name.startswith("export")}
    html = {name: page for name, page in visited.items() if "html" in page.response["Content-Type"]}
    return {name: page for name, page in html.items() if page.status == 200 and page.soup.h1}


@pytest.mark.parametrize(("name", "letter"), [("ada", "A"), ("“Doc” Lee", "D"), ("Émile", "É"), ('"<', '"')])
def test_an_initial_is_the_names_first_letter(name, letter):
    assert initial(Player(name=name))["data-initial"] == letter


def test_a_player_keeps_their_colour_under_a_new_name():
    assert initial(Player(id="bcdf", name="Ada"))["class"] == initial(Player(id="bcdf", name="Zed"))["class"]


def test_no_colour_is_given_twice_while_one_is_spare(owner, club):
    made_up.game(owner, list("ABCDEFGH"))
    for name in "IJKL":
        players.save(player=None, name=name, guest=False, retired=False, by=owner)
    assert len({initial(player)["class"][1] for player in club.players.all()}) == COLOURS


def test_every_players_colour_is_in_the_stylesheet():
    theme = assets.static_files()["styles/theme.css"].read_text(encoding="utf-8")
    assert re.findall(r"\.own-(\d+) ", theme) == [str(each) for each in range(COLOURS)]


def test_every_stylesheet_is_linked(settings):
    templates = "".join(path.read_text(encoding="utf-8") for path in settings.TEMPLATES_FOLDER.rglob("*.html"))
    assert {f"/static/{name}" for name in re.findall(r"styles/[\w/-]+\.css", templates)} == STYLES


def test_every_page_inside_a_club_has_back_or_the_tabs(pages):
    dead_ends = {name for name, page in pages.items() if not page.soup.select(".bar > .back:first-child, .tabs")}
    assert dead_ends <= {"offline", "pad", "paste-link", "first-rules", "join"}


@pytest.mark.parametrize(
    ("asked", "leads_to"),
    [("", "{}"), ("{}rounds/1/count/?team=2", "{}rounds/1/count/?team=2"), ("//example.invalid{}", "{}")],
)
def test_a_games_rules_card_goes_back_to_the_page_of_that_game_that_opened_it(club, game, asked, leads_to):
    board = game.get_absolute_url()
    reply = made_up.phone(club).get(reverse("game-rules", args=[game.id]), {"back": asked.format(board)})
    assert BeautifulSoup(reply.text, "html.parser").select_one(".back")["href"] == leads_to.format(board)

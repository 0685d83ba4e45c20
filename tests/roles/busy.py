"""A made-up club in which most of what a page can offer is on offer, and a walk through its pages."""

from collections import Counter
from datetime import date
from urllib.parse import parse_qsl, urljoin, urlsplit

from django.urls import Resolver404, resolve

from scorekeeper.models import Game
from scorekeeper.services import games, players, seasons, substitutes
from scorekeeper.services.nights import slips, wishes
from scorekeeper.services.nights.nights import call_off
from scorekeeper.transfer.sheets import write as sheets
from tests import made_up
from tests.night import nights
from tests.pad.phones import Pad
from tests.pages import Page
from tests.routes import PARAMETERS, address
from tests.transfer.club.clubs import change_rules
from tests.transfer.imports import planned
from tests.transfer.imports.sheets import TWO_GAMES

_OF_A_GAME = ("game", "game-result", "game-history")
_OF_EACH_ADDRESS = 2


def busy_club(name, mark=""):
    """Returns its first owner, and a game that is being played. Every name in it begins with `mark`."""
    by = made_up.club(mark + name)
    people = [mark + each for each in nights.names(10)]
    teams, day = (people[:2], people[2:4]), date(2024, 3, 5)

    winter = seasons.save(season=None, terms=seasons.Terms(mark + "Winter", day, date(2024, 4, 1)), by=by)
    finished = nights.finish(made_up.game(by, teams, day=day), by, 900, 400)
    seasons.close(season=winter, closed=True, by=by)
    made_up.count(finished, by, 1, 1, 1400)
    seasons.save(season=None, terms=seasons.Terms(mark + "Spring", date(2024, 4, 2)), by=by)
    games.delete(game=made_up.game(by, teams, day=day), deleted=True, by=by)
    games.end(game=made_up.game(by, teams, day=day), how="abandoned", revision=1, by=by)
    planned.add(by, [planned.game({people[0]: 500, people[1]: 300})])
    sheets.upload(name=f"{mark}waiting.csv", file=TWO_GAMES.encode(), by=by)

    called_off = nights.night(by, people[:4], day)
    nights.draw(called_off, by)
    call_off(night=called_off, called_off=True, by=by)
    night = nights.night(by, people[:9], games=3, rest=True)
    wishes.add(kind="pinned", player=by.club.players.get(name=people[0]), table=1, by=by)
    typed = {each.id: slips.Slip((700, 200), slips.Seen.of(made_up.loaded(each))) for each in nights.draw(night, by)}
    slips.save(night=night, slips=typed, by=by)
    nights.draw(night, by)
    players.save(player=None, name=people[9], guest=True, retired=False, by=by)

    game = made_up.play(made_up.game(by, teams), by, made_up.LAID_OUT)
    seat = substitutes.Seen(game.seats.first().player_id, game.revision)
    substitutes.sit_in(game=game, seen=seat, newcomer=substitutes.Newcomer(people[4], 2), by=by)
    away = Pad(made_up.phone(by.club), by.club).carry_on(game)
    away.count(2, 0, 300)
    made_up.count(game, by, 2, 0, 350)
    assert away.send()["held"]
    change_rules(by, name=mark + "Ours", going_out=200)
    made_up.game(by, teams, "eleven")
    return by, Game.objects.get(pk=game.pk)


def route(url):
    """Its name, or None for another site's address or a static file."""
    try:
        return None if urlsplit(url).netloc else resolve(urlsplit(url).path).url_name
    except Resolver404:
        return None


def own_addresses(game):
    night = game.club.nights.latest("date")
    found = [address(name, game, night_id=night.id) for name in PARAMETERS if name != "first-club"]
    found += [address(name, game, game_id=each.id) for each in game.club.games.all() for name in _OF_A_GAME]
    found += [each.get_absolute_url() for each in game.club.nights.all()]
    found += [address("import", game, import_id=each.id) for each in game.club.imports.all()]
    return found + [address("champion", game, season_id=each.id) for each in game.club.seasons.all()]


def links_of(page):
    found = [each.get("href") or each["hx-get"] for each in page.soup.select("a[href], [hx-get]")]
    return [url for each in found if route(url := urljoin(page.url, each).partition("#")[0])]


def walk(phone, start):
    """Yields each address, the page that linked to it, and its reply. A few of each kind of link are followed."""
    waiting, asked, kinds = [(url, None) for url in start], set(), Counter()
    for url, came_from in waiting:
        kind = route(url), frozenset(dict(parse_qsl(urlsplit(url).query)))
        if url in asked or (came_from and kinds[kind] >= _OF_EACH_ADDRESS):
            continue
        asked.add(url)
        kinds[kind] += 1
        response, page = phone.get(url), None
        if response.status_code == 302:
            waiting.append((urljoin(url, response["Location"]).partition("#")[0], came_from))
        elif response.status_code == 200 and response["Content-Type"].startswith("text/html"):
            page = Page(phone, url, response, {})
            waiting += [(link, url) for link in links_of(page)]
        yield url, came_from, response, page


def presses(page):
    """Yields what each button of each form would send: the method, the address and the (name, value) pairs."""
    for button in page.soup.select("button:not([type=button]), input[type=submit]"):
        if (button.has_attr("form") or button.find_parent("form")) and not button.find_parent("template"):
            yield page.sent_by(button)

"""Finished games and seasons for a made-up club, and its standings as the pages show them."""

from dataclasses import replace
from datetime import date
from urllib.parse import urlencode

from django.urls import reverse

from scorekeeper.services import games, players, seasons
from tests import made_up
from tests.pages import text_of, visit

JANUARY, FEBRUARY, MARCH = (date(2024, month, 1) for month in (1, 2, 3))


def finish(by, totals, day=JANUARY, house_rules="classic"):
    """A game of one round: `{"Ada Ben": 900, "Cleo Dev": 400}`."""
    game = made_up.play(made_up.game(by, totals, house_rules, day), by, totals.values())
    return end(game, by)


def end(game, by, how="finished"):
    games.end(game=game, how=how, revision=game.revision, by=by)
    game.refresh_from_db()
    return game


def change(game, by, **details):
    loaded = made_up.loaded(game)
    details = replace(games.Details.of(loaded), **details)
    games.change_details(game=game, details=details, revision=loaded.game.revision, by=by)


def season(by, name="Winter", starts=JANUARY, ends=None, **terms):
    return seasons.save(season=None, terms=seasons.Terms(name, starts, ends, **terms), by=by)


def mark(by, name, *, guest=False, retired=False):
    players.save(player=by.club.players.get(name=name), name=name, guest=guest, retired=retired, by=by)


def page(phone, club, name="standings", **query):
    return visit(phone, f"{reverse(name, args=[club.id])}?{urlencode(query)}")


def rows(shown):
    """Each row's place and name, games won and lost, ranking figure, and average if that is another figure."""
    lines = []
    for place, each in zip(places(shown), columns(shown), strict=True):
        *others, ranked_by = each
        record = "–".join([each["Won"], each["Lost"]] + [each["Tied"]] * (each["Tied"] != "0"))
        lines.append(" ".join([place, record, each[ranked_by]] + [each["Average"]] * ("Average" in others)))
    return lines


def columns(shown):
    """Each row's figures, by their headings."""
    headings = shown.texts(".ranks thead th")[1:]
    figures = (map(text_of, row.select("td.column, td.main b")) for row in shown.soup.select(".ranks tbody tr"))
    return [dict(zip(headings, row, strict=True)) for row in figures]


def places(shown):
    """Each row's rank, name and movement."""
    return shown.texts(".ranks tbody th")


def games_on(shown):
    """The addresses of the games that a page lists."""
    return [link["href"] for link in shown.soup.select(".cards a.game")]


def addresses(*listed):
    return [game.get_absolute_url() for game in listed]


def history(phone, club):
    return page(phone, club, "club-history").text

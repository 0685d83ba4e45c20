"""The organiser's pages, full of long names."""

from django.urls import reverse

from scorekeeper.services.nights import attendance, wishes
from tests import made_up
from tests.browser import table
from tests.browser.legibility import crowded
from tests.night import nights


def test_a_night_under_way_is_legible(inspector, owner, club):
    night = nights.night(owner, [*crowded.NAMES[:6], *nights.names(7)], games=3, minutes=1)
    one, other = club.players.filter(name__in=crowded.NAMES[:2])
    wishes.add(kind="apart", player=one, other=other, by=owner)
    wishes.add(kind="pinned", player=one, table=9, by=owner)
    club.members.update(player=one)
    nights.finish(nights.draw(night, owner)[0], owner, 123_450, -9_870)
    own = next(game for game in nights.draw(night, owner) if game.seats.filter(player=one))
    attendance.add(night=night, names=["Zed"], by=owner)
    pages = {name: reverse(name, args=[night.id]) for name in ("night", "night-here", "night-seats", "night-wishes")}
    pages |= {"an earlier game": f"{pages['night']}?game=1", "home": club.get_absolute_url()}
    for name, url in pages.items():
        inspector.page.goto(url)
        inspector.look(name)
    made_up.count(own, owner, 1, 0, 500)
    inspector.page.goto(pages["night"])
    table.button(inspector.page, "Draw game 3").click()
    table.arrive(inspector.page, "Game 3 already?")
    inspector.look("night-draw")
    inspector.page.goto(own.get_absolute_url())
    inspector.look("a table's scoreboard")
    assert not inspector.faults, inspector.report()

"""Undoing an import, and comparing a club with what it was."""

from django.urls import reverse

from scorekeeper.transfer.undo import write
from tests import made_up
from tests.pages import visit
from tests.transfer.club.clubs import exported, read


def latest(by, kind):
    return by.club.imports.filter(kind=kind, state="shown").latest("at")


def undo(by, kind):
    return write.undo(batch=latest(by, kind), by=by)


def its_page(by, kind):
    return visit(made_up.phone(by.club, "owner"), reverse("import", args=[by.club.id, latest(by, kind).id]))


def all_but_history(club):
    """The export must still be one that can be read."""
    read(data := exported(club))
    return data | {"history": None, "format": None}


def pages_work(club):
    """Every page that the club's home, lists and history lead to."""
    phone = made_up.phone(club, "owner")
    start = [reverse(name, args=[club.id]) for name in ("club", "about", "standings", "club-records", "club-history")]
    found = {link["href"] for url in start for link in visit(phone, url).soup.select("main a[href^='/']")}
    found |= {row.get_absolute_url() for rows in (club.games, club.nights, club.players) for row in rows.all()}
    return {url: status for url in found if (status := phone.get(url, follow=True).status_code) != 200} == {}

"""What a search found, how its words were taken, and what to try instead."""

import calendar
from collections.abc import Sequence
from difflib import get_close_matches

from django.core.paginator import Paginator

from rules.words import listed
from scorekeeper.forms import find as typed
from scorekeeper.models import Member, Player
from scorekeeper.presenters import game_lists
from scorekeeper.queries import games, loading
from scorekeeper.queries.find import Search, Term, When, plain

_MOST_NAMED, _MOST_OFFERED, _MONTHS_OFFERED = 3, 8, 3


def results(member: Member, text: str, page_number: str | None) -> dict[str, object]:
    club = member.club
    players = list(club.players.order_by("key"))
    if not (terms := typed.terms(text, players, club.today())):
        return {"offers": _offers(member)}
    search = Search(club, terms)
    page = Paginator(search.found, game_lists.GAMES_A_PAGE).get_page(page_number)
    rows = games.kept(club).filter(pk__in=list(page))
    found = list(zip(terms, search.each, strict=True))
    unmet = [term for term, own in found if not own]
    return {
        "page": page,
        "days": game_lists.by_day(loading.load_all(rows), club),
        "readings": [reading for term in terms if (reading := _reading(term))],
        "unmet": listed((f"“{term.text}”" for term in unmet), "or"),
        "alone": [(_reading(term) or term.text, term.text, len(own)) for term, own in found if own],
        "near": _near(unmet, terms, players),
    }


def _reading(term: Term) -> str:
    names = [player.name for player in term.players]
    if len(names) > _MOST_NAMED:
        names = [f"{len(names)} players with “{term.text}”"]
    return listed([*names, *map(_in_words, term.dates)], "or")


def _in_words(when: When) -> str:
    if when.weekday is not None:
        return calendar.day_name[when.weekday]
    if when.day and not when.month:
        return f"day {when.day} of any month"
    return " ".join(str(part) for part in (when.day, calendar.month_name[when.month or 0], when.year) if part)


def _near(unmet: Sequence[Term], terms: Sequence[Term], players: Sequence[Player]) -> list[tuple[str, str]]:
    """Names that a slip of the thumb may have missed, each with the search put right."""
    names = {word: player.name for player in players for word in plain(player.name).split()}
    near = {
        names[word]: " ".join(names[word] if each == term else each.text for each in terms)
        for term in unmet
        if not (term.players or term.dates)
        for word in get_close_matches(term.text, names, cutoff=0.65)
    }
    return list(near.items())


def _offers(member: Member) -> list[str]:
    """Searches that need no typing: those who played lately, and the latest months."""
    latest = loading.load_all(games.kept(member.club)[: game_lists.GAMES_A_PAGE])
    if not latest:
        return []
    own = [member.player] if member.player else []
    players = dict.fromkeys([*own, *(player for each in latest for side in each.players for player in side)])
    months = dict.fromkeys(When(day.year, day.month) for each in latest if (day := each.game.date))
    return [*map(str, list(players)[:_MOST_OFFERED]), *map(_in_words, list(months)[:_MONTHS_OFFERED])]

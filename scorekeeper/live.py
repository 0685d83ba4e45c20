"""Pages that keep themselves up to date. `static/scripts/live.js` asks for its own page again, naming what it has."""

import hashlib
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scorekeeper.hosting import assets
from scorekeeper.models import Member, Night
from scorekeeper.queries import nights, polls

# Milliseconds between polls: while a round is being counted, and during play.
QUICK, SLOW = 1200, 4500


def state_of(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:12]


def state_of_night(night: Night, member: Member) -> str:
    changes = polls.of_club(member.club).changes
    return state_of(changes, night.revision, nights.is_tonight(night), member.role, member.player_id)


def _of_this_release(state: str) -> str:
    return f"{assets.release()}.{state}"


def _wait(quick: bool) -> int:
    return QUICK if quick else SLOW


def _reply(response: HttpResponse, quick: bool) -> HttpResponse:
    """A Wi-Fi login page answers 200 too, but without this header."""
    response["Scorekeeper-Wait"] = _wait(quick)
    return response


def unchanged(request: HttpRequest, *, state: str, quick: bool) -> HttpResponse | None:
    """An empty 200, because waitress closes the connection after a 204."""
    return _reply(HttpResponse(), quick) if request.headers.get("Scorekeeper-Seen") == _of_this_release(state) else None


def reload(quick: bool = False) -> HttpResponse:
    """A page with no live parts makes every release's script reload, which brings this release's scripts."""
    return _reply(HttpResponse("<!DOCTYPE html>"), quick)


def page(
    request: HttpRequest,
    template: str,
    context: Callable[[], dict[str, object]],
    *,
    state: str,
    quick: bool,
) -> HttpResponse:
    if (same := unchanged(request, state=state, quick=quick)) is not None:
        return same
    seen = request.headers.get("Scorekeeper-Seen")
    if seen and not seen.startswith(assets.release()):
        return reload(quick)
    # A poll must not use up a message that is meant for the next page.
    quiet = {} if seen is None else {"messages": ()}
    live = {"state": _of_this_release(state), "wait": _wait(quick)}
    return _reply(render(request, template, context() | quiet | {"live": live}), quick)

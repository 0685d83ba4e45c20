"""Pages that keep themselves up to date. `static/scripts/live.js` asks for its own page again, naming what it has."""

import hashlib
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scorekeeper.hosting import assets
from scorekeeper.models import Member
from scorekeeper.responses import kept_offline

# Milliseconds between polls: while a round is being counted, and during play.
QUICK, SLOW = 1200, 4500


def state_of(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:12]


def page(
    request: HttpRequest,
    template: str,
    context: Callable[[], dict[str, object]],
    *,
    state: str,
    quick: bool,
    kept_by: Member | None = None,
) -> HttpResponse:
    """With no change the answer is an empty 200, because waitress closes the connection after a 204."""
    wait, seen = QUICK if quick else SLOW, request.headers.get("Scorekeeper-Seen")
    state = f"{assets.release()}.{state}"
    if seen == state:
        response = HttpResponse()
    elif seen and not seen.startswith(assets.release()):
        # A page with no live parts makes every release's script reload, which brings this release's scripts.
        response = HttpResponse("<!DOCTYPE html>")
    else:
        # A poll must not use up a message that is meant for the next page.
        quiet = {} if seen is None else {"messages": ()}
        response = render(request, template, context() | quiet | {"live": {"state": state, "wait": wait}})
        if kept_by:
            kept_offline(response, kept_by)
    # A Wi-Fi login page answers 200 too, but without this.
    response["Scorekeeper-Wait"] = wait
    return response

"""The pad that opens with no connection, what a phone keeps for it, and what it sends home."""

import json
import logging

from csp.constants import SELF
from csp.decorators import csp_replace
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from rules import limits
from rules.reading import Unreadable, read
from scorekeeper import access
from scorekeeper.forms.games import SHAPES, sizes_of
from scorekeeper.hosting import assets
from scorekeeper.models import Role
from scorekeeper.models.keys import new_id
from scorekeeper.presenters.pad import clubs as pad_clubs
from scorekeeper.presenters.pad import games as pad_games
from scorekeeper.presenters.pad import packs
from scorekeeper.queries import loading
from scorekeeper.responses import reading_page
from scorekeeper.services.pad import arrivals
from scorekeeper.services.pad.changes import Parcel
from scorekeeper.services.writes import Sender

_A_YEAR = 365 * 24 * 60 * 60
_MOST_IDS = 200
# The pad, and a game's own pages, which must be able to hand over to it however soon the connection goes.
_KEPT_PAGES = (
    "pad/pad.html",
    "table/scoreboard.html",
    "table/count/count.html",
    "table/opening.html",
    "table/breakdown.html",
    "table/rules.html",
)


def _files() -> list[str]:
    linked = {name for page in _KEPT_PAGES for name in assets.linked_by(page)}
    return [static(name) for name in sorted(linked) if name.startswith(("icon.svg", "scripts/", "styles/"))]


@require_safe
@xframe_options_sameorigin
@csp_replace({"frame-ancestors": [SELF]})
def pad(request: HttpRequest) -> HttpResponse:
    """The same for everyone, with no form token. On plain http, only its long life in the browser's cache keeps it."""
    context = {
        "shapes": [(key, words, sizes_of(key)) for key, words in SHAPES.items()],
        "longest_name": limits.NAME,
        "longest_note": limits.GAME_NOTE,
        "on_pad": True,
    }
    headers = {
        "Cache-Control": f"private, max-age={_A_YEAR}",
        "Scorekeeper-Release": assets.release(),
        # A phone that is given the same one twice is reading its own copy.
        "Scorekeeper-Copy": new_id(),
    }
    return HttpResponse(render_to_string("pad/pad.html", context), headers=headers)


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """A new release changes the worker, and that replaces its cache."""
    release = json.dumps({"name": assets.release(), "files": _files(), "pad": reverse("pad")})
    return HttpResponse(render_to_string("service-worker.js", {"release": release}), content_type="text/javascript")


@require_safe
def first_release_scripts(request: HttpRequest, release: str) -> HttpResponse:
    """Only a page drawn just before the upgrade asks for these, and it needs drawing again."""
    return HttpResponse("location.reload();", content_type="text/javascript")


@ensure_csrf_cookie
@reading_page
def clubs(request: HttpRequest) -> HttpResponse:
    """The phone names the clubs that it holds, the rules that its games `need`, and those that it has of a release."""
    held, needed, have = (request.GET.getlist(name)[:_MOST_IDS] for name in ("club", "need", "have"))
    current = have if request.GET.get("release") == assets.release() else []
    joined = {member.club_id: pad_clubs.kept(member, needed) for member in access.memberships(request)}
    versions = {key: version for _, own in joined.values() for key, version in own.items()}
    return JsonResponse(
        {
            "release": assets.release(),
            "files": _files(),
            "clubs": [club for club, _ in joined.values()],
            "lost": access.why_not_joined(request, [club for club in held if club not in joined]),
            "rules": {key: packs.pack(version) for key, version in versions.items() if key not in current},
        }
    )


@require_POST
def changes(request: HttpRequest, club_id: str) -> HttpResponse:
    """A reply with an `outcome` of "taken" settles every change that was sent, but for those that it says are held."""
    member = access.club(request, club_id, Role.SCORER)
    try:
        sent = json.loads(request.body) if request.content_type == "application/json" else None
        receipt = arrivals.receive(parcel=read(Parcel, sent), by=Sender(member))
    except (ValueError, RecursionError, Unreadable) as error:
        return JsonResponse({"outcome": "unreadable", "cause": str(error)[:300]})
    except arrivals.UnknownGame:
        return JsonResponse({"outcome": "unknown"})
    except DatabaseError as error:
        logging.getLogger(__name__).error("A phone's changes were not saved: %s", error)
        return JsonResponse({"outcome": "server"})
    if receipt.game.deleted:
        return JsonResponse({"outcome": "deleted"})
    access.scoring(request, receipt.game)
    games = pad_games.kept_all([loading.load(receipt.game)]) if receipt.started else []
    return JsonResponse(
        {"outcome": "taken", "held": receipt.held, "at": receipt.game.id, "game": next(iter(games), None)}
    )

"""Error pages. Each says what happened, and leads somewhere."""

import sys

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.views.decorators.csrf import requires_csrf_token

from scorekeeper.failure import CANNOT_WRITE
from scorekeeper.responses import error_page


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(400, "That couldn't be read", "What was sent was too large or garbled. Go back and try again.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(
        403, "This phone can't do that", f"{exception} An owner of the club can share it, from the Club tab."
    )


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Another site's form is not offered again."""
    from_here = request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}"
    return _not_saved(request, 403, "The page was too old, or cookies are off in this browser.", again=from_here)


def _not_saved(request: HttpRequest, status: int, text: str, *, again: bool) -> HttpResponse:
    """Holds what was typed, to be sent again."""
    sent = [(name, value) for name, values in request.POST.lists() for value in values if name != "csrfmiddlewaretoken"]
    context = {"text": text, "sent": sent if again else [], "csrf_token": get_token(request)}
    return HttpResponse(render_to_string("not_saved.html", context), status=status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = (
        "The address may be mistyped, what it showed may have been removed, or this phone hasn't joined the club. "
        "To join, scan the club's QR code."
    )
    return error_page(404, "There's nothing here", text)


@requires_csrf_token
def broken(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" and isinstance(sys.exception(), DatabaseError):
        return _not_saved(request, 503, CANNOT_WRITE, again=True)
    return error_page(500, "Something went wrong", "Scores saved earlier are safe. Go back and try again.")

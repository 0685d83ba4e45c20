"""Error pages. Each says what happened, and leads somewhere."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string


def page(status: int, heading: str, text: str) -> HttpResponse:
    """Drawn without the request or the database, since either may be what failed."""
    return HttpResponse(render_to_string("error.html", {"heading": heading, "text": text}), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(400, "That couldn't be read", "What was sent was too large or garbled. Go back and try again.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(403, "This phone can't do that", f"{exception} Ask someone in the club to share their link.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = "The page was too old, or cookies are off. Go back, reload the page and try again."
    return page(403, "That was not saved", text)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = "The address may be mistyped, or this phone hasn't joined the club. To join, scan the club's QR code."
    return page(404, "There's nothing here", text)


def broken(request: HttpRequest) -> HttpResponse:
    return page(500, "Something went wrong", "Scores saved earlier are safe. Go back and try again.")

"""The size of text that a phone has chosen. It is kept in a cookie, so it needs no club and no script."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

COOKIE = "scorekeeper_text"
SIZES = ("normal", "large", "larger")
# The longest that browsers keep a cookie.
KEPT_SECONDS = 400 * 24 * 60 * 60
_OPENING = b"<!DOCTYPE html>\n<html"


def chosen(request: HttpRequest) -> str:
    size = request.COOKIES.get(COOKIE, "")
    return size if size in SIZES else SIZES[0]


def keep(response: HttpResponse, size: str) -> None:
    """Scripts may read it, to put right a page that was kept from before the choice."""
    response.set_cookie(COOKIE, size, max_age=KEPT_SECONDS, samesite="Lax", secure=settings.SESSION_COOKIE_SECURE)


def on_every_page(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware, where a context processor would miss the error pages: they are drawn without the request."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response, size = get_response(request), chosen(request)
        if size != SIZES[0] and not response.streaming and response.content.startswith(_OPENING):
            response.content = response.content.replace(_OPENING, _OPENING + f' data-text-size="{size}"'.encode(), 1)
        return response

    return middleware

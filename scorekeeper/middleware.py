"""What is done for every request."""

import math
from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.http.request import split_domain_port
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from rules.words import counted
from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.hosting import addresses, slow_work
from scorekeeper.responses import error_page
from scorekeeper.services.rate_limits import TooMany

Handler = Callable[[HttpRequest], HttpResponse]


def known_hosts(get_response: Handler) -> Handler:
    """Refuses names that are not this machine's, so another site can't point its own name here and read the pages."""
    names = addresses.own_names()

    def middleware(request: HttpRequest) -> HttpResponse:
        host, _ = split_domain_port(request.get_host())
        if settings.PUBLIC_URL:
            known = host.strip("[]") == urlsplit(settings.PUBLIC_URL).hostname or request.path == "/healthz"
        else:
            known = host in names or addresses.literal(host) is not None
        if known:
            return get_response(request)
        text = "Scorekeeper doesn't answer to this name. Use the address that it printed when it started."
        return HttpResponseBadRequest(text, content_type="text/plain")

    return middleware


def private_pages(get_response: Handler) -> Handler:
    """Keeps the phone's cookie fresh, and pages out of caches, so that Back never shows a form with old scores."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            response = get_response(request)
        finally:
            timezone.deactivate()
        access.keep_joined(request, response)
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def no_nul_bytes(get_response: Handler) -> Handler:
    """PostgreSQL's text can't hold one, so no view is given one. A file's contents are for its reader to judge."""

    def middleware(request: HttpRequest) -> HttpResponse:
        fields = [*request.GET.lists(), *request.POST.lists()]
        texts = [request.path, *request.FILES, *(text for name, values in fields for text in (name, *values))]
        if any("\0" in text for text in texts):
            text = "What was sent holds a hidden character that is not text. Go back and type it again."
            return error_page(400, "That couldn't be read", text)
        return get_response(request)

    return middleware


class RateLimitPage(MiddlewareMixin):
    """Tells a visitor who is past a rate limit how long to wait."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, TooMany):
            return None
        wait = counted(math.ceil(exception.seconds / 60), "minute")
        response = error_page(429, "Please wait a little", f"{exception} Try again in {wait}.")
        response["Retry-After"] = exception.seconds
        return response


class BusyPage(MiddlewareMixin):
    """For slow work that finds the line full. A page asks again by itself, and a form is sent again by its person."""

    SECONDS = 5

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, slow_work.Busy):
            return None
        is_form = request.method == "POST"
        then = "Nothing was changed. Go back, and try again in a minute." if is_form else "This page will try again."
        response = error_page(503, "Please wait a little", f"Scorekeeper has many long jobs on just now. {then}")
        response["Retry-After"] = self.SECONDS
        if not is_form:
            response["Refresh"] = self.SECONDS
        return response


class OvertakenPage(MiddlewareMixin):
    """For a form whose club, game or player went while it was being saved. That is no fault of the server's."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, OperationalError) and access.club_has_gone(request):
            return error_page(404, "This club has been deleted", "An owner deleted it just now, with all its games.")
        return error_page(409, "That wasn't saved", str(exception)) if isinstance(exception, Refused) else None


class AnsweredFormPage(MiddlewareMixin):
    """For a reload of, or Back to, an address that only takes a form. Django's own reply is a blank page."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code != 405 or request.method != "GET":
            return response
        text = "This page was the answer to a button, and there is nothing more on it. Coming back changed nothing."
        page = error_page(405, "That page has gone", text)
        page["Allow"] = response["Allow"]
        return page

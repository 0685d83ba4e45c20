"""What is done for every request."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.http.request import split_domain_port
from django.utils import timezone

from scorekeeper import access, addresses

Handler = Callable[[HttpRequest], HttpResponse]


def known_hosts(get_response: Handler) -> Handler:
    """Refuses names that are not this machine's, so another site can't point its own name here and read the pages."""
    names = addresses.own_names()

    def middleware(request: HttpRequest) -> HttpResponse:
        host, _ = split_domain_port(request.get_host())
        if host in names or addresses.literal(host):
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

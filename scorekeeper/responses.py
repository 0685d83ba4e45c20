"""What views share: which requests a page takes, and the replies that many of them give."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.failure import Refused
from scorekeeper.queries.snapshot import one_moment

View = Callable[..., HttpResponse]

form_page_that_writes_on_get = require_http_methods(["GET", "HEAD", "POST"])


def _drawn_from_one_moment(view: View) -> View:
    """Or a player who is merged, or a club that is deleted, between two of a page's queries would break it."""

    @wraps(view)
    def drawn(request: HttpRequest, **parts: Any) -> HttpResponse:
        with nullcontext() if request.method == "POST" else one_moment():
            return view(request, **parts)

    return drawn


def reading_page(view: View) -> View:
    return require_safe(_drawn_from_one_moment(view))


def form_page(view: View) -> View:
    """Only its POST may write."""
    return form_page_that_writes_on_get(_drawn_from_one_moment(view))


@contextmanager
def refusals_shown(request: HttpRequest) -> Iterator[None]:
    """A refusal's reason goes to the top of the next page."""
    try:
        yield
    except Refused as refusal:
        messages.error(request, str(refusal))


def attachment(content: bytes, name: str, ending: str, content_type: str) -> HttpResponse:
    """A download, named after something that a person typed."""
    header = content_disposition_header(True, f"{slugify(name, allow_unicode=True) or 'scorekeeper'}.{ending}")
    return HttpResponse(content, content_type=content_type, headers={"Content-Disposition": header})


def error_page(status: int, heading: str, text: str) -> HttpResponse:
    """Drawn without the request or the database, since either may be what failed."""
    return HttpResponse(render_to_string("error.html", {"heading": heading, "text": text}), status=status)

"""What views share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods

from scorekeeper.failure import Refused
from scorekeeper.forms.stamps import read_key
from scorekeeper.models import Member
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.writes import Sender

form_page = require_http_methods(["GET", "HEAD", "POST"])


def sender(request: HttpRequest, member: Member) -> Sender:
    return Sender(member, read_key(request.POST.get("key")))


@contextmanager
def refusals_shown(request: HttpRequest) -> Iterator[None]:
    """A refusal's reason goes to the top of the next page."""
    try:
        yield
    except Refused as refusal:
        messages.error(request, str(refusal))


def side_of(loaded: LoadedGame, team: int) -> int:
    """URLs count teams from 1."""
    if not 1 <= team <= len(loaded.sides):
        raise Http404
    return team - 1


def attachment(content: bytes, name: str, ending: str, content_type: str) -> HttpResponse:
    """A download, named after something that a person typed."""
    header = content_disposition_header(True, f"{slugify(name, allow_unicode=True) or 'scorekeeper'}.{ending}")
    return HttpResponse(content, content_type=content_type, headers={"Content-Disposition": header})

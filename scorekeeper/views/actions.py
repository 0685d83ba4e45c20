"""What the views that write have in common."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import Http404, HttpRequest
from django.views.decorators.http import require_http_methods

from scorekeeper.forms.stamps import read_key
from scorekeeper.models import Member
from scorekeeper.queries.tables import Table
from scorekeeper.services.writes import Refused, Sender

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


def side_of(table: Table, team: int) -> int:
    """URLs count teams from 1."""
    if not 1 <= team <= len(table.sides):
        raise Http404
    return team - 1

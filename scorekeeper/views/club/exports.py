"""Downloads."""

from collections.abc import Callable
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from scorekeeper import access, waiting
from scorekeeper.models import Member, Role
from scorekeeper.presenters.scope import scope
from scorekeeper.queries.games import kept
from scorekeeper.queries.progress import Progress
from scorekeeper.responses import attachment, reading_page
from scorekeeper.transfer.club import file as club_file
from scorekeeper.transfer.sheets import export as spreadsheets


def _content_type(kind: str) -> str:
    if kind not in spreadsheets.CONTENT_TYPES:
        raise Http404
    return spreadsheets.CONTENT_TYPES[kind]


@reading_page
def standings(request: HttpRequest, club_id: str, kind: str) -> HttpResponse:
    found, _ = scope(request.GET, access.club(request, club_id, Role.VIEWER))
    content_type = _content_type(kind)
    return attachment(spreadsheets.of_standings(found, kind), f"{found.club} {found.title}", kind, content_type)


@reading_page
def games(request: HttpRequest, club_id: str, kind: str) -> HttpResponse:
    member, content_type = access.club(request, club_id, Role.OWNER), _content_type(kind)
    club = member.club
    file = partial(attachment, name=f"{club} games {club.today()}", ending=kind, content_type=content_type)
    return _in_its_turn(request, member, partial(spreadsheets.of_games, club, kind), file)


@reading_page
def whole_club(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    club = member.club
    file = partial(attachment, name=f"{club} {club.today()}", ending="json", content_type="application/json")
    return _in_its_turn(request, member, partial(club_file.write_club, club), file)


def _in_its_turn(
    request: HttpRequest, member: Member, write: Callable[[Progress], bytes], file: Callable[[bytes], HttpResponse]
) -> HttpResponse:
    back = reverse("delete-club" if request.GET.get("from") == "delete" else "club-records", args=[member.club_id])
    slow = waiting.Slow(write, kept(member.club).count(), "Export", back, is_file=True)
    return waiting.page(request, member, slow, file)

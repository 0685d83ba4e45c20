"""Downloads."""

from django.http import Http404, HttpRequest, HttpResponse

from scorekeeper import access
from scorekeeper.models import Role
from scorekeeper.presenters.scope import scope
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
    club, content_type = access.club(request, club_id, Role.OWNER).club, _content_type(kind)
    return attachment(spreadsheets.of_games(club, kind), f"{club} games {club.today()}", kind, content_type)


@reading_page
def whole_club(request: HttpRequest, club_id: str) -> HttpResponse:
    club = access.club(request, club_id, Role.OWNER).club
    return attachment(club_file.write_club(club), f"{club} {club.today()}", "json", "application/json")

"""The night's results: on the page, as text and as a spreadsheet. The door prize is drawn here too."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scorekeeper import access, live
from scorekeeper.models import Night, Role
from scorekeeper.presenters.night import frame
from scorekeeper.presenters.night.results import Results
from scorekeeper.queries import nights, seasons
from scorekeeper.queries.nights import LoadedNight
from scorekeeper.queries.standings import Standings
from scorekeeper.responses import attachment, reading_page, refusals_shown
from scorekeeper.services.nights import door_prize as door
from scorekeeper.transfer import night as written
from scorekeeper.transfer.sheets.export import CONTENT_TYPES


def _season(night: Night) -> Standings:
    every, first = seasons.of_club(night.club), night.games.filter(deleted=False).order_by("number", "table").first()
    return Standings(night.club, seasons.on(every, night.date, first.after_id if first else None))


def _door_to_draw(loaded: LoadedNight) -> dict[str, object] | None:
    if "door" not in loaded.night.format.prizes or loaded.night.called_off or door.is_drawn(loaded):
        return None
    return {"why_not": door.why_not(loaded), "hat": len(door.hat(loaded))}


@reading_page
def results(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.VIEWER)

    def context() -> dict[str, object]:
        loaded, season = nights.load(night), _season(night)
        return frame.context(member, loaded) | {
            "results": Results(loaded),
            "door": _door_to_draw(loaded),
            "standings": season,
            "leaders": written.top_of(season),
            "leaders_by": written.leaders_by(season),
        }

    return live.page(request, "night/results.html", context, state=live.state_of_night(night, member), quick=False)


@reading_page
def share(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.VIEWER)
    found = Results(nights.load(night))
    message = written.as_message(found, _season(night)) if found.lines or found.prizes else ""
    return render(request, "night/share.html", {"member": member, "night": night, "message": message})


@reading_page
def download(request: HttpRequest, night_id: str, kind: str) -> HttpResponse:
    _, night = access.night(request, night_id, Role.VIEWER)
    if kind not in CONTENT_TYPES:
        raise Http404
    content = written.as_spreadsheet(Results(nights.load(night)), kind)
    return attachment(content, f"{night.club} club night {night.date}", kind, CONTENT_TYPES[kind])


@require_POST
def door_prize(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.SCORER)
    with refusals_shown(request):
        if not door.draw(night=night, by=access.sender(request, member)):
            messages.info(request, "The door prize had already been drawn, and that draw stands.")
    return redirect("night-results", night.id)

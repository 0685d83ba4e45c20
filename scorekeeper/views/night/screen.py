"""A night on a TV in the hall."""

from django.http import HttpRequest, HttpResponse

from scorekeeper import access, live
from scorekeeper.models import Role
from scorekeeper.presenters.night import screen as shown
from scorekeeper.queries import nights
from scorekeeper.responses import reading_page


@reading_page
def screen(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.VIEWER)
    return live.page(
        request,
        "night/screen.html",
        lambda: shown.context(member, nights.load(night)),
        state=live.state_of(live.state_of_night(night, member), shown.unrecorded(night)),
        quick=False,
    )

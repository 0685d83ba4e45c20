"""A night on paper: the seating for the door, and a slip for each table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scorekeeper import access
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Member, Role
from scorekeeper.presenters.night import printed_slips
from scorekeeper.presenters.night.seating import SeatingList
from scorekeeper.queries import nights
from scorekeeper.queries.nights import LoadedNight
from scorekeeper.responses import reading_page


def _asked_for(request: HttpRequest, loaded: LoadedNight) -> list[int]:
    if request.GET.get("game") == "all" or not loaded.games:
        return list(loaded.games)
    asked = read_number(request.GET.get("game"))
    return [next(each for each in (asked, loaded.current, loaded.drawn) if each in loaded.games)]


def _context(member: Member, loaded: LoadedNight, numbers: list[int]) -> dict[str, object]:
    """For `templates/night/print/base.html`."""
    can_run = member.is_scorer and not loaded.night.called_off
    return {
        "member": member,
        "night": loaded.night,
        "loaded": loaded,
        "shown": numbers[0] if len(numbers) == 1 else "all",
        "can_run": can_run,
        "can_draw": can_run and loaded.drawn < loaded.length and len(loaded.here) > 1,
        "next_number": loaded.drawn + 1,
    }


@reading_page
def seating(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.VIEWER)
    loaded = nights.load(night)
    numbers = _asked_for(request, loaded)
    context = _context(member, loaded, numbers) | {"seating": SeatingList(loaded, numbers)}
    return render(request, "night/print/seating.html", context)


@reading_page
def slips(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.VIEWER)
    loaded = nights.load(night)
    numbers = _asked_for(request, loaded)
    every = printed_slips.slips(loaded, numbers)
    own = {"slips": every, "minutes": night.format.minutes, "quarters": all(each.fits_a_quarter for each in every)}
    return render(request, "night/print/slips.html", _context(member, loaded, numbers) | own)

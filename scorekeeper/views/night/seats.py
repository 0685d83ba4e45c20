"""Changing a game's seats before counting begins."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Role
from scorekeeper.presenters.night import tables
from scorekeeper.queries import nights
from scorekeeper.responses import form_page
from scorekeeper.services.nights import draws


@form_page
def seats(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.SCORER)
    loaded, sent, error = nights.load(night), request.POST, ""
    number = read_number(request.GET.get("game")) or loaded.current
    if number not in loaded.games:
        return redirect(night)
    chosen = list(member.club.players.filter(pk__in=sent.getlist("player")[:10]).order_by("key"))
    if sent:
        try:
            if len(chosen) != 2:
                raise Refused(f"Choose exactly two people to swap. You chose {len(chosen) or 'nobody'}.")
            one, other = chosen
            by = access.sender(request, member)
            draws.swap(night=night, number=number, one=one, other=other, seen=sent.get("seen", ""), by=by)
        except Refused as refusal:
            error = str(refusal)
        else:
            messages.info(request, f"{one} and {other} have changed places.")
            return redirect(tables.address(night, number))
    from_here_on = [each for each in loaded.every_table if each.game.number >= number]
    context = {
        "member": member,
        "night": night,
        "loaded": loaded,
        "number": number,
        "back": tables.address(night, number),
        "tables": [(each, nights.has_begun(each)) for each in loaded.tables(number)],
        "unseated": [*loaded.resting(number), *tables.comings(loaded, number).came],
        "here": set(loaded.here),
        "seen": loaded.stamp(number),
        "can_redraw": not any(map(nights.has_begun, from_here_on)),
        "dealt": nights.is_dealt(night, number),
        "chosen": chosen,
        "error": error,
    }
    return render(request, "night/seats.html", context)

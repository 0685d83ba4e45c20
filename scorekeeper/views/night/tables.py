"""The night's tables, and the buttons that draw and start them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from scorekeeper import access, live
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Role
from scorekeeper.presenters.night import frame
from scorekeeper.presenters.night import tables as shown
from scorekeeper.presenters.night.next_step import NextStep
from scorekeeper.queries import nights
from scorekeeper.responses import form_page, reading_page, refusals_shown
from scorekeeper.services.nights import draws


@reading_page
def tables(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.VIEWER)

    def context() -> dict[str, object]:
        loaded, asked = nights.load(night), read_number(request.GET.get("game"))
        number = asked if asked in loaded.games else loaded.current
        own = {player.id: each for player, each in loaded.seated(number).items()}.get(member.player_id or "")
        can_run = member.is_scorer and not night.called_off
        unscored = not any(map(nights.has_begun, loaded.tables(number)))
        return frame.context(member, loaded) | {
            "number": number,
            "tables": loaded.tables(number),
            "resting": loaded.resting(number),
            "own": own,
            "place": shown.place_of(loaded, member.player_id) if nights.is_tonight(night) else None,
            "step": NextStep(loaded),
            "late": shown.late(loaded),
            "sent_late": nights.sent_late(night) if member.is_scorer else (),
            "behind": shown.behind(loaded),
            "unmet": shown.unmet(loaded, number) if can_run and number and unscored else [],
            "can_run": can_run,
        }

    return live.page(request, "night/tables.html", context, state=live.state_of_night(night, member), quick=False)


@form_page
def draw(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.SCORER)
    sent, by = request.POST, access.sender(request, member)
    number, seen, does = read_number(sent.get("number")), sent.get("seen", ""), sent.get("does")
    step = NextStep(nights.load(night))
    if (
        does in ("draw", "start", "again and start")
        and number == step.number
        and step.is_too_soon
        and "sure" not in sent
    ):
        context = {"member": member, "night": night, "step": step, "does": does, "seen": seen}
        return render(request, "night/too_soon.html", context)
    with refusals_shown(request):
        match does:
            case "draw" if not draws.draw(night=night, number=number, by=by):
                messages.info(request, f"Game {number} had already been drawn, and these are its tables.")
            case "every":
                draws.draw(night=night, number=number, every=True, by=by)
                return redirect(reverse("night-slips", args=[night.id], query={"game": "all"}))
            case "again" | "again and start":
                draws.draw_again(night=night, number=number, seen=seen, start=does != "again", by=by)
                last = step.loaded.drawn
                which = f"Games {number} to {last} have" if last > number else f"Game {number} has"
                messages.info(request, f"{which} been drawn again. Any printed seating is out of date.")
                return redirect(shown.address(night, number) if does == "again" else night)
            case "start" | "clock":
                draws.begin(night=night, number=number, again=does == "clock", by=by)
            case "take back":
                draws.take_back(night=night, number=number, seen=seen, by=by)
    return redirect(night if night.games.filter(deleted=False).exists() else reverse("night-here", args=[night.id]))

"""The opening check. The cards are never stored: other phones learn only that the team opened."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

import rules.opening
from rules import entry
from scorekeeper import access
from scorekeeper.forms.taps import lay
from scorekeeper.models import Role
from scorekeeper.presenters.opening import page_context
from scorekeeper.queries import loading
from scorekeeper.responses import form_page, refusals_shown
from scorekeeper.services import notes


@form_page
def opening(request: HttpRequest, game_id: str, round_number: int, team: int) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    loaded = loading.load(game)
    side, profile = access.side_of(loaded, team), loaded.profile
    if round_number != loaded.result.open_round:
        return redirect(game)
    sent = request.POST if request.method == "POST" else request.GET
    layout = lay(profile, f"{sent.get('taps', '')} {sent.get('tap', '')}")
    needed = entry.openings(loaded.scorecard, loaded.result, round_number)[side]
    checked = rules.opening.check(profile, layout.melds, needed)
    if (answer := request.POST.get("opened")) == "no" or (answer == "yes" and checked.opens):
        with refusals_shown(request):
            by = access.sender(request, member)
            notes.opened(game=game, round_number=round_number, side=side, opened=answer == "yes", by=by)
        return redirect(game)
    context = page_context(profile, layout, checked, request.path) | {
        "game": game,
        "round": round_number,
        "team": team,
        "name": loaded.names[side],
        "names": loaded.names,
        "who": "Team" if loaded.has_partners else "Player",
        "we": "we" if len(loaded.players[side]) > 1 else "I",
        "opened": loading.notes(loaded, round_number)[side].opened,
    }
    return render(request, "table/opening.html", context)

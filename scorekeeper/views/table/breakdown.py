"""How a round's scores were made up."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from rules import scoring
from scorekeeper import access
from scorekeeper.models import Role
from scorekeeper.queries import loading
from scorekeeper.responses import reading_page


@reading_page
def breakdown(request: HttpRequest, game_id: str, round_number: int) -> HttpResponse:
    member, game = access.game(request, game_id, Role.VIEWER)
    loaded = loading.load(game)
    if not 1 <= round_number <= len(loaded.result.rounds):
        raise Http404
    scored = loaded.result.rounds[round_number - 1]
    teams = [
        {
            "name": loaded.names[side],
            "lines": tally and scoring.breakdown(loaded.profile, tally, round_number),
            "row": loaded.tallies.get((round_number, side)),
            "findings": [finding for finding in scored.findings if finding.side == side],
        }
        for side, tally in enumerate(loaded.scorecard.entries(round_number))
    ]
    context = {
        "member": member,
        "game": game,
        "round": round_number,
        "teams": teams,
        "findings": [finding for finding in scored.findings if finding.side is None],
        "can_score": member.is_scorer and not game.deleted,
    }
    return render(request, "table/breakdown.html", context)

"""How a round's scores were made up."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from rules import entry, scoring
from rules.profile import Profile
from rules.tally import Tally
from scorekeeper import access
from scorekeeper.models import Role
from scorekeeper.presenters import piles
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
            "cards": tally and _cards(loaded.profile, tally),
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
        "can_score": member.is_scorer
        and not game.deleted
        and entry.can_count(loaded.scorecard, loaded.result, round_number),
    }
    return render(request, "table/breakdown.html", context)


def _cards(profile: Profile, tally: Tally) -> dict[str, object] | None:
    """What can be drawn of a count by melds."""
    if tally.melds is None:
        return None
    return {
        "piles": piles.piles(profile, tally.melds),
        "bare": not (tally.melds or tally.books or tally.other_cards),
        "other_cards": tally.other_cards,
        "left": piles.cards_left(tally),
        "left_points": scoring.card_points(profile, tally.left),
    }

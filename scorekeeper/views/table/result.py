"""A finished game's result: what it changed, and its text for sharing.

It reads the standings, so it is a page of its own, which the scoreboard fetches once it is drawn.
"""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scorekeeper import access
from scorekeeper.models import Role
from scorekeeper.presenters import aftermath
from scorekeeper.presenters.game_end import GameEnd
from scorekeeper.queries import loading
from scorekeeper.responses import reading_page


@reading_page
def result(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.VIEWER)
    loaded = loading.load(game)
    context: dict[str, object] = {"member": member, "game": game, "loaded": loaded}
    if loaded.result.finished:
        changes = aftermath.changes(member.club, game)
        message = GameEnd(loaded).as_message(member.club.name, [str(change) for change in changes])
        context |= {"changes": changes, "message": message}
    return render(request, "table/result.html", context)

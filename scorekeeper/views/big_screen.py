"""Every running game of a club, for a tablet or a TV."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from scorekeeper import access
from scorekeeper.models import Game, Role
from scorekeeper.queries import games, presence, tables
from scorekeeper.views import live
from scorekeeper.views.board import Board


@require_safe
def big_screen(request: HttpRequest, club_id: str) -> HttpResponse:
    """A game that finished today stays up, so that the room sees who won."""
    member = access.club(request, club_id, Role.VIEWER)
    finished_today = Q(status=Game.Status.FINISHED, date=member.club.today())
    rows = list(games.kept(member.club).filter(Q(status=Game.Status.RUNNING) | finished_today).reverse())
    rows.sort(key=lambda game: game.status != Game.Status.RUNNING)
    return live.page(
        request,
        "club/big_screen.html",
        lambda: {"member": member, "boards": [Board(table, with_notes=False) for table in tables.load_all(rows)]},
        state=live.state_of([(game.id, game.revision) for game in rows]),
        quick=any(game.half_counted or presence.anyone_counting(game.counting) for game in rows),
    )

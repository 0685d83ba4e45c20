"""Every running game of a club, for a tablet or a TV."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from scorekeeper import access, live
from scorekeeper.models import Game, Role
from scorekeeper.presenters.board import Board
from scorekeeper.queries import games, loading, presence
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.responses import reading_page


def _still_up(rows: list[Game]) -> list[LoadedGame]:
    """A game that finished keeps its place, so that the room sees who won, until one of its players starts another."""
    every = loading.load_all(rows)
    latest = {player: loaded for loaded in every for side in loaded.players for player in side}
    return [
        loaded
        for loaded in every
        if loaded.result.open_round or all(latest[player] is loaded for side in loaded.players for player in side)
    ]


@reading_page
def big_screen(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)
    finished_today = Q(status=Game.Status.FINISHED, date=member.club.today())
    at_a_table = games.kept(member.club).filter(from_paper=False)
    rows = list(at_a_table.filter(Q(status=Game.Status.RUNNING) | finished_today).reverse())
    return live.page(
        request,
        "club/big_screen.html",
        lambda: {"member": member, "boards": [Board(loaded, with_notes=False) for loaded in _still_up(rows)]},
        state=live.state_of([(game.id, game.revision) for game in rows]),
        quick=any(game.half_counted or presence.anyone_counting(game.counting) for game in rows),
    )

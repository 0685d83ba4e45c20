"""Every running game of a club, or its night while it has one, for a tablet or a TV."""

from datetime import timedelta

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from scorekeeper import access, live
from scorekeeper.events.base import of_a_game
from scorekeeper.events.counts import Counted
from scorekeeper.events.games import Ended
from scorekeeper.models import Club, Game, Role
from scorekeeper.presenters.board import Board
from scorekeeper.presenters.night import screen
from scorekeeper.queries import games, loading, nights, polls, presence
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.responses import reading_page

AN_EVENING = timedelta(hours=6)


def _played_lately(club: Club) -> set[str | None]:
    """Whatever their date, since a game may run past midnight. Correcting an old game is not playing it."""
    lately = club.events.filter(at__gt=timezone.now() - AN_EVENING, kind__in=[Counted.kind, Ended.kind], undoes=None)
    return {
        row.game_id
        for row in lately.filter(game__status=Game.Status.FINISHED).exclude(game__date=club.today())
        if not isinstance(event := of_a_game(row), Counted) or None in event.before.values()
    }


def _still_up(club: Club) -> list[LoadedGame]:
    """A game that finished keeps its place, so that the room sees who won, until one of its players starts another."""
    just_finished = Q(status=Game.Status.FINISHED) & (Q(date=club.today()) | Q(pk__in=_played_lately(club)))
    at_a_table = games.kept(club).filter(from_paper=False)
    every = loading.load_all(at_a_table.filter(Q(status=Game.Status.RUNNING) | just_finished).reverse())
    every = list(filter(screen.is_at_a_table, every))
    latest = {player: loaded for loaded in every for side in loaded.players_now for player in side}
    return [
        loaded
        for loaded in every
        if loaded.result.open_round or all(latest[player] is loaded for side in loaded.players_now for player in side)
    ]


@reading_page
def big_screen(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)
    polled = polls.of_club(member.club)
    # Finished games leave, and nights come and go, as the hours pass.
    state = live.state_of(polled.changes, timezone.localtime().strftime("%F %H"))
    quick = polled.half_counted or any(map(presence.anyone_counting, polled.counting))
    # Starting a night is an event, so a screen that was drawn with none need not look for one at every poll.
    if (same := live.unchanged(request, state=state, quick=quick)) is not None:
        return same
    if night := nights.tonight(member.club):
        state = live.state_of(state, screen.unrecorded(night))

    def context() -> dict[str, object]:
        if night and ((tonight := nights.load(night)).here or tonight.games):
            return screen.context(member, tonight)
        boards = [Board(loaded, with_notes=False) for loaded in _still_up(member.club)]
        return {"member": member, "boards": boards, "today": member.club.today()}

    return live.page(request, "club/big_screen.html", context, state=state, quick=quick)

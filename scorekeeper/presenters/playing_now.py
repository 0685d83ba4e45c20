"""What the club's home leads with: this phone's game, tonight, and the other games that are running."""

from datetime import date, timedelta

from django.db.models import Q, QuerySet

from scorekeeper.models import Game, Member, Seat, Turn
from scorekeeper.presenters.board import Board
from scorekeeper.presenters.night import links
from scorekeeper.queries import games, loading, nights

MOST_SHOWN = 4


def of_phone(member: Member, scored_id: str) -> dict[str, object]:
    """`scored_id` is the game that this phone last started or scored. A night's tables are shown by their night."""
    club, tonight = member.club, links.of_club(member)
    coming = list(nights.coming(club))
    apart = games.running(club).exclude(night__in=[*coming, tonight.loaded.night] if tonight else coming)
    own = _own(member, scored_id, apart, tonight)
    others = apart.exclude(pk=own.pk) if own else apart
    shown = loading.load_all([own, *others[:MOST_SHOWN]] if own else others[:MOST_SHOWN])
    return {
        "own": own and Board(shown[0], with_notes=False),
        "tonight": tonight,
        "coming": coming,
        "running": shown[1:] if own else shown,
        "has_more": others[MOST_SHOWN:].exists(),
        "today": club.today(),
    }


def _own(member: Member, scored_id: str, apart: QuerySet[Game], tonight: links.Tonight | None) -> Game | None:
    """Its player's seat comes before what it scored, but a game left from another day comes after both."""
    if tonight and tonight.place:
        return tonight.place.loaded.game if tonight.place.loaded else None
    lately = member.club.today() - timedelta(days=1)
    seated = _seated(member, apart)
    if seated and _is_since(seated, lately):
        return seated
    tables = tonight.loaded.every_table if tonight else []
    if table := next((each for each in tables if each.game.pk == scored_id and each.result.open_round), None):
        return table.game
    game = apart.filter(pk=scored_id).first() or seated
    return game if game and (not tonight or _is_since(game, lately)) else None


def _seated(member: Member, among: QuerySet[Game]) -> Game | None:
    """Nobody sits at a game that is being copied from paper."""
    if member.player_id is None:
        return None
    seats = Seat.objects.filter(player=member.player_id).values("game")
    turns = Turn.objects.filter(player=member.player_id).values("seat__game")
    return among.filter(Q(pk__in=seats) | Q(pk__in=turns), from_paper=False).first()


def _is_since(game: Game, day: date) -> bool:
    return game.date is not None and game.date >= day

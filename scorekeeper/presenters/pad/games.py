"""A game as a phone keeps it."""

from collections.abc import Iterable, Sequence

from scorekeeper.models import Player, RoundNote
from scorekeeper.queries.loading import LoadedGame


def kept(loaded: LoadedGame, notes: Iterable[RoundNote]) -> dict[str, object] | None:
    """None for a game that was not scored at a table. Of its notes, only the open round's are needed."""
    game = loaded.game
    if game.from_paper or game.batch_id or game.deleted:
        return None
    positions = {side.pk: side.position for side in loaded.sides}
    sides = [
        {"name": side.name, "title": title, "players": _people(starters), "now": _people(now)}
        for side, title, starters, now in zip(
            loaded.sides, loaded.names, loaded.players, loaded.players_now, strict=True
        )
    ]
    return {
        "id": game.id,
        "club": game.club_id,
        "revision": game.revision,
        "rules": game.version_id,
        "date": game.date,
        "order": game.order,
        "first_dealer": game.first_dealer,
        "friendly": game.friendly,
        "ended": game.ended,
        "note": game.note,
        "sides": sides,
        "rounds": [[tally and tally.as_json() for tally in entries] for entries in loaded.scorecard.rounds],
        "scores": [each.scores for each in loaded.result.rounds],
        "notes": {
            f"{note.round}/{positions[note.side_id]}": {"opened": note.opened, "exact_cuts": note.exact_cuts}
            for note in notes
            if note.side_id in positions and (note.opened or note.exact_cuts)
        },
    }


def kept_all(games: Sequence[LoadedGame]) -> list[dict[str, object]]:
    running = [each.game.pk for each in games if each.result.open_round]
    notes = list(RoundNote.objects.filter(side__game__in=running)) if running else []
    return [found for each in games if (found := kept(each, notes))]


def _people(players: Sequence[Player]) -> list[dict[str, str]]:
    return [{"id": player.id, "name": player.name} for player in players]

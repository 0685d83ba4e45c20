"""A game as a phone keeps it."""

from collections.abc import Iterable, Sequence

from django.db.models import prefetch_related_objects

from scorekeeper.events.slips import has_a_slip
from scorekeeper.models import Game, Player, RoundNote
from scorekeeper.presenters.night.frame import clock_of
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.profiles import set_of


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
        "set": set_of(game).id if game.version.is_for_one_game else game.version.profile_id,
        "date": game.date,
        "order": game.order,
        "first_dealer": game.first_dealer,
        "friendly": game.friendly,
        "season": game.season_id or "",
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
        "slip": has_a_slip(game),
        "night": _at_a_night(game),
    }


def _at_a_night(game: Game) -> dict[str, object] | None:
    if game.night is None:
        return None
    clock = clock_of(game.night, game.number)
    # With the server's time, since the phone's may be wrong.
    times = clock and {"ends": int(clock.ends.timestamp()), "now": int(clock.now.timestamp()), "warns": clock.warns}
    return {"id": game.night_id, "number": game.number, "table": game.table, "clock": times}


def kept_all(games: Sequence[LoadedGame]) -> list[dict[str, object]]:
    prefetch_related_objects([each.game for each in games if each.game.night_id], "night")
    running = [each.game.pk for each in games if each.result.open_round]
    notes = list(RoundNote.objects.filter(side__game__in=running)) if running else []
    return [found for each in games if (found := kept(each, notes))]


def _people(players: Sequence[Player]) -> list[dict[str, str]]:
    return [{"id": player.id, "name": player.name} for player in players]

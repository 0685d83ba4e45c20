"""What a finished game changed in the club: places in the standings, and records."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.contrib.humanize.templatetags.humanize import ordinal
from django.urls import reverse

from rules.feats import Mark, feats
from rules.standings import Played
from rules.words import counted, listed, number
from scorekeeper.models import Club, Game
from scorekeeper.presenters.records import unit
from scorekeeper.presenters.scope import ALL_TIME
from scorekeeper.queries import results, seasons
from scorekeeper.queries.standings import Standings

# Records need every round of every game, so a big club's are looked for among its latest games.
RECORDS_AMONG = 500
# With fewer games before it, almost any game would set every record.
RECORDS_AFTER = 3
MOST_PLACES = 2


@dataclass(frozen=True)
class Change:
    icon: str
    headline: str
    detail: str
    page: str

    def __str__(self) -> str:
        return f"{self.headline} ({self.detail})"


def changes(club: Club, game: Game) -> list[Change]:
    """As things stood when it was played, so later games don't alter it. A friendly changes nothing."""
    if game.friendly or game.deleted:
        return []
    standings = Standings(club, seasons.of_game(seasons.of_club(club), game))
    at = next((at for at, each in enumerate(standings.games) if each.id == game.id), None)
    if at is None:
        return []
    so_far = standings.games[: at + 1]
    return [*_places(standings, so_far), *_records(standings, so_far)]


def _page(name: str, standings: Standings) -> str:
    return f"{reverse(name, args=[standings.club.id])}?season={standings.season.id if standings.season else ALL_TIME}"


def _places(standings: Standings, so_far: Sequence[Played]) -> list[Change]:
    """Those at this table who rose or got their first place. If none did, the best placed of them."""
    before = {each.player: each.rank for each in standings.over(so_far[:-1])}
    table = [each for each in standings.over(so_far) if each.rank and so_far[-1].team_of(each.player)]
    moves: dict[tuple[str, str], list[str]] = {}
    for each in table:
        was, now = before.get(each.player), each.rank or 0
        how = "new" if was is None else "up" if now < was else "same" if now == was else "down"
        place = f"joint {ordinal(now)}" if each.shared else f"{ordinal(now)}"
        moves.setdefault((how, place), []).append(standings.players[each.player].name)
    told = [move for move in moves if move[0] in ("up", "new")][:MOST_PLACES] or list(moves)[:1]
    page = _page("standings", standings)
    return [
        Change(
            "arrow-trending-up" if how == "up" else "trophy",
            _moved(moves[how, place], how, place),
            f"{standings.title}, which is closed" if standings.season and standings.season.closed else standings.title,
            page,
        )
        for how, place in told
    ]


def _moved(names: list[str], how: str, place: str) -> str:
    one, many = {
        "up": ("{who} moves up to {place}", "{who} move up to {place}"),
        "new": ("{who} comes in at {place}", "{who} come in at {place}"),
        "same": ("{who} stays {place}", "{who} stay {place}"),
        "down": ("{who} is now {place}", "{who} are now {place}"),
    }[how]
    return (one if len(names) == 1 else many).format(who=listed(names), place=place)


def _records(standings: Standings, so_far: Sequence[Played]) -> Iterator[Change]:
    """Only a record that was beaten, not one that was equalled."""
    if len(so_far) <= RECORDS_AFTER:
        return
    games = so_far[-RECORDS_AMONG:]
    rounds = results.rounds_of([game.id for game in games])
    before = {feat.key: feat.holders for feat in feats(games[:-1], rounds)}
    if len(games) < len(so_far):
        among = f"of the last {number(len(games))} games"
    else:
        among = "this season" if standings.season else "ever"
    for feat in feats(games, rounds):
        value, held = feat.holders[0].value, before.get(feat.key, [])
        # Whoever has gone out most often beats that record nearly every time they play.
        added_to = feat.key == "out" and {mark.players for mark in feat.holders} <= {mark.players for mark in held}
        if value > max((mark.value for mark in held), default=0) and not added_to:
            detail = f"{_holders(standings, feat.holders)}: {counted(value, unit(feat))}"
            yield Change("sparkles", f"{feat.title} {among}", detail, _page("records", standings))


def _holders(standings: Standings, marks: Sequence[Mark]) -> str:
    return listed(" & ".join(standings.players[each].name for each in mark.players) for mark in marks)

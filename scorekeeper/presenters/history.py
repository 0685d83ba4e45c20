"""Events, told in plain words."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from django.utils.dateformat import format as format_date

from rules import seating
from rules.changes import Change, changes
from rules.game import Side
from rules.profile import Profile
from rules.scoring import card_points, prices
from rules.standings import WAYS
from rules.tally import Tally
from rules.words import counted, number
from scorekeeper.models import Event, Game, ProfileVersion
from scorekeeper.queries import loading
from scorekeeper.queries.loading import LoadedGame


@dataclass
class Told:
    event: Event
    loaded: LoadedGame | None
    did: str
    """Follows the name of who did it."""
    changes: list[Change] = field(default_factory=list)


Telling = tuple[str, list[Change]]


def tell_all(events: Iterable[Event]) -> list[Told]:
    rows = list(events)
    games = Game.objects.filter(pk__in={event.game_id for event in rows}).select_related("version")
    by_id = {loaded.game.id: loaded for loaded in loading.load_all(games)}
    told = [tell(event, by_id.get(event.game_id or "")) for event in rows]
    _add_changes_of_rules([each for each in told if each.event.kind == "rules_saved" and each.event.before])
    return told


def _add_changes_of_rules(edits: list[Told]) -> None:
    ids = [(each.event.before["version"], each.event.after["version"]) for each in edits]
    own = ProfileVersion.objects.filter(profile__club__in={each.event.club_id for each in edits})
    versions = own.in_bulk([each for pair in ids for each in pair])
    for told, (before, after) in zip(edits, ids, strict=True):
        if before in versions and after in versions:
            told.changes = changes(versions[before].rules, versions[after].rules)


def tell(event: Event, loaded: LoadedGame | None) -> Told:
    did, changes = _OF_A_GAME[event.kind](event, loaded) if loaded else _of_the_club(event)
    return Told(event, loaded, f"used Undo, which {did}" if event.undoes_id else did, changes)


def _differences(
    before: dict[str, str], after: dict[str, str], prefix: str = "", absent: str | None = None
) -> list[Change]:
    return [
        Change(prefix + label, before.get(label, absent), after.get(label, absent))
        for label in before | after
        if before.get(label) != after.get(label)
    ]


def _lines(profile: Profile, snapshot: dict[str, Any]) -> Iterator[tuple[str, str]]:
    tally = Tally.model_validate(snapshot["counts"])
    labels = {price.key: price.label for price in prices(profile)}
    threes = {"red_laid": tally.red_laid, "red_caught": tally.red_caught, "black_caught": tally.black_caught}
    for key, count in (tally.books | tally.extras | threes).items():
        if count:
            yield labels.get(key, "Counted under earlier rules"), str(count)
    yield "Went out", "yes" if tally.went_out else "no"
    if tally.total is not None:
        yield "Total only", number(tally.total)
    for label, held in (("Cards laid", tally.melded), ("Cards left", tally.left)):
        if held:
            yield label, number(card_points(profile, held))
    if tally.adjustment:
        yield "Adjustment", f"{number(tally.adjustment.points)} {tally.adjustment.reason}".strip()


def _counted(event: Event, loaded: LoadedGame) -> Telling:
    parts, changes = [], []
    for side, after in sorted(event.after.items()):
        before, name = event.before[side], loaded.names[int(side)]
        where = f"round {event.round} for {name}"
        if before and after:
            parts.append(f"changed {where}: {number(before['score'])} → {number(after['score'])}")
            old, new = (dict(_lines(loaded.profile, each)) for each in (before, after))
            changes += _differences(old, new, prefix=f"{name}: " if len(event.after) > 1 else "", absent="0")
        elif after:
            parts.append(f"scored {where}: {number(after['score'])}")
        elif before:
            parts.append(f"cleared {where}, which was {number(before['score'])}")
        if after and after["doubts"] and not (before and before["doubts"] == after["doubts"]):
            parts[-1] += " (doubted, and saved anyway)"
    return "; and ".join(parts), changes


def _noted(event: Event, loaded: LoadedGame) -> Telling:
    after = event.after
    if "opened" in after:
        what = "opened" if after["opened"] else "had not opened"
    else:
        what = f"had {counted(after['exact_cuts'], 'exact cut')}"
    return f"noted that {loaded.names[after['side']]} {what} in round {event.round}", []


def _details(details: dict[str, Any]) -> dict[str, str]:
    sides = [Side(tuple(side["players"]), side["name"]) for side in details["sides"]]
    teams = {
        f"Team {at}": " & ".join(side.players) + (f" ({side.name})" if side.name else "")
        for at, side in enumerate(sides, 1)
    }
    dealer = seating.dealer([side.players for side in sides], details["first_dealer"], 1)
    day = format_date(date.fromisoformat(details["date"]), "j M Y") if details["date"] else "none"
    season = {"": "by its date", "friendly": "none, as a friendly"}.get(details["season"], "chosen by hand")
    return teams | {"Date": day, "First dealer": dealer, "Season": season}


def _version(described: dict[str, Any]) -> str:
    return f"{described['name']}, version {described['number']}"


def _moved(event: Event, loaded: LoadedGame) -> Telling:
    before, after = (
        {name: number(each["totals"][at]) for at, name in enumerate(loaded.names)}
        for each in (event.before, event.after)
    )
    did = f"moved the game from {_version(event.before['rules'])} to {_version(event.after['rules'])}"
    return did, _differences(before, after)


_ENDINGS = {"finished": "finished the game early", "abandoned": "abandoned the game", "": "opened the game again"}
_OF_A_GAME: dict[str, Callable[[Event, LoadedGame], Telling]] = {
    "started": lambda event, _: (f"started the game under {_version(event.after['rules'])}", []),
    "counted": _counted,
    "noted": _noted,
    "details": lambda event, _: ("changed the details", _differences(_details(event.before), _details(event.after))),
    "moved": _moved,
    "reordered": lambda event, _: (f"made it game {event.after['place']} of its day, not {event.before['place']}", []),
    "ended": lambda event, _: (_ENDINGS[event.after["ended"]], []),
    "deleted": lambda event, _: ("deleted the game" if event.after["deleted"] else "restored the game", []),
}


def _labelled(state: dict[str, Any]) -> dict[str, str]:
    def words(name: str, value: object) -> str:
        if value is None or isinstance(value, bool):
            return {None: "none", True: "yes", False: "no"}[value]
        return WAYS[str(value)] if name == "ranking" else str(value)

    return {name.replace("_", " ").capitalize(): words(name, value) for name, value in state.items() if name != "id"}


def _of_the_club(event: Event) -> Telling:
    before, after = event.before, event.after
    match event.kind:
        case "club_started":
            return f"started the club {after['name']}", []
        case "club_changed":
            return "changed the club's details", _differences(_labelled(before), _labelled(after))
        case "rules_saved":
            return f"saved the house rules {_version(after)}", []
        case "rules_default":
            return f"made {after['name']} the default rules, in place of {before['name']}", []
        case "rules_retired":
            return f"{'retired' if after['retired'] else 'brought back'} the house rules {after['name']}", []
        case "link_replaced":
            return f"replaced the {after['role']} link", []
        case "player_saved":
            did = f"changed the player {before['name']}" if before else f"added the player {after['name']}"
            return did, _differences(_labelled(before), _labelled(after)) if before else []
        case "players_merged":
            return f"merged {before['name']} into {after['name']}, moving {counted(len(after['games']), 'game')}", []
        case "season_saved":
            did = f"changed the season {before['name']}" if before else f"started the season {after['name']}"
            return did, _differences(_labelled(before), _labelled(after)) if before else []
        case "season_closed":
            champions = f", won by {after['champions']}" if after["champions"] else ""
            return f"{'closed' if after['closed'] else 'reopened'} the season {after['name']}{champions}", []
        case "season_removed":
            return f"removed the season {before['name']}", []
        case "imported" | "club_imported":
            return f"imported {counted(after['games'], 'game')} from {after.get('name', 'a club export')}", []
        case "import_undone":
            return f"undid the import of {counted(before['games'], 'game')} from {before['name']}", []
    return "made a change", []

"""Steps that bring files in and take them out again: sheets, game files and the club's own exports."""

import json
from dataclasses import dataclass, field, replace
from datetime import timedelta

from rules.presets import CLASSIC
from scorekeeper.events import renames
from scorekeeper.models import Member
from scorekeeper.services import clubs
from scorekeeper.transfer.club.file import write_club
from scorekeeper.transfer.club.write import add_club
from scorekeeper.transfer.games.read import read_file
from scorekeeper.transfer.games.write import add_games
from scorekeeper.transfer.sheets import export, write
from scorekeeper.transfer.sheets.read.answers import Answers
from scorekeeper.transfer.sheets.read.sheet import read_sheet
from scorekeeper.transfer.undo.write import undo as undo_import
from tests import made_up
from tests.durability.any_order import away, sums
from tests.durability.any_order.ledger import Game, Person
from tests.durability.any_order.story import read_export


@dataclass(eq=False)
class File:
    kind: str
    content: bytes
    games: dict[Game, Game]
    """The ledger's games that it holds, each as it was when the file was saved."""
    people: dict[Person, Person]
    """The club's players, likewise."""
    batch: str = ""
    """The id of its import, while that can be undone."""
    brought: list[Game] = field(default_factory=list)


def _old_game(story, **more):
    teams = story.teams()
    if story.chance(0.4):
        teams[-1][-1] = story.newcomer(from_a_file=True)
    return Game.of(teams, story.today - timedelta(days=story.dice.choice([0, 0, 1, 4])), **more)


def _import_a_sheet(story, content):
    batch = write.upload(name="old.csv", file=content, by=story.by)
    sheet = read_sheet(content, Answers(scores="each"))
    assert sheet.games, sheet.question
    write.write(batch=batch, plan=write.begin(batch=batch, games=sheet.games), by=story.by)


_IMPORTS = {
    "a sheet": _import_a_sheet,
    "a game file": lambda story, content: add_games(file=read_file(json.loads(content), 0), by=story.by),
    "an older export": lambda story, content: add_club(file=read_export(content), into=story.club, by=story.by),
}


def _bring_in(story, file):
    shown = story.club.imports.filter(state="shown")
    before = list(shown.values_list("id", flat=True))
    _IMPORTS[file.kind](story, file.content)
    missing = [game for game in file.games if game not in story.ledger.games]
    for game in missing:
        vars(game).update(vars(file.games[game].copy()), id="")
        story.ledger.games.append(game)
    _bring_people_back(story, file, missing)
    if missing:
        file.batch, file.brought = shown.exclude(pk__in=before).latest("at").id, missing
    return missing


def _bring_people_back(story, file, games):
    for person, then in file.people.items():
        if person.deleted and any(person in game.everyone for game in games):
            if file.kind != "a game file" or person.from_a_file:
                person.name, person.guest = then.name, then.guest and file.kind == "an older export"
            person.from_a_file = True
            story.ledger.seat_again([person])


def _save(story, kind, content, games):
    people = {person: replace(person) for person in story.ledger.roster}
    story.files.append(file := File(kind, content, {game: game.copy() for game in games}, people))
    return file


def _new_file(story, kind, content, games):
    _bring_in(story, _save(story, kind, content.encode(), games))
    return kind


def sheet(story):
    games, lines = [_old_game(story, ended="recorded") for _ in range(2)], ["Date,Game,Round,Team,Score"]
    for at, game in enumerate(games, 100 * len(story.files) + 1):
        for number in (1, 2, 3):
            for side, (team, total) in enumerate(zip(game.starters, story.totals(len(game.teams)), strict=True)):
                game.counts[number, side] = {"total": total}
                lines.append(f"{game.day},{at},{number},{' & '.join(person.name for person in team)},{total}")
    return _new_file(story, "a sheet", "\n".join(lines), games)


def game_file(story):
    game = _old_game(story)
    game.counts = story.next_counts(game)
    last = max(number for number, _ in game.counts)
    saved = {
        "id": f"{story.dice.getrandbits(48):012x}",
        "date": str(game.day),
        "named_at": renames.latest(story.club).isoformat(),
        "others": [each.id for each in story.ledger.games],
        "profile": CLASSIC.as_json(),
        "sides": [{"name": "", "players": [person.name for person in team]} for team in game.starters],
        "rounds": [[game.counts.get((at + 1, side)) for side in range(len(game.teams))] for at in range(last)],
    }
    return _new_file(story, "a game file", json.dumps({"format": 2, "from": story.club.name, "games": [saved]}), [game])


def keep_an_export(story):
    _save(story, "an older export", write_club(story.club), story.ledger.games)
    return "an export"


def _names_mean_others(story, file):
    """A sheet has only names, so a game that it adds goes to whoever had them last."""
    missing = [game for game in file.games if game not in story.ledger.games]
    seated = {
        person for game in missing for team in file.games[game].teams for seat in team for person in seat.by_round
    }
    gone = [each for each in seated if each.today.deleted and (each.became or not each.from_a_file)]
    return file.kind == "a sheet" and bool(gone or story.passed_on & {file.people[each].name for each in seated})


def import_again(story):
    if not (file := story.pick(each for each in story.files if not _names_mean_others(story, each))):
        return None
    return f"{file.kind} that brings games back" if _bring_in(story, file) else f"{file.kind} that adds no game"


def own_sheet(story):
    if not sums.results(story.ledger.kept):
        return None
    _import_a_sheet(story, export.of_games(story.club, "csv"))
    return "the club's own sheet"


def undo(story):
    if not (file := story.pick(each for each in story.files if each.batch)):
        return None
    undo_import(batch=story.club.imports.get(pk=file.batch), by=story.by)
    sent_to = [trip.game for trip in story.trips if trip.sent]
    played_on = [
        game for game in file.brought if game.counts.keys() - file.games[game].counts.keys() or game in sent_to
    ]
    going = [game for game in file.brought if game.deleted or game not in played_on]
    story.ledger.games = [game for game in story.ledger.games if game not in going]
    file.batch = ""
    # Whoever came with a file may leave with it, and nobody else.
    names = set(story.club.players.values_list("name", flat=True))
    for person in story.ledger.roster:
        person.deleted = person.from_a_file and person.name not in names
    return f"{file.kind} undone" if going else "an undo that leaves a game that was played on"


def move_house(story):
    """The story goes on in a new club, made from the export. That holds no pad's changes, nor any import's undo."""
    for trip in away.waiting(story):
        if away.can_arrive(story, trip):
            away.arrive(story, trip)
            story.check()
    content = write_club(story.club)
    clubs.delete(club=story.club)
    copy = add_club(file=read_export(content), into=None).club
    assert write_club(copy) == content
    story.member = Member.objects.create(club=copy, link=copy.links.get(role="owner"), phone="the owner's phone")
    story.phone, story.trips = made_up.phone(copy), []
    story.files = [file for file in story.files if file.kind == "an older export"]
    for file in story.files:
        file.batch = ""
    return "a move to another server"


STEPS = {sheet: 2, game_file: 2, keep_an_export: 2, import_again: 5, own_sheet: 1, undo: 3, move_house: 1}

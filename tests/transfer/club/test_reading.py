import codecs
import copy
import io
import json
import random
from pathlib import Path

import pytest
from django.db import transaction

from rules.reading import Unreadable
from scorekeeper.events.base import undoable_kinds
from scorekeeper.models import Member
from scorekeeper.presenters import history
from scorekeeper.queries.standings import Standings
from scorekeeper.services.writes import Sender
from scorekeeper.transfer.club.file import MOST_FAULTS, read_club, write_club
from scorekeeper.transfer.club.write import add_club
from tests.transfer.club.clubs import MEGABYTE, read, undo

EXPORT = Path(__file__).parents[2] / "fixtures" / "format-1" / "club.json"
NOBODY = "z" * 12
GONE = object()


@pytest.fixture
def data():
    return json.loads(EXPORT.read_bytes())


def refusal(data):
    with pytest.raises(Unreadable) as refused:
        read(data)
    return str(refused.value)


def put(data, place, value):
    *steps, last = place
    for step in steps:
        data = data[step]
    if value is GONE:
        del data[last]
    else:
        data[last] = value


def test_a_later_format_is_refused_by_name_and_for_nothing_else():
    assert refusal({"format": 3, "clubs": []}).splitlines() == [
        "format: this Scorekeeper reads format 1 or 2, not 3; a later format needs a newer release"
    ]


@pytest.mark.parametrize("other", [[], {"format": 1, "sides": []}, None])
def test_other_json_is_called_what_it_is_not(other):
    assert "not a club export" in refusal(other)


def test_a_file_past_the_limit_is_refused_with_the_rest_unread():
    file = io.BytesIO(b" " * 3 * MEGABYTE)
    with pytest.raises(Unreadable, match="limit of 1 MB"):
        read_club(file, MEGABYTE)
    assert file.tell() == MEGABYTE + 1


def test_a_file_with_no_end_of_faults_names_the_first_few(data):
    assert len(refusal(data | {"games": [{}] * 100_000}).splitlines()) == MOST_FAULTS + 1


def test_a_file_saved_again_by_another_program_reads_the_same(data):
    floats = json.dumps(json.loads(EXPORT.read_bytes(), parse_int=float), indent=2).replace("\n", "\r\n")
    assert read(codecs.BOM_UTF16_LE + floats.encode("utf-16-le")) == read(data)


@pytest.mark.parametrize(
    ("place", "value", "said"),
    [
        (("club", "time_zone"), "../Mars", "club.time_zone: '../Mars' is not a time zone"),
        (("club", "created"), "2026-03-04T10:00", "club.created: must be a time with its zone"),
        (("players", 0, "id"), "a/b", "players[0].id: must be an id"),
        (("players", 0, "name"), "A\0", "players[0].name: holds a character that is not text"),
        (("seasons", 0, "ranking"), "luck", "seasons[0].ranking: must be one of"),
        (("seasons", 0, "ends"), "1999-01-01", "seasons[0].ends: needs a first day"),
        (("profiles",), [], "profiles: exactly one must be the default"),
        (("profiles", 0, "versions", 0, "number"), 7, "profiles[0].versions[0].number: must be 1"),
        (("profiles", 0, "versions", 0, "rules", "to_go_out"), {"x": 1}, "profiles[0].versions[0].rules.to_go_out"),
        (("games", 0, "version"), NOBODY, "games[0].version: the file has no version"),
        (("games", 0, "season"), NOBODY, "games[0].season: the file has no season"),
        (("games", 0, "sheet"), NOBODY, "games[0].sheet: the file has no sheet"),
        (("games", 0, "date"), "3/4/2026", "games[0].date: must be a date such as"),
        (("games", 0, "sides", 1, "players", 0), NOBODY, "games[0].sides[1].players[0]: the file has no player"),
        (("history", 0, "game"), NOBODY, "history[0].game: the file has no game"),
        (("history", 0, "undoes"), NOBODY, "history[0].undoes: no earlier entry"),
        (("history", 0, "after"), {}, "history[0]: its before and after are not those of a 'club_started' entry"),
    ],
)
def test_a_fault_is_named_with_its_place(data, place, value, said):
    put(data, place, value)
    assert said in refusal(data)


def test_a_name_twice_is_refused_whatever_its_case(data):
    data["players"][0]["name"], data["players"][1]["name"] = "Zed", "ZED"
    assert refusal(data) == "players[1]: repeats the name 'zed'"


@pytest.mark.parametrize(
    ("counts", "said"),
    [
        ({"books": {"clean": -1}}, "counts.books.clean: must be at least 0"),
        ({"books": {"golden": 1}}, "counts.books.golden: "),
        ({"went_out": True}, "another side went out in round 1"),
    ],
)
def test_a_bad_tally_is_refused(data, counts, said):
    for side in data["games"][0]["sides"]:
        side["tallies"] = [{"round": 1, "counts": counts, "doubts": [], "revision": 0}]
    assert said in refusal(data)


@pytest.mark.parametrize(
    ("kind", "place", "value", "said"),
    [
        ("counted", ("before",), {}, "must name the same sides"),
        ("counted", ("game",), None, "game: a 'counted' entry needs one"),
        ("counted", ("round",), None, "round: is missing"),
        ("counted", ("revision",), 999, "revision: must rise"),
        ("counted", ("kind",), "danced", "not something that happens to a game"),
        ("moved", ("before", "rules", "version"), NOBODY, "before.rules.version: the file has no version"),
        ("moved", ("after", "tallies"), [], "must be of the same rounds and sides"),
        ("details", ("before", "sides", 0, "players"), ["Zoë"], "with no player twice"),
        ("noted", ("after", "side"), 5, "has only 2 sides"),
        ("ended", ("before", "ended"), "recorded", "before.ended: must be"),
    ],
)
def test_history_that_could_not_be_told_or_undone_is_refused(data, kind, place, value, said):
    put(next(event for event in data["history"] if event["kind"] == kind), place, value)
    assert said in refusal(data)


def places(value, at=()):
    for step, each in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield (*at, step), each
        yield from places(each, (*at, step))


ODD = [GONE, None, True, 0, 1, 2, -1, 50, 10**30, 1.5, float("nan"), "", "x", "\0", "\ud800", NOBODY, [], {}, [[]]]


def use(file):
    """Imports the club, and does with it what its pages would."""
    with transaction.atomic():
        club = add_club(file=file, into=None).club
        for event in club.events.filter(kind__in=undoable_kinds(), game__isnull=False).order_by("-id")[:12]:
            undo(event, Sender(Member(club=club)))
        history.tell_all(club.events.all())
        assert all(Standings(club, season).lines is not None for season in [None, *club.seasons.all()])
        assert read(write_club(club))
        transaction.set_rollback(True)


@pytest.mark.slow
def test_a_file_with_one_value_changed_is_refused_or_makes_a_club_that_works(db, data):
    luck, taken, refused = random.Random(1), 0, 0
    every = [(place, value) for place, value in places(data) if "rules" not in place[3:5] or place[0] == "history"]
    for _ in range(200):
        changed, (place, _) = copy.deepcopy(data), luck.choice(every)
        alike = [value for other, value in every if other[-1] == place[-1]]
        put(changed, place, luck.choice(luck.choice([ODD, ODD, ODD, alike])))
        try:
            if changed != data:
                use(read(changed))
                taken += 1
        except Unreadable:
            refused += 1
    assert taken > 10 and refused > 100


def test_damaged_bytes_never_crash_the_reader():
    luck, whole, refused = random.Random(2), EXPORT.read_bytes(), 0
    for _ in range(300):
        at = luck.randrange(len(whole))
        try:
            read(whole[:at] + luck.randbytes(luck.randrange(3)) + whole[at + luck.choice([0, 1, 40, len(whole)]) :])
        except Unreadable:
            refused += 1
    assert refused > 200

"""Club nights in the club export and in backups."""

import json
from datetime import date

import pytest

from rules import limits
from rules.game import Side
from rules.reading import Unreadable
from scorekeeper.failure import Refused
from scorekeeper.models import Attendance, Club, Game, Night, Wish
from scorekeeper.services import clubs, games, players, substitutes
from scorekeeper.services.nights import attendance, draws, nights, wishes
from scorekeeper.transfer.club import write as club_imports
from scorekeeper.transfer.club.file import write_club
from scorekeeper.transfer.sheets import write as sheet_imports
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.undo import write as undos
from tests import made_up
from tests.hosting.backups.servers import Server
from tests.night import nights as made_up_nights
from tests.night.nights import draw, finish, loaded
from tests.transfer.club.clubs import add, empty_the_server, exported, read

UNKNOWN = "nosuchthing0"


@pytest.fixture
def night(owner):
    """Nine people at two tables, with one resting, a table finished, the hat drawn and two wishes."""
    night = made_up_nights.night(owner, 9, rest=True, minutes=45)
    nights.change(night=night, terms=nights.Terms(night.date, night.format, "classic"), by=owner)
    wishes.add(kind="pinned", player=named(owner, "Ada"), table=1, by=owner)
    wishes.add(kind="apart", player=named(owner, "Ben"), other=named(owner, "Cleo"), by=owner)
    finish(draw(night, owner)[0], owner, 900, 400)
    for ticket, row in enumerate(night.attendance.order_by("player__key"), 1):
        Attendance.objects.filter(pk=row.pk).update(ticket=ticket)
    return night


def named(by, name):
    return by.club.players.get(name=name)


def newcomer(by, name):
    players.save(player=None, name=name, guest=False, retired=False, by=by)
    return named(by, name)


def in_names(club):
    """All that the club knows of its nights, with no ids."""
    seats = ("night__date", "number", "table", "seats__side__position", "seats__player__name")
    came = Attendance.objects.filter(night__club=club).values_list("player__name", "here", "rested", "ticket")
    return (
        list(club.nights.values_list("date", "created", "setup", "profile__name", "started", "started_at")),
        sorted(came, key=str),
        set(club.wishes.values_list("kind", "player__name", "other__name", "table")),
        set(club.games.filter(night__isnull=False, deleted=False).values_list(*seats)),
    )


def adds_nothing(data, club):
    before = write_club(club)
    return write_club(add(data, into=club).club) == before


def test_a_club_with_nights_comes_back_whole_and_a_second_import_adds_nothing(owner, night):
    attendance.tick(night=night, player=named(owner, "Ada"), here=False)
    off = made_up_nights.night(owner, 4, day=date(2026, 3, 5))
    draw(off, owner)
    nights.call_off(night=off, called_off=True, by=owner)
    data, before = write_club(owner.club), in_names(owner.club)
    empty_the_server()
    club = add(data).club
    assert (write_club(club), in_names(club)[1:]) == (data, before[1:])
    assert adds_nothing(data, club)
    assert json.loads(data)["format"] == 2


def test_a_club_with_no_night_is_written_as_the_first_release_wrote_it(owner, game):
    wishes.add(kind="stays", player=named(owner, "Ada"), by=owner)
    assert (exported(owner.club)["format"], "nights" in exported(owner.club)) == (2, False)
    wishes.remove(wish_id=Wish.objects.get().id, by=owner)
    data = exported(owner.club)
    assert data["format"] == 1
    assert not {"nights", "wishes", "night", "number", "table"} & {*data, *data["games"][0]}


def test_a_copy_beside_the_original_has_its_nights_and_neither_adds_to_the_other(owner, night):
    copy = add(write_club(owner.club), name="Friday").club
    assert in_names(copy) == in_names(owner.club)
    assert adds_nothing(write_club(owner.club), copy)
    assert adds_nothing(write_club(copy), owner.club)


def test_a_later_export_brings_the_rest_of_the_night(owner, night):
    early = exported(owner.club)
    for each in early["nights"][0]["attendance"]:
        each["ticket"] = None
    copy = add(early, name="Friday").club
    attendance.add(night=night, names=["Zoë"], by=owner)
    draw(night, owner)
    added = add(write_club(owner.club), into=copy)
    assert (added.games, added.of_nights) == (2, ["the attendance missing from 1 club night"])
    assert in_names(copy)[1:] == in_names(owner.club)[1:]
    assert adds_nothing(write_club(owner.club), copy)


@pytest.mark.parametrize("taken", ["table", "player"])
def test_a_game_whose_table_or_player_is_taken_comes_as_an_ordinary_game(owner, night, taken):
    data, lost = write_club(owner.club), night.games.get(table=2)
    teams = ("Yul", "Zoë") if taken == "table" else ("Yul", lost.seats.first().player.name)
    Game.objects.filter(pk=lost.pk).delete()
    instead = made_up.game(owner, teams)
    Game.objects.filter(pk=instead.pk).update(night=night, number=1, table=2 if taken == "table" else 3)
    assert add(data, into=owner.club).unplaced == 1
    assert Game.objects.values_list("night", "number", "table").get(pk=lost.pk) == (None, 0, 0)
    assert adds_nothing(data, owner.club)


def test_someone_who_finished_and_sat_in_at_another_table_keeps_both_games(owner, night):
    done, playing = loaded(night).tables(1)
    seen = substitutes.Seen(playing.players[0][0].id, playing.game.revision)
    newcomer = substitutes.Newcomer(done.players[0][0].name, from_round=2)
    made_up.play(playing.game, owner, (100, 200))
    substitutes.sit_in(game=playing.game, seen=seen, newcomer=newcomer, by=owner)
    data = write_club(owner.club)
    assert in_names(add(data, name="Friday").club) == in_names(owner.club)
    done.game.delete()
    assert (add(data, into=owner.club).unplaced, night.games.count()) == (0, 2)


def test_someone_who_was_merged_since_does_not_come_to_the_night_again(owner, night):
    data = write_club(owner.club)
    players.save(player=named(owner, "Ben"), name="Benny", guest=False, retired=False, by=owner)
    players.merge(duplicate=named(owner, "Benny"), into=newcomer(owner, "Benjamin"), by=owner)
    assert adds_nothing(data, owner.club)


def test_a_missing_night_and_wish_go_to_whoever_their_player_was_merged_into(owner):
    night = made_up_nights.night(owner, ["Ada", "Ben", "Benny"])
    wishes.add(kind="stays", player=named(owner, "Benny"), by=owner)
    wishes.add(kind="apart", player=named(owner, "Benny"), other=named(owner, "Ben"), by=owner)
    data = write_club(owner.club)
    night.delete()
    Wish.objects.all().delete()
    players.merge(duplicate=named(owner, "Benny"), into=named(owner, "Ben"), by=owner)
    assert add(data, into=owner.club).players == 0
    assert in_names(owner.club)[1:3] == (
        [("Ada", True, [], None), ("Ben", True, [], None)],
        {("stays", "Ben", None, 0)},
    )
    assert adds_nothing(data, owner.club)


def test_the_club_s_own_wish_and_door_prize_stand(owner, night):
    data = write_club(owner.club)
    wishes.add(kind="partners", player=named(owner, "Cleo"), other=named(owner, "Ben"), by=owner)
    night.attendance.filter(ticket=1).delete()
    night.attendance.filter(ticket=2).update(ticket=1)
    add(data, into=owner.club)
    assert sorted(owner.club.wishes.values_list("kind", flat=True)) == ["partners", "pinned"]
    assert night.attendance.get(player__name="Ada").ticket is None


@pytest.mark.parametrize(("limit", "said"), [("WISHES", "3 wishes"), ("NIGHT_PLAYERS", "10 people")])
def test_an_import_that_would_pass_a_limit_adds_nothing(owner, night, monkeypatch, limit, said):
    file = read(write_club(owner.club))
    attendance.add(night=night, names=["Zoë"], by=owner)
    wishes.add(kind="stays", player=named(owner, "Zoë"), by=owner)
    Wish.objects.filter(kind="pinned").delete()
    night.attendance.filter(ticket=1).delete()
    monkeypatch.setattr(limits, limit, {"WISHES": 2, "NIGHT_PLAYERS": 9}[limit])
    with pytest.raises(Refused, match=f"would have {said}"):
        club_imports.add_club(file=file, into=owner.club)


def test_a_tick_made_while_the_import_is_planned_is_taken_into_account(owner, night, monkeypatch):
    data, lock = write_club(owner.club), club_imports.lock_club
    night.attendance.filter(player__name="Ada").delete()

    def tick_first(club):
        attendance.tick(night=night, player=named(owner, "Ada"), here=True)
        lock(club)

    monkeypatch.setattr(club_imports, "lock_club", tick_first)
    assert add(data, into=owner.club).of_nights == []


def test_a_draw_that_was_taken_back_leaves_an_export_that_can_be_read(owner, night):
    draw(night, owner)
    draws.take_back(night=night, number=2, seen=loaded(night).stamp(2), by=owner)
    games.delete(game=draw(night, owner)[0], deleted=True, by=owner)
    assert in_names(add(write_club(owner.club), name="Friday").club) == in_names(owner.club)


def test_each_fault_in_a_night_is_named(owner, night):
    good = exported(owner.club)
    good["games"].sort(key=lambda game: game["table"])
    good["wishes"].sort(key=lambda wish: wish["kind"])
    came, at_table_1 = good["nights"][0]["attendance"], good["games"][0]["sides"][0]["players"][0]
    crowd = [came[0] | {"player": f"{at:012}"} for at in range(201)]
    for place, value, cause in [
        ("nights 0 profile", UNKNOWN, "the file has no profile"),
        ("nights 0 date", "Thursday", "must be a date"),
        ("nights 0 started", 21, "can be at most 20"),
        ("nights 0 setup minutes", 601, "can be at most 600"),
        ("nights 0 setup ranking", "luck", "must be "),
        ("nights 0 attendance", crowd, "a night can have at most 200 people"),
        ("nights 0 attendance 1 player", UNKNOWN, "the file has no player"),
        ("nights 0 attendance 1 player", came[0]["player"], "is at this night twice"),
        ("nights 0 attendance 1 ticket", came[0]["ticket"], "repeats the ticket"),
        ("nights 0 attendance 1 rested", [1, 1], "repeats the game 1"),
        ("nights", good["nights"] * 2, "repeats the id"),
        ("wishes 0 player", UNKNOWN, "the file has no player"),
        ("wishes 0 other", None, "needs a second player"),
        ("wishes 1 other", came[0]["player"], "is about one player"),
        ("wishes 1 table", 0, "needs a table"),
        ("wishes 1", good["wishes"][0] | {"id": UNKNOWN}, "one person or pair has one wish"),
        ("wishes", [good["wishes"][0] | {"id": f"{at:012}"} for at in range(201)], "at most 200 entries"),
        ("games 1 night", UNKNOWN, "the file has no night"),
        ("games 1 number", 0, "a game of a night needs one"),
        ("games 1 table", 1, "games[0] is at table 1 in game 1 too"),
        ("games 1 sides 0 players 0", at_table_1, "is at two tables in game 1"),
    ]:
        data = holder = json.loads(json.dumps(good))
        *steps, last = (int(step) if step.isdigit() else step for step in place.split())
        for step in steps:
            holder = holder[step]
        holder[last] = value
        with pytest.raises(Unreadable) as refusal:
            read(data)
        first = refusal.value.faults[0]
        assert (first.place[0], cause in first.cause) == (place.split()[0], True), (place, first)


def test_the_preview_says_what_it_would_add_of_nights(owner, night):
    other = made_up.club("Friday")
    batch = sheet_imports.upload(name="club.json", file=write_club(owner.club), by=other)
    page = made_up.phone(other.club, "owner").get(f"/clubs/{other.club.id}/imports/{batch.id}/").text
    assert "1 club night" in page
    assert "2 wishes for the draw" in page
    assert not other.club.nights.exists()


def test_undoing_a_sheet_keeps_those_who_came_to_a_night_or_are_in_a_wish(owner):
    sides = (Side(("Came", "Wishes")), Side(("Wished for", "Only played")))
    batch = sheet_imports.upload(name="old.csv", file=b"", by=owner)
    plan = sheet_imports.begin(batch=batch, games=[SheetGame("", "", None, sides, ((900, 400),))])
    sheet_imports.write(batch=batch, plan=plan, by=owner)
    made_up_nights.night(owner, ["Came"])
    wishes.add(kind="apart", player=named(owner, "Wishes"), other=named(owner, "Wished for"), by=owner)
    undos.undo(batch=batch, by=owner)
    assert sorted(owner.club.players.values_list("name", flat=True)) == ["Came", "Wished for", "Wishes"]


def test_a_club_with_nights_can_be_deleted(owner, night):
    clubs.delete(club=owner.club)
    assert [model.objects.count() for model in (Club, Night, Attendance, Wish)] == [0] * 4


@pytest.mark.slow
def test_the_command_imports_nights_and_a_backup_keeps_them(owner, night, tmp_path, any_database):
    (tmp_path / "club.json").write_bytes(data := write_club(owner.club))
    one, other = Server(tmp_path / "one"), Server(tmp_path / "other")
    assert "1 club night and 2 wishes for the draw" in one.do("import", tmp_path / "club.json", "--club", "Thursday")
    one.do("backup", tmp_path / "copy")
    other.do("restore", tmp_path / "copy")
    assert other.export() == json.loads(data)

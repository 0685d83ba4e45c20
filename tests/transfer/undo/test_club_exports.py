"""Undoing the import of a club export."""

from datetime import date

import pytest

from scorekeeper.models import Club, Member
from scorekeeper.presenters import history
from scorekeeper.services import players, seasons
from scorekeeper.services.nights import attendance, wishes
from scorekeeper.services.writes import Sender
from scorekeeper.transfer.club.file import write_club
from scorekeeper.transfer.undo import clear, write
from tests import commands, made_up
from tests.night import nights
from tests.transfer.club.clubs import MARCH, add, change_rules, full_club
from tests.transfer.club.test_nights import in_names
from tests.transfer.imports.sheets import points, upload
from tests.transfer.undo.undoing import all_but_history, its_page, pages_work, undo


@pytest.fixture
def full(db):
    by = full_club()
    nights.finish(nights.draw(nights.night(by, 9, rest=True), by)[0], by, 900, 400)
    wishes.add(kind="stays", player=by.club.players.get(name="Ada"), by=by)
    return by


@pytest.fixture
def friday(db):
    return made_up.club("Friday")


def told(club):
    return [each.did for each in history.tell_all(club.events.order_by("id"))]


@pytest.mark.parametrize("has_played", [False, True])
def test_the_club_is_as_it_was_and_the_file_comes_again_whole(full, friday, has_played):
    if has_played:
        made_up.play(made_up.game(friday, ("Ada", "Yul"), day=MARCH), friday, *[(10, 20)] * 4)
    data, before, said = write_club(full.club), all_but_history(friday.club), told(friday.club)
    for _ in range(3):
        assert add(data, into=friday.club, by=friday).games == 4 + 2
        assert in_names(friday.club)[1:] == in_names(full.club)[1:]
        assert friday.club.events.exclude(game=None).count() >= full.club.events.exclude(game=None).count()
        assert add(data, into=friday.club).is_empty
        undo(friday, "club")
        assert all_but_history(friday.club) == before
        said += ["imported 6 games from a club export", "undid the import of 6 games from a club export"]
        assert told(friday.club) == said
    assert pages_work(friday.club)


def test_the_page_lists_it_and_says_beforehand_what_goes_and_what_stays(full, friday):
    phone = made_up.phone(friday.club, "owner")
    upload(phone, friday.club, write_club(full.club), "thursday.json").press("Add them to Friday")
    rules = friday.club.profiles.get(is_default=True).id
    made_up.play(made_up.game(friday, ("Zoë", "Yul"), rules, date(2026, 4, 2)), friday, *[(10, 20)] * 4)
    made_up.count(friday.club.games.get(date=date(2026, 6, 4)), friday, 1, 1, 350)
    made_up.count(friday.club.games.get(season__name="Cup"), friday, 1, 2, -55)
    page = its_page(friday, "club")
    going, staying = page.text.split("What will stay")
    assert all(each in going for each in ("5 games", "1 season: Cup", "1 club night", "1 wish", "since to 1 game go"))
    assert "1 game played on here since, or sent by a phone too: Ada & Cleo against Ben & Dev" in staying
    assert "5 players still in use: Ada, Ben, Cleo, Dev and Zoë" in staying
    assert "1 season still in use: Spring" in staying
    assert "House rules still in use: Kitchen table and Thursday rules".lower() in staying.lower()
    assert "This import was undone." in page.press("Take its games out").text
    left = all_but_history(friday.club)
    assert [len(left[part]) for part in ("games", "players", "seasons", "sheets")] == [2, 6, 1, 0]
    assert pages_work(friday.club)
    assert add(write_club(full.club), into=friday.club).games == 5


def test_a_club_that_the_command_started_keeps_rules_to_play_by(full, tmp_path):
    (tmp_path / "all.json").write_bytes(write_club(full.club))
    commands.call("import", str(tmp_path / "all.json"), "--club", "Copy")
    by = Sender(Member(club=Club.objects.get(name="Copy")))
    assert "all.json" in its_page(by, "club").text
    undo(by, "club")
    left = all_but_history(by.club)
    assert [len(left[part]) for part in ("games", "players", "seasons", "profiles")] == [0, 0, 0, 1]
    assert pages_work(by.club)
    add(write_club(full.club), into=by.club)
    assert points(by.club) == points(full.club)


def test_what_it_added_to_the_clubs_own_night_goes(owner):
    nights.draw(night := nights.night(owner, 9, rest=True), owner)
    copy = Sender(Member(club=add(write_club(owner.club), name="Friday").club))
    before = all_but_history(copy.club)
    attendance.add(night=night, names=["Zoë"], by=owner)
    for table in nights.loaded(night).tables(1):
        nights.finish(table.game, owner, 900, 400)
    nights.draw(night, owner)
    assert add(write_club(owner.club), into=copy.club).nights_filled_in == 1
    undo(copy, "club")
    assert all_but_history(copy.club) == before


def test_rules_that_were_edited_and_a_season_that_was_closed_here_stay(full, friday):
    add(write_club(full.club), into=friday.club)
    change_rules(friday, going_out=5)
    seasons.close(season=friday.club.seasons.get(name="Cup"), closed=True, by=friday)
    champion = friday.club.seasons.get(name="Cup").titles.get().player
    undo(friday, "club")
    left = all_but_history(friday.club)
    assert [len(each["versions"]) for each in left["profiles"] if each["default"]] == [3]
    assert list(friday.club.players.all()) == [champion]
    assert pages_work(friday.club)


def test_two_exports_undone_in_the_order_that_they_came_leave_nothing(owner, friday):
    before = all_but_history(friday.club)
    seasons.save(season=None, terms=seasons.Terms("Spring", MARCH), by=owner)
    for score in (10, 20):
        made_up.play(made_up.game(owner, house_rules="kitchen-table", day=MARCH), owner, (score, 5))
        add(write_club(owner.club), into=friday.club)
    for batch in friday.club.imports.order_by("at"):
        write.undo(batch=batch, by=friday)
    assert all_but_history(friday.club) == before


@pytest.mark.parametrize("finished_by", ["the page", "the same file"])
def test_an_undo_that_is_cut_short_hides_everything_and_is_finished_later(full, friday, monkeypatch, finished_by):
    before = all_but_history(friday.club)
    add(write_club(full.club), into=friday.club)
    batch_page = its_page(friday, "club")
    with monkeypatch.context() as patched, pytest.raises(ZeroDivisionError):
        patched.setattr(clear, "GAMES_AT_A_TIME", 2)
        patched.setattr(clear.time, "sleep", lambda _: 1 / 0)
        undo(friday, "club")
    assert (friday.club.games.count(), all_but_history(friday.club)["games"]) == (7 - 2, [])
    if finished_by == "the page":
        batch_page.reload()
        assert (friday.club.games.count(), all_but_history(friday.club)) == (0, before)
    else:
        add(write_club(full.club), into=friday.club)
        assert (friday.club.games.count(), points(friday.club)) == (7, points(full.club))


def test_a_second_press_undoes_nothing_more(full, friday):
    add(write_club(full.club), into=friday.club)
    page = its_page(friday, "club")
    page.press("Take its games out")
    add(write_club(full.club), into=friday.club)
    players.save(player=None, name="Yul", guest=False, retired=False, by=friday)
    now = write_club(friday.club)
    page.press("Take its games out")
    assert write_club(friday.club) == now

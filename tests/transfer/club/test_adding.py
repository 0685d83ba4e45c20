import threading
from datetime import date

import pytest
from django.db import IntegrityError, connection

from scorekeeper.failure import Refused
from scorekeeper.models import Club, Import
from scorekeeper.presenters import history
from scorekeeper.queries import games
from scorekeeper.queries.standings import Standings
from scorekeeper.services import players, seasons
from scorekeeper.transfer.club import records as whole_club
from scorekeeper.transfer.club import write as club_imports
from scorekeeper.transfer.club.file import write_club
from scorekeeper.transfer.club.plan.history import History
from tests import made_up
from tests.transfer.club.clubs import MARCH, add, change_rules, exported, from_a_sheet, read, undo

pytestmark = pytest.mark.slow

NOTHING = (0, 0, 0, 0)


def counts(added):
    return added.games, added.players, added.seasons, added.versions


def standings(club, season=None):
    lines = Standings(club, season and club.seasons.get(name=season)).lines
    return sorted((line.player.name, line.standing.rank, line.standing.record.totals) for line in lines)


def rename(by, old, new):
    players.save(player=by.club.players.get(name=old), name=new, guest=False, retired=False, by=by)


def test_a_club_s_own_export_adds_nothing(full):
    data = write_club(full.club)
    assert counts(add(data, into=full.club)) == NOTHING
    assert write_club(full.club) == data


def test_a_lost_game_comes_back_with_its_history(full):
    data = exported(full.club)
    full.club.games.get(season__name="Cup").delete()
    assert counts(add(data, into=full.club, by=full)) == (1, 0, 0, 0)
    again = exported(full.club)
    assert again["games"] == data["games"]
    assert len(again["history"]) == len(data["history"]) + 1
    assert [again["history"][-1][key] for key in ("kind", "who", "after")] == ["club_imported", "Ada", {"games": 1}]


def test_an_old_export_takes_back_no_later_change(full):
    data = write_club(full.club)
    rename(full, "Ada", "Adelaide")
    players.merge(duplicate=full.club.players.get(name="Gus"), into=full.club.players.get(name="Dev"), by=full)
    change_rules(full, name="Newer rules", going_out=5)
    made_up.count(games.running(full.club).get(), full, 1, 1, 50)
    now = write_club(full.club)
    assert counts(add(data, into=full.club)) == NOTHING
    assert write_club(full.club) == now


def test_a_new_club_beside_the_original_has_the_same_standings_and_leaves_it_alone(full):
    data = write_club(full.club)
    copy = add(data, name="Friday").club
    assert (copy.name, copy.time_zone) == ("Friday", "America/Chicago")
    assert standings(copy) == standings(full.club) != []
    assert write_club(full.club) == data


def test_a_club_that_was_just_started_takes_up_the_file_s_rules_and_seasons(full):
    empty = made_up.club("Friday").club
    added = add(write_club(full.club), into=empty)
    assert counts(added) == (4, 9, 2, 3)
    assert empty.profiles.get(is_default=True).name == "Thursday rules"
    for season in (None, "Spring", "Cup"):
        assert standings(empty, season) == standings(full.club, season)


def test_twice_adds_nothing_in_either_direction(full):
    other, data = made_up.club("Friday").club, write_club(full.club)
    add(data, into=other)
    once = write_club(other)
    assert counts(add(data, into=other)) == NOTHING
    assert write_club(other) == once
    assert add(once, into=full.club).games == 0


def test_undo_in_a_copy_uses_the_copy_s_own_rules_and_seasons(full):
    other = made_up.club("Friday")
    add(write_club(full.club), into=other.club)
    game = other.club.games.get(season__name="Cup")
    undo(game.events.get(kind="moved"), other)
    for _ in range(2):
        undo(game.events.filter(kind="details").latest("id"), other)
    game.refresh_from_db()
    assert (game.version.profile.club, game.version.number, game.season.club) == (other.club, 1, other.club)
    assert all(told.did for told in history.tell_all(other.club.events.all()))
    assert len(read(write_club(other.club)).games) == 5


def test_a_club_with_games_keeps_playing_by_its_own_rules(owner):
    change_rules(owner, going_out=5)
    theirs = made_up.play(made_up.game(owner, day=MARCH), owner, (1, 2))
    other = made_up.club("Friday")
    ours = made_up.game(other, ("ADA", "Eve"), day=MARCH)
    assert add(write_club(owner.club), into=other.club).players == 3
    assert other.club.profiles.get().latest().rules == ours.version.rules
    assert [game.version.rules for game in games.of_the_day(ours)] == [ours.version.rules, theirs.version.rules]
    assert counts(add(write_club(owner.club), into=other.club)) == NOTHING


def test_a_season_whose_dates_are_taken_comes_without_them_and_keeps_its_games(full):
    other = made_up.club("Friday")
    seasons.save(season=None, terms=seasons.Terms("All year", date(2026, 1, 1)), by=other)
    add(write_club(full.club), into=other.club)
    assert other.club.seasons.get(name="Spring").starts is None
    assert standings(other.club, "Spring") == standings(full.club, "Spring") != []


def test_a_sheet_that_was_undone_since_the_export_comes_back_once(full):
    data = write_club(full.club)
    full.club.imports.update(state=Import.State.UNDONE)
    assert [add(data, into=full.club).games for _ in range(2)] == [1, 0]
    assert full.club.imports.get(state=Import.State.SHOWN, kind="sheet").made == {"players": [], "seasons": []}


def test_two_players_of_a_game_who_are_one_here_are_refused(owner, game):
    data = write_club(owner.club)
    game.delete()
    owner.club.players.get(name="Ben").delete()
    rename(owner, "Ada", "Ben")
    with pytest.raises(Refused, match="both Ben"):
        add(data, into=owner.club)


def test_a_sheet_s_game_that_both_clubs_imported_is_added_once_for_each_row(owner):
    other = made_up.club("Friday")
    for by in (owner, owner, other):
        from_a_sheet(by)
    assert [add(write_club(owner.club), into=other.club).games for _ in range(2)] == [1, 0]


def test_it_waits_its_turn_behind_a_sheet_that_is_being_written(full):
    other = made_up.club("Friday").club
    other.imports.create(name="old.csv", state=Import.State.WRITING)
    with pytest.raises(Refused, match="under way"):
        add(write_club(full.club), into=other)


def test_a_dry_run_counts_and_writes_nothing(full):
    other, data = made_up.club("Friday").club, write_club(full.club)
    before = write_club(other)
    assert [add(data, into=into, dry_run=True).games for into in (None, other)] == [4, 4]
    assert (Club.objects.count(), write_club(other)) == (2, before)


def test_an_import_that_fails_at_its_last_step_leaves_nothing(full, monkeypatch):
    def fail(self):
        raise IntegrityError

    other, data = made_up.club("Friday").club, write_club(full.club)
    before = write_club(other)
    monkeypatch.setattr(History, "write", fail)
    for into in (None, other):
        with pytest.raises(Refused, match="nothing was imported"):
            add(data, into=into)
    assert (Club.objects.count(), write_club(other)) == (2, before)


def once_meanwhile(monkeypatch, module, name, write):
    """Another connection writes just after the first call. It would time out if a lock were held."""
    real = getattr(module, name)

    def elsewhere():
        try:
            write()
        finally:
            connection.close()

    def call(*args):
        monkeypatch.setattr(module, name, real)
        found = real(*args)
        thread = threading.Thread(target=elsewhere)
        thread.start()
        thread.join()
        return found

    monkeypatch.setattr(module, name, call)


@pytest.mark.django_db(transaction=True)
def test_a_game_started_while_an_import_is_planned_is_kept_and_its_players_are_matched(full, monkeypatch):
    other = made_up.club("Friday")
    once_meanwhile(monkeypatch, club_imports, "Plan", lambda: made_up.game(other, day=MARCH))
    assert add(write_club(full.club), into=other.club).players == 9 - 4
    assert other.club.games.count() == 5 + 1


@pytest.mark.django_db(transaction=True)
def test_an_export_is_of_one_moment_and_holds_up_no_table(owner, monkeypatch):
    before = write_club(owner.club)
    once_meanwhile(monkeypatch, whole_club, "parts", lambda: made_up.game(owner))
    assert write_club(owner.club) == before
    assert owner.club.games.count() == 1

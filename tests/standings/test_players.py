"""Renaming, marking and merging players."""

import pytest

from rules.game import Side
from scorekeeper.failure import Refused
from scorekeeper.models import Import
from scorekeeper.services import games, players
from scorekeeper.services.nights import attendance, draws
from scorekeeper.views.standings.roster import PLAYERS_A_PAGE
from tests import made_up
from tests.night import nights
from tests.pages import visit
from tests.standings.league import addresses, change, finish, games_on, history, page, places, rows, season
from tests.transfer.club.clubs import from_a_sheet


def edit(phone, club, name):
    return visit(phone, club.players.get(name=name).get_absolute_url()).follow("Edit")


def preview(phone, club, duplicate, into):
    return edit(phone, club, duplicate).fill({"into": into}).press("See what a merge would move")


@pytest.fixture
def annies(owner):
    finish(owner, {"Ann": 900, "Ben": 100})
    return finish(owner, {"Annie": 300, "Ben": 500})


def test_a_new_name_shows_in_old_games_and_the_history_tells_of_it(phone, club, annies):
    edit(phone, club, "Annie").fill({"Name": "Zoë <b>"}).press("Save")
    assert places(page(phone, club)) == ["1 Ann", "2 Ben", "3 Zoë <b>"]
    assert "Zoë <b>" in visit(phone, annies.get_absolute_url()).text
    assert "changed the player Annie" in history(phone, club)


def test_a_name_that_is_taken_is_refused_but_ones_own_may_change_its_case(phone, club, annies):
    assert "already has Ann" in edit(phone, club, "Annie").fill({"Name": "ann "}).press("Save").text
    edit(phone, club, "Annie").fill({"Name": "ANNIE"}).press("Save")
    assert set(club.players.values_list("name", flat=True)) == {"Ann", "ANNIE", "Ben"}


def test_a_double_tap_adds_one_player(phone, club):
    form = page(phone, club, "players").fill({"Name": "Eve"})
    assert [form.press("Add a player").texts(".row") for _ in range(2)] == [["Eve 0 games"]] * 2
    assert history(phone, club).count("added the player Eve") == 1


def test_the_list_of_players_does_not_count_deleted_games(phone, owner, club, annies):
    games.delete(game=annies, deleted=True, by=owner)
    assert page(phone, club, "players").texts(".row") == ["Ann 1 game", "Annie 0 games", "Ben 1 game"]


def test_only_an_owner_marks_a_guest_and_a_scorers_rename_keeps_the_mark(phone, club, annies):
    edit(phone, club, "Ann").fill({"guest": True}).press("Save")
    scorer = made_up.phone(club)
    scorer.post(edit(scorer, club, "Ann").path, {"name": "Anne", "retired": "on"})
    assert list(club.players.filter(name="Anne").values_list("guest", "retired")) == [(True, False)]
    assert places(page(phone, club))[-1] == "Anne guest"


def test_a_merge_shows_what_will_move_and_then_keeps_every_game(phone, club, annies):
    made_up.phone(club, player="Annie")
    asked = preview(phone, club, "Annie", "Ann")
    assert "1 game will move to Ann" in asked.text
    assert (games_on(asked), club.players.count()) == (addresses(annies), 3)
    assert [asked.press("Merge them").status for _ in range(2)] == [200, 200]
    assert rows(page(phone, club)) == [f"1 Ann 1–1 50% {(900 + 300) // 2}", f"2 Ben 1–1 50% {(100 + 500) // 2}"]
    assert history(phone, club).count("merged Annie into Ann, moving 1 game") == 1
    assert club.members.filter(player__name="Ann").count() == 1


def test_a_merge_is_refused_if_both_sat_in_one_game(phone, owner, club, annies):
    asked_earlier = preview(phone, club, "Annie", "Ann")
    together = finish(owner, {"Ann": 2, "Annie": 1})
    assert "Listed twice?" not in edit(phone, club, "Annie").text
    refused = asked_earlier.press("Merge them")
    assert "both sat in 1 game" in refused.text
    assert (games_on(refused), "Merge them" in refused.buttons, club.players.count()) == (addresses(together), False, 3)


def test_a_merge_counts_a_deleted_game_but_not_a_table_that_was_drawn_again(phone, owner, club):
    night = nights.night(owner, ["Ada", "Ben", "Cleo", "Bob", "Robert"])
    nights.draw(night, owner)
    attendance.tick(night=night, player=club.players.get(name="Bob"), here=False)
    draws.draw_again(night=night, number=1, seen=nights.loaded(night).stamp(1), by=owner)
    assert "Bob has no games to move." in preview(phone, club, "Bob", "Robert").text
    games.delete(game=(played := finish(owner, {"Bob": 2, "Dev": 1})), deleted=True, by=owner)
    shown = preview(phone, club, "Bob", "Robert")
    assert "1 game will move to Robert, counting 1 deleted game." in shown.text
    assert (games_on(shown), "Merge them" in shown.buttons) == (addresses(played), True)


def test_a_merge_of_two_who_shared_only_a_deleted_game_leads_to_it_and_then_works(phone, owner, club, annies):
    games.delete(game=(together := finish(owner, {"Ann": 2, "Annie": 1})), deleted=True, by=owner)
    shown = preview(phone, club, "Annie", "Ann")
    assert "both sat in 1 deleted game" in shown.text
    assert (games_on(shown), "Merge them" in shown.buttons) == (addresses(together), False)
    visit(phone, games_on(shown)[0]).press("Restore this game")
    change(together, owner, sides=(Side(("Ann",)), Side(("Ben",))))
    assert "Annie is now Ann" in shown.reload().press("Merge them").text


def test_two_who_shared_only_a_game_of_an_undone_import_can_be_merged(phone, owner, club, annies):
    from_a_sheet(owner, Import.State.UNDONE, ("Ann", "Annie"))
    preview(phone, club, "Annie", "Ann").press("Merge them")
    assert "merged Annie into Ann, moving 1 game" in history(phone, club)


def test_a_merge_can_be_turned_round_to_keep_the_other_name(phone, club, annies):
    preview(phone, club, "Annie", "Ann").follow("Keep the name Annie instead").press("Merge them")
    assert set(club.players.values_list("name", flat=True)) == {"Annie", "Ben"}


def test_a_long_list_is_paged_and_can_be_narrowed_by_part_of_a_name(phone, club):
    for name in ("Zoë", *(f"Player {number:02}" for number in range(PLAYERS_A_PAGE))):
        players.find_or_add(club, name)
    first = page(phone, club, "players")
    assert (len(first.texts(".row")), first.follow("Next").texts(".row")) == (PLAYERS_A_PAGE, ["Zoë 0 games"])
    assert first.fill({"find": " OË"}).press("Find").texts(".row") == ["Zoë 0 games"]
    assert "0 names with “%”" in first.fill({"find": "%"}).press("Find").text


@pytest.mark.parametrize("champions", [["Annie"], ["Annie", "Ann"]])
def test_a_merge_says_that_it_hands_over_a_title_and_leaves_one(phone, owner, club, annies, champions):
    winter = season(owner)
    for name in champions:
        winter.titles.create(player=club.players.get(name=name))
    asked = preview(phone, club, "Annie", "Ann")
    assert "Annie is champion of Winter. That title will go to Ann." in asked.text
    asked.press("Merge them")
    assert [title.player.name for title in winter.titles.all()] == ["Ann"]


def test_a_merge_follows_someone_who_was_passed_over_for_a_title(owner, club, annies):
    ann, annie = club.players.get(name="Ann"), club.players.get(name="Annie")
    season(owner)
    club.seasons.update(closed=True, passed_over=[annie.id])
    players.merge(duplicate=annie, into=ann, by=owner)
    assert club.seasons.get().passed_over == [ann.id]


def test_two_merges_that_cross_leave_one_player(owner, club, annies):
    ann, annie = club.players.get(name="Ann"), club.players.get(name="Annie")
    players.merge(duplicate=club.players.get(name="Annie"), into=ann, by=owner)
    with pytest.raises(Refused, match="just been merged"):
        players.merge(duplicate=ann, into=annie, by=owner)
    assert ann.seats.count() == 2


def test_another_clubs_player_cannot_be_merged(phone, club, annies):
    outsider = made_up.game(made_up.club("Sunday")).club.players.first()
    path = preview(phone, club, "Annie", "Ann").path
    phone.post(f"{path}?player={outsider.id}&into={club.players.first().id}")
    assert outsider.seats.count() == 1

"""What a substitute means for the game, the standings and the club's players."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from rules.game import Side
from scorekeeper.failure import Refused
from scorekeeper.models import Player, Turn
from scorekeeper.presenters.substitutes import lines
from scorekeeper.queries.standings import Standings
from scorekeeper.services import clubs, moves, players, profiles, tables
from scorekeeper.transfer.undo import write
from tests import made_up
from tests.pages import visit
from tests.standings import league
from tests.substitutes.seats import FOUR_ROUNDS, counts_for, page, sit_in, title
from tests.transfer.club.clubs import change_rules
from tests.transfer.imports.sheets import TWO_GAMES, bring_in, points


def teams(*sides):
    return tuple(Side(tuple(side.split())) for side in sides)


@pytest.fixture
def finished(owner, game):
    """Eve played three of Ben's four rounds, and their team won by 1,600 to 400."""
    sit_in(game, owner, "Eve", "Ben", 2)
    return made_up.play(game, owner, *FOUR_ROUNDS)


def test_the_standings_ratings_partners_and_records_credit_one_of_the_two(phone, club, finished):
    assert points(club) == {"Ada": 1600, "Eve": 1600, "Cleo": 400, "Dev": 400}
    table = Standings(club, None)
    assert {table.players[key].name for key, rating in table.ratings.items() if rating > 1000} == {"Ada", "Eve"}
    for name in ("partners", "records"):
        shown = league.page(phone, club, name).text
        assert ("Eve" in shown, "Ben" in shown) == (True, False)


def test_both_players_pages_list_the_game_under_both_names(phone, club, finished):
    for name in ("Ben", "Eve"):
        shown = visit(phone, club.players.get(name=name).get_absolute_url())
        assert league.games_on(shown) == league.addresses(finished)
        assert "Ada & Ben / Eve" in shown.text


def test_the_game_is_told_in_words(owner, game):
    sit_in(game, owner, "Eve", "Ben", 2)
    assert lines(made_up.loaded(game)) == ["Eve plays for Ben from round 2. The game counts for Eve."]
    sit_in(game, owner, "Ben", "Ben", 3, counts_for="Eve")
    made_up.play(game, owner, *FOUR_ROUNDS)
    assert lines(made_up.loaded(game)) == [
        "Eve played for Ben from round 2. Ben was back from round 3. The game counts for Eve, as the table chose."
    ]


def test_ending_early_counts_the_rounds_again_and_so_does_carrying_on(owner, game):
    sit_in(game, owner, "Eve", "Ben", 2)
    league.end(made_up.play(game, owner, *FOUR_ROUNDS[:2]), owner)
    assert counts_for(game) == "Ada Ben Cleo Dev"
    league.end(game, owner, "")
    assert counts_for(game) == "Ada Eve Cleo Dev"


def test_a_substitute_whose_round_never_came_did_not_play(phone, owner, game):
    sit_in(game, owner, "Eve", "Ben", 3, counts_for="Eve")
    league.end(made_up.play(game, owner, *FOUR_ROUNDS[:2]), owner)
    assert (title(game), counts_for(game)) == ("Ada & Ben against Cleo & Dev", "Ada Ben Cleo Dev")
    assert "From round 3, after the game's end" in page(phone, game).text
    assert league.games_on(visit(phone, game.club.players.get(name="Eve").get_absolute_url())) == []


def test_a_game_that_grows_longer_passes_to_the_substitute(owner, game):
    sit_in(game, owner, "Eve", "Ben", 3)
    rounds = profiles.version_for("classic", owner).rules.as_json()["rounds"]
    longer = change_rules(owner, rounds=[*rounds, rounds[-1]])
    moves.move(game=game, version=longer, revision=99, may_drop=True, by=owner)
    assert counts_for(game) == "Ada Eve Cleo Dev"


def test_a_game_played_to_a_score_is_settled_by_the_rounds_that_it_took(owner):
    game = made_up.game(owner, house_rules="ten-thousand")
    sit_in(game, owner, "Eve", "Ben", 2)
    made_up.play(game, owner, (4000, 0), (4000, 0), (4000, 0))
    assert (game.status, counts_for(game)) == ("finished", "Ada Eve Cleo Dev")
    made_up.count(game, owner, 2, 0, 6000)
    assert (game.status, counts_for(game)) == ("finished", "Ada Ben Cleo Dev")


def test_whoever_has_the_seat_deals_and_both_phones_are_on_that_team(owner, club, game):
    sit_in(game, owner, "Eve", "Dev", 3)
    sit_in(game, owner, "Finn", "Ada", 2)
    loaded = made_up.loaded(game)
    assert [loaded.dealer(number).name for number in (1, 2, 3, 4)] == ["Ada", "Cleo", "Ben", "Eve"]
    assert [loaded.side_of(club.players.get(name=name).id) for name in ("Dev", "Eve", "Finn")] == [1, 1, 0]


def test_play_again_seats_those_who_finished(owner, game):
    sit_in(game, owner, "Eve", "Ben", 4)
    made_up.play(game, owner, *FOUR_ROUNDS)
    assert title(tables.play_again(game=game, swap_partners=False, by=owner).game) == "Ada & Eve against Cleo & Dev"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (("Ada Benny", "Cleo Dev"), "Ada & Benny / Eve against Cleo & Dev"),
        (("Ben Ada", "Cleo Dev"), "Ben / Eve & Ada against Cleo & Dev"),
        (("Benny Ada", "Cleo Dev"), "Benny / Eve & Ada against Cleo & Dev"),
        (("Ada Dev", "Cleo Ben"), "Ada & Dev against Cleo & Ben / Eve"),
    ],
)
def test_correcting_the_starters_keeps_the_substitute_with_the_right_seat(owner, finished, typed, shown):
    league.change(finished, owner, sides=teams(*typed))
    assert title(finished) == shown
    assert "Eve" in points(finished.club)


def test_a_correction_cannot_give_the_substitute_a_second_seat(owner, finished):
    with pytest.raises(Refused, match="Eve is a substitute"):
        league.change(finished, owner, sides=teams("Ada Ben", "Cleo Eve"))


@pytest.mark.parametrize("pair", [("Ben", "Eve"), ("Eve", "Ben"), ("Ben", "Cleo"), ("Dev", "Ben")])
def test_two_who_played_in_one_game_cannot_be_merged(owner, club, finished, pair):
    duplicate, into = (club.players.get(name=name) for name in pair)
    with pytest.raises(Refused, match="both sat in 1 game"):
        players.merge(duplicate=duplicate, into=into, by=owner)
    offered = visit(made_up.phone(club, "owner"), reverse("edit-player", args=[duplicate.id]))
    assert into.id not in offered.html


@pytest.mark.parametrize(("name", "shown", "credited"), [("Ben", "Zed / Eve", "Eve"), ("Eve", "Ben / Zed", "Zed")])
def test_a_merge_moves_a_players_turns(owner, club, finished, name, shown, credited):
    players.merge(duplicate=club.players.get(name=name), into=players.find_or_add(club, "Zed"), by=owner)
    assert (title(finished), counts_for(finished)) == (f"Ada & {shown} against Cleo & Dev", f"Ada {credited} Cleo Dev")
    assert club.events.latest("id").after["games"] == [finished.id]


def test_a_club_with_substitutes_can_be_deleted(club, finished):
    clubs.delete(club=club)
    assert (Turn.objects.count(), Player.objects.count()) == (0, 0)


def test_undoing_an_import_keeps_a_player_who_has_since_sat_in(owner, club):
    bring_in(made_up.phone(club, "owner"), club, TWO_GAMES)
    game = made_up.game(owner, ("Gus", "Hana"))
    sit_in(game, owner, "Ada", "Gus", 4)
    write.undo(batch=club.imports.get(), by=owner)
    assert set(club.players.values_list("name", flat=True)) == {"Ada", "Gus", "Hana"}


def test_only_a_game_with_a_substitute_asks_for_turns(phone, owner, club, finished):
    def asks(url):
        with CaptureQueriesContext(connection) as queries:
            phone.get(url)
        return any("scorekeeper_turn" in each["sql"] for each in queries)

    other = made_up.play(made_up.game(owner, ("Gus", "Hana")), owner, (1, 2))
    urls = [finished.get_absolute_url(), other.get_absolute_url(), reverse("standings", args=[club.id])]
    assert list(map(asks, urls)) == [True, False, False]

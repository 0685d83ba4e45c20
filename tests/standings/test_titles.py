"""A closed season's champion changes only at the owner's word."""

import random
from contextlib import suppress
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse

from rules.reading import Unreadable
from scorekeeper.failure import Refused
from scorekeeper.models import Title
from scorekeeper.presenters.titles import to_settle
from scorekeeper.queries import titles
from scorekeeper.queries.standings import Standings, past_champions
from scorekeeper.services import games, players, seasons
from scorekeeper.transfer.undo import write as undos
from tests import made_up
from tests.pages import visit
from tests.standings import league
from tests.standings.league import FEBRUARY, JANUARY, finish, history, page
from tests.table.scoring import alerts
from tests.transfer.club import clubs
from tests.transfer.imports.sheets import bring_in

ADA_WINS, BEN_WINS, CLEO_WINS = ({name: 900, "Dev": 100} for name in ("Ada", "Ben", "Cleo"))
ASKED = "First place in Winter has changed"


def champions(club):
    return {season.name: [player.name for player in held] for season, held in past_champions(club)}


@pytest.fixture
def winter(owner):
    """Ada won it, with one win."""
    finish(owner, ADA_WINS)
    season = league.season(owner, ranking="wins")
    seasons.close(season=season, closed=True, by=owner)
    season.refresh_from_db()
    return season


def overtake(by, totals=BEN_WINS, times=2):
    for _ in range(times):
        finish(by, totals)


@pytest.mark.parametrize("where", ["club", "about", "standings"])
def test_when_late_games_put_another_first_the_title_stays_and_only_owners_are_told(phone, owner, club, winter, where):
    assert ASKED not in page(phone, club, where, season=winter.id).text
    overtake(owner)
    assert champions(club) == {"Winter": ["Ada"]}
    assert ASKED in page(phone, club, where, season=winter.id).text
    assert ASKED not in page(made_up.phone(club), club, where, season=winter.id).text


def test_the_owner_moves_the_title_and_a_double_tap_moves_it_once(phone, owner, club, winter):
    overtake(owner)
    asked = page(phone, club, "club").follow("Decide the title")
    assert [asked.press("Give the title to Ben").texts(".certificate b") for _ in range(2)] == [["Ben"]] * 2
    assert history(phone, club).count("moved the title of Winter from Ada to Ben") == 1
    assert ASKED not in page(phone, club, "club").text


def test_an_owner_who_leaves_the_title_is_asked_again_only_about_someone_else(phone, owner, club, winter):
    overtake(owner)
    page(phone, club, "club").follow("Decide the title").press("Leave the title with Ada")
    overtake(owner, times=1)
    assert (champions(club), to_settle(owner.member)) == ({"Winter": ["Ada"]}, [])
    assert "left the title of Winter with Ada" in history(phone, club)
    overtake(owner, CLEO_WINS, times=4)
    assert ASKED in page(phone, club, "club").text


def test_the_title_never_goes_to_someone_whom_the_owner_did_not_see(phone, owner, club, winter):
    overtake(owner)
    asked = page(phone, club, "club").follow("Decide the title")
    overtake(owner, CLEO_WINS, times=3)
    assert "has just changed again" in alerts(asked.press("Give the title to Ben"))
    assert champions(club) == {"Winter": ["Ada"]}


def test_an_overtaken_champion_is_printed_without_figures_that_mislead(phone, owner, club, winter):
    overtake(owner)
    assert visit(phone, reverse("champion", args=[winter.id])).texts(".certificate li") == ["Ada"]


def test_a_correction_that_changes_who_is_first_is_noticed(owner, club, winter):
    assert to_settle(owner.member) == []
    made_up.count(club.games.get(), owner, 1, 1, 1400)
    assert [[player.name for player in claim.leaders] for claim in to_settle(owner.member)] == [["Dev"]]


def test_a_champion_who_becomes_a_guest_keeps_the_title_and_first_place(owner, club, winter):
    league.mark(owner, "Ada", guest=True)
    assert (champions(club), to_settle(owner.member)) == ({"Winter": ["Ada"]}, [])
    assert Standings(club, winter).lines[0].standing.rank == 1
    assert champions(clubs.add(clubs.exported(club)).club) == {"Winter": ["Ada"]}


def test_an_export_is_format_1_until_the_title_and_first_place_differ(owner, club, winter):
    usual = clubs.exported(club)
    overtake(owner)
    seasons.settle(season=winter, move=False, seen=[club.players.get(name="Ben").id], by=owner)
    differs = clubs.exported(club)
    assert (usual["format"], differs["format"]) == (1, 2)
    for file in (usual, differs):
        copy = clubs.add(file).club
        assert champions(copy) == {"Winter": ["Ada"]}
        assert not any(claim.is_open for claim in titles.claims(copy))


def test_an_export_is_format_2_once_a_season_has_been_ranked_by_margin(owner, club):
    cup = league.season(owner, "Cup", None, ranking="margin")
    assert clubs.exported(club)["format"] == 2
    seasons.remove(season=cup, by=owner)
    assert clubs.exported(club)["format"] == 2


def test_a_closed_season_brought_into_another_club_keeps_the_champion_of_its_own_games(owner, club, winter):
    other = made_up.club("Sunday")
    overtake(other)
    clubs.add(clubs.exported(club), other.club, by=other)
    assert champions(other.club) == {"Winter": ["Ada"]}


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"champions": ["nobodynobody"]}, "has no player"),
        ({"champions": [], "closed": False}, "only a closed season"),
        ({"follows": "nothingnothi"}, "has no season"),
        ({"planned_end": "2024-01-02"}, "closed before that day"),
    ],
)
def test_an_export_whose_season_disagrees_with_it_is_refused_with_the_cause(club, winter, wrong, cause):
    file = clubs.exported(club)
    file["seasons"][0] |= wrong
    with pytest.raises(Unreadable, match=cause):
        clubs.read(file)


def test_the_upgrade_gives_closed_seasons_the_champions_that_they_had(owner, club):
    finish(owner, {"Ada Ben": 900, "Cleo Dev": 100})
    finish(owner, {"Gus": 5000, "Dev": 100})
    games.delete(game=finish(owner, {"Cleo": 9000, "Ada": 100}), deleted=True, by=owner)
    cup = league.season(owner, "Cup", None, ranking="rating")
    league.change(finish(owner, {"Dev": 9000, "Ada": 100}), owner, season=cup.id)
    league.mark(owner, "Gus", guest=True)
    league.season(owner, ends=FEBRUARY)
    club.seasons.update(closed=True)
    league.season(owner, "Spring", club.today())
    import_module("scorekeeper.migrations.0009_champions").fix_champions(apps, connection.schema_editor())
    assert champions(club) == {"Winter": ["Ada", "Ben"], "Cup": ["Dev"]}


@pytest.mark.parametrize("seed", range(4))
def test_no_new_game_guest_rename_merge_or_import_moves_the_title(phone, owner, club, winter, seed):
    luck, champion, older = random.Random(seed), club.players.get(name="Ada").id, clubs.exported(club)

    def someone():
        return luck.choice([club.players.get(pk=champion), luck.choice(list(club.players.order_by("key")))])

    def new_game(step):
        names = luck.sample([*club.players.order_by("key").values_list("name", flat=True), f"New{step}"], 2)
        finish(owner, {name: 5 * luck.randrange(400) for name in names}, luck.choice([JANUARY, "today"]))

    def guest(_):
        player = someone()
        league.mark(owner, player.name, guest=not player.guest)

    def rename(step):
        player = someone()
        players.save(player=player, name=f"Name{step}", guest=player.guest, retired=False, by=owner)

    def merge(step):
        nonlocal champion
        known = someone()
        players.save(player=None, name=f"Twin{step}", guest=False, retired=False, by=owner)
        duplicate, into = luck.sample([known, club.players.get(name=f"Twin{step}")], 2)
        champion = into.id if duplicate.id == champion else champion
        players.merge(duplicate=duplicate, into=into, by=owner)

    def import_sheet(step):
        bring_in(phone, club, f"Date,Game,Team,Score\n2024-01-05,1,Ace{step},9{step}00\n2024-01-05,1,{someone()},5\n")

    def undo_import(_):
        if batch := club.imports.filter(state="shown").order_by("at").first():
            undos.undo(batch=batch, by=owner)

    def import_club(step):
        other = made_up.club(f"Other {step}")
        overtake(other, {"Ben": 900 + 5 * step, "Dev": 100})
        seasons.close(season=league.season(other), closed=True, by=other)
        for file in (older, clubs.exported(other.club)):
            with suppress(Refused):
                clubs.add(file, club, by=owner)

    steps, was_asked = [new_game, guest, rename, merge, import_sheet, undo_import, import_club] * 3, False
    luck.shuffle(steps)
    for step, happen in enumerate(steps):
        happen(step)
        standings = Standings(club, winter)
        assert [player.id for player in standings.champions] == [champion], happen.__name__
        assert bool(to_settle(owner.member)) == (standings.leaders != standings.champions), happen.__name__
        was_asked |= bool(to_settle(owner.member))
    assert was_asked
    assert Title.objects.filter(season=winter).count() == 1
    assert champions(clubs.add(clubs.exported(club)).club)["Winter"] == [club.players.get(pk=champion).name]

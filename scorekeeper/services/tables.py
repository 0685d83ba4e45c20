"""People sitting down to a game. However often they ask, and from however many phones, a table gets one game."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from rules import seating
from rules.game import Side
from scorekeeper.events.games import FRIENDLY, Setup
from scorekeeper.models import Game
from scorekeeper.models.keys import name_key
from scorekeeper.queries import events, loading, nights
from scorekeeper.queries import games as lists
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.profiles import set_of
from scorekeeper.services import games, moves, profiles
from scorekeeper.services.games import Details
from scorekeeper.services.writes import Sender, lock_club, lock_game

# No round is played this quickly, so no phone can be holding a count that the server has not heard of.
_JUST_STARTED = timedelta(minutes=10)


@transaction.atomic
def sit_down(
    *, details: Details, house_rules: str, by: Sender, from_paper: bool = False, follows: Game | None = None
) -> Game:
    """If these players already have a game with no score, that game becomes the one that is asked for."""
    lock_club(by.club)
    if game := games.already_started(games.starting(details, house_rules, from_paper, by)):
        return game
    setup = details.as_meant(by.club)
    twin = _unscored_twin(setup, from_paper, by)
    if twin and (wanted := _as_asked(twin, setup)):
        return _correct(twin.game, wanted, house_rules, by)
    game = games.start(details=details, house_rules=house_rules, from_paper=from_paper, follows=follows, by=by)
    if twin and _is_blank(twin):
        # A game's history holds it to its number of seats, so another shape of table takes a new game.
        games.delete(game=twin.game, deleted=True, by=Sender(by.member))
        game.night_id, game.number, game.table = twin.game.night_id, twin.game.number, twin.game.table
        game.save()
    return game


def _unscored_twin(setup: Setup, from_paper: bool, by: Sender) -> LoadedGame | None:
    """A paper game's date may be the very thing that is being put right."""
    empty = lists.running(by.club).filter(from_paper=from_paper, tallies=None, has_question=False)
    # Of a night's games, the earlier ones may be on paper, and the later ones only drawn.
    night = nights.tonight(by.club)
    empty = empty.filter(Q(night=None) | (Q(night=night, number=nights.load(night).current) if night else Q()))
    people = set(map(name_key, setup.players))
    for each in loading.load_all(empty if from_paper else empty.filter(date=setup.date)):
        same_people = {player.key for side in each.players for player in side} == people
        if same_people and not each.shared and not (from_paper and _is_another_sheet(each, setup, by)):
            # Read again under the lock, since a count may have arrived just now.
            return None if (twin := lock_game(each.game)).tallies else twin
    return None


def _is_another_sheet(unscored: LoadedGame, setup: Setup, by: Sender) -> bool:
    """Two people may be copying one family's games side by side. One difference is a slip, and two are another game."""
    had, first = Setup.of(unscored), events.of_game(unscored.game).last()
    other_person = first is None or first.who != str(by.member)
    return sum([other_person, had.date != setup.date, None in setup.places_in(had)]) > 1


def _is_blank(twin: LoadedGame) -> bool:
    first = events.of_game(twin.game).last()
    is_new = twin.game.from_paper or bool(first and timezone.now() - first.at < _JUST_STARTED)
    return is_new and not lists.has_scores(twin)


def _as_asked(twin: LoadedGame, setup: Setup) -> Details | None:
    """None if the twin can't be made that game. Once a count may be under way, each team keeps its position."""
    had = Setup.of(twin)
    if not (wanted := setup if had.sizes == setup.sizes and _is_blank(twin) else setup.in_the_order_of(had)):
        return None
    names = {frozenset(side.players): side.name for side in had.sides}
    sides = tuple(Side(side.players, side.name or names.get(frozenset(side.players), "")) for side in wanted.sides)
    return Details(sides, wanted.date, wanted.first_dealer, wanted.season, note=wanted.note or had.note)


def _correct(game: Game, details: Details, house_rules: str, by: Sender) -> Game:
    games.change_details(game=game, details=details, revision=game.revision, by=by)
    game.refresh_from_db()
    version = profiles.version_for(house_rules, by)
    # The form offers sets, so it has no way to ask for the changes that were made for this game alone.
    if not (game.version.is_for_one_game and set_of(game) == version.profile):
        moves.move(game=game, version=version, revision=game.revision, may_drop=False, by=by)
    game.refresh_from_db()
    return game


@dataclass(frozen=True)
class NextGame:
    game: Game
    found: bool = False
    """It had been started already, and was left as it was."""


@transaction.atomic
def play_again(*, game: Game, swap_partners: bool, seen: str = "", by: Sender) -> NextGame:
    """Those who finished the game, under today's version of its rules. The first deal moves on one place.

    `seen` is the id of the next game, if the person's page showed one. Only then may its partners be changed.
    """
    lock_club(by.club)
    loaded, today = lock_game(game), by.club.today()
    game = loaded.game
    teams = [[player.name for player in side] for side in loaded.players_now]
    if swap_partners:
        sides = tuple(Side(tuple(team)) for team in seating.swap_partners(teams))
    else:
        sides = tuple(Side(tuple(team), side.name) for team, side in zip(teams, loaded.sides, strict=True))
    first_dealer = (game.first_dealer + 1) % sum(map(len, teams))
    details = Details(sides, today, first_dealer, _season_again(game, today))
    if following := lists.next_after(loaded, by.club):
        return _join(lock_game(following.game), details, seen, by)
    profile = set_of(game)
    if profile.retired:
        profile = by.club.profiles.get(is_default=True)
    return NextGame(sit_down(details=details, house_rules=profile.id, follows=game, by=by))


def _season_again(game: Game, today: date) -> str:
    """A season that was picked by hand is kept, unless it is over."""
    if game.friendly:
        return FRIENDLY if game.date == today else ""
    if game.season is None or game.season.closed or game.batch_id:
        return ""
    just_played = game.date and today - game.date <= timedelta(days=1)
    return game.season.id if just_played or today <= (game.season.ends or today) else ""


def _join(following: LoadedGame, details: Details, seen: str, by: Sender) -> NextGame:
    game = following.game
    own = bool(by.key) and game.events.filter(request_key=by.key).exists()
    had, asked = Setup.of(following), details.as_typed()
    other_table = had.sizes != asked.sizes or set(had.players) != set(asked.players)
    settled = other_table or following.shared or lists.has_scores(following)
    if settled or not (own or seen == game.id):
        return NextGame(game, found=not own or following.scorecard.sides != details.sides)
    wanted = replace(Details.of(following), sides=details.sides, first_dealer=details.first_dealer)
    games.change_details(game=game, details=wanted, revision=game.revision, by=by)
    return NextGame(game)

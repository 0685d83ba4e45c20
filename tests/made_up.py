"""Made-up clubs and games, built through the product's own services."""

from django.test import Client

from rules.game import Side
from rules.tally import Tally
from scorekeeper.models import Game
from scorekeeper.queries import loading
from scorekeeper.services import clubs, counts, games
from scorekeeper.services.writes import Sender

# The reference round, under Classic.
WENT_OUT = Tally(books={"clean": 2, "dirty": 3, "wild": 1}, red_laid=2, melded=615, left=35, went_out=True)
WENT_OUT_SCORE = 2 * 500 + 3 * 300 + 1500 + 2 * 100 + 100 + 615 - 35
CAUGHT = Tally(books={"clean": 1, "dirty": 2}, red_laid=1, melded=340, left=120)
CAUGHT_SCORE = 500 + 2 * 300 + 100 + 340 - 120

# The laid-out round, under Classic: the same kind of table, counted by its melds.
LAID_OUT = (
    Tally(
        melds=[
            "K K K K K K K",
            "9 9 9 9 9 9 9",
            "A A A A A 2 2",
            "7 7 7 7 7 7 joker",
            "Q Q Q Q Q 2 joker",
            "2 2 2 2 2 joker joker",
            "5 5 5 5",
            "J J J 2",
        ],
        red_laid=2,
        left={"8": 2, "4": 1},
        black_caught=1,
        went_out=True,
    ),
    Tally(
        melds=["10 10 10 10 10 10 10", "6 6 6 6 6 2 2", "8 8 8 8 8 8 joker", "A A A A A", "4 4 4"],
        red_laid=1,
        left={"K": 2, "Q": 1, "9": 1, "5": 2, "2": 1, "joker": 1},
        black_caught=1,
        red_caught=1,
    ),
)
LAID_OUT_SCORES = (
    (2 * 500 + 3 * 300 + 1500 + 2 * 100 + 100) + (70 + 70 + 140 + 80 + 120 + 200 + 20 + 50) - (2 * 10 + 5) - 5,
    (500 + 2 * 300 + 100) + (70 + 65 + 110 + 100 + 15) - (4 * 10 + 2 * 5 + 20 + 50) - 5 - 100,
)


def club(name="Thursday", time_zone="UTC"):
    return Sender(clubs.start(name=name, time_zone=time_zone, phone=f"phone of {name}"[:64]))


def game(by, teams=("Ada Ben", "Cleo Dev"), house_rules="classic", day="today"):
    """A team is a list of names, or one string of them."""
    sides = tuple(Side(tuple(team.split() if isinstance(team, str) else team)) for team in teams)
    details = games.Details(sides, by.club.today() if day == "today" else day)
    return games.start(details=details, house_rules=house_rules, by=by)


def loaded(game):
    """The game as it is stored now."""
    return loading.load(Game.objects.get(pk=game.pk))


def count(game, by, round_number, side, tally):
    """Saves a tally, or a bare total, from a fresh form. Doubts are accepted."""
    game.refresh_from_db()
    tally = Tally(total=tally) if isinstance(tally, int) else tally
    values = [round_number, side, tally, game.revision, game.version_id]
    try:
        counts.save(game=game, count=counts.Count(*values), by=by)
    except counts.Questioned as questioned:
        counts.save(game=game, count=counts.Count(*values, counts.token(questioned.findings)), by=by)
    game.refresh_from_db()


def play(game, by, *rounds):
    """Each round is a tally or a total for each side."""
    for number, entries in enumerate(rounds, 1):
        for side, tally in enumerate(entries):
            count(game, by, number, side, tally)
    return game


def join_path(club, role="scorer"):
    return club.links.get(role=role, revoked=False).get_absolute_url()


def phone(club, role="scorer", player=None):
    """A test client that has joined the club."""
    client = Client(headers={"host": "127.0.0.1"})
    client.post(join_path(club, role), {"player": club.players.get(name=player).id} if player else {})
    return client

"""Steps on a phone with no connection, whose changes arrive late, twice, or first in a file."""

from dataclasses import dataclass, field
from datetime import datetime

from scorekeeper.presenters import held
from scorekeeper.services.pad import answers
from tests import made_up
from tests.durability.any_order import at_a_table, sums
from tests.durability.any_order.ledger import Game
from tests.durability.any_order.story import Clock
from tests.pad.phones import Away, Pad, kept


@dataclass(eq=False)
class Trip:
    pad: Away
    own: Game
    """The game as the phone has it."""
    begun: datetime
    game: Game | None = None
    """The club's, once it has one."""
    saw: dict = field(default_factory=dict)
    counted: dict = field(default_factory=dict)
    sent: list = field(default_factory=list)


def _pressed():
    return int(Clock.now().timestamp() * 1000)


def _count(story, trip, counts):
    for (number, side), count in counts.items():
        trip.pad.count(number, side, (count, sums.score(count, trip.own.rules)), at=_pressed())
    trip.own.counts |= counts
    trip.counted |= counts


def waiting(story):
    return [trip for trip in story.trips if not trip.sent]


def start(story):
    pad = Pad(story.phone, story.club)
    teams = story.teams([each for each in story.ledger.roster if not each.from_a_file and " " not in each.name])
    names = [" ".join(person.name for person in team) for team in teams]
    others = [each["id"] for each in pad.club["games"]]
    away = pad.start(names, f"{story.dice.getrandbits(48):012x}", date=str(story.today), at=_pressed(), others=others)
    story.trips.append(trip := Trip(away, Game.of(teams, story.today), Clock.now()))
    _count(story, trip, story.next_counts(trip.own))
    return "a game on a pad"


def carry_on(story):
    on_the_pad = {each["id"] for each in kept(story.phone)["clubs"][0]["games"]}
    if not (game := story.pick(each for each in at_a_table.running(story) if each.id in on_the_pad)):
        return None
    away = Pad(story.phone, story.club).carry_on(game)
    story.trips.append(trip := Trip(away, game.copy(), Clock.now(), game, dict(game.counts)))
    _count(story, trip, story.next_counts(trip.own))
    return "a game carried on, on a pad"


def correct(story):
    if not (trip := story.pick(waiting(story))):
        return None
    place = story.dice.choice(list(trip.own.counts))
    _count(story, trip, {place: story.count(place[1])})
    return "a correction on a pad"


def _answer(story, row, *, phone_wins):
    """As the scoreboard asks. Returns the questions."""
    asked = set()
    while question := next(iter(held.of(loaded := made_up.loaded(row)).values()), None):
        code = question.weighed.question if hasattr(question, "weighed") else "twin"
        said = {
            "twin": answers.ANOTHER_GAME,
            "seats": answers.ANOTHER_GAME,
            "slip": answers.SAME_GAME if phone_wins else answers.LEAVE_OUT,
            "conflict": "add" if phone_wins else answers.LEAVE_OUT,
            "rules": "add",
            "ended": "add",
        }[code]
        values = {"key": question.arrival.key, "question": code, "said": said, "revision": loaded.game.revision}
        answers.answer(game=row, **values, by=story.by)
        asked.add(code)
    return asked


def _deliver(story, trip, changes, *, phone_wins):
    assert trip.pad.post(changes)["outcome"] == "taken"
    asked = set()
    while row := story.club.games.filter(has_question=True, deleted=False).first():
        asked |= _answer(story, row, phone_wins=phone_wins)
    return asked


def _teams(game):
    return [frozenset(team) for team in game.starters]


def can_arrive(story, trip):
    """Counts wait for a deleted game to be restored, and for earlier rounds that went with a slip."""
    if (game := trip.game) is None:
        return True
    return game in story.ledger.kept and game.id == trip.pad.id and trip.saw.keys() <= game.counts.keys()


def arrive(story, trip):
    game, phone_wins = trip.game, story.chance(0.6)
    is_new = game is None or set(_teams(game)) != set(_teams(trip.own))
    if is_new and game and (trip.saw or game.slip):
        return None
    trip.sent = list(trip.pad.waiting)
    if story.chance(0.4):
        # The first try is cut short, and its reply is lost.
        trip.pad.post(trip.sent[: story.dice.randint(1, len(trip.sent))])
    asked = _deliver(story, trip, trip.sent, phone_wins=phone_wins)
    if is_new:
        returns = any(person.deleted for person in trip.own.everyone)
        story.ledger.seat_again(person for team in trip.own.starters for person in team)
        if game:
            trip.game = Game.of(trip.own.starters, game.day, counts=trip.counted, rules=game.rules)
            story.ledger.add(trip.game).too_late_for = set(game.too_late_for)
            return "a pad's rounds for a table that was drawn again"
        trip.game = story.ledger.add(trip.own, trip.begun)
        return "a deleted player back with a pad's game" if returns else "a pad's game"
    if game.slip:
        assert "slip" in asked
        if phone_wins:
            game.slip = ()
            _take_in(trip, asked, phone_wins=True)
        return "a pad's rounds against a slip"
    _take_in(trip, asked, phone_wins=phone_wins)
    return "a pad's count against another" if "conflict" in asked else "a pad's counts"


def _take_in(trip, asked, *, phone_wins):
    game = trip.game
    for (number, side), count in trip.counted.items():
        place = number, _teams(game).index(_teams(trip.own)[side])
        saved = game.counts.get(place)
        unseen = saved not in (None, count, trip.saw.get(place))
        assert "conflict" in asked or not unseen, f"nobody was asked about {saved}"
        if phone_wins or not unseen:
            game.counts[place] = count
        if saved is None:
            game.ended = ""


def send(story):
    trip = story.pick(each for each in waiting(story) if can_arrive(story, each))
    return trip and arrive(story, trip)


def send_again(story):
    deleted = {game.id for game in story.ledger.games if game.deleted}
    sent = (each for each in story.trips if each.sent and each.pad.id not in deleted)
    if not (trip := story.pick(each for each in sent if each.game in story.ledger.kept)):
        return None
    assert not _deliver(story, trip, trip.sent, phone_wins=True)
    return "a pad's changes sent again"


STEPS = {start: 3, carry_on: 4, correct: 1, send: 4, send_again: 2}

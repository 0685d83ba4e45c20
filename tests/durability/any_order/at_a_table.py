"""Steps at a table that has a connection."""

from rules.game import Side
from rules.tally import Tally
from scorekeeper.events.games import FRIENDLY
from scorekeeper.services import games, history, moves, profiles, substitutes
from tests import made_up
from tests.durability.any_order import sums
from tests.durability.any_order.ledger import ROUNDS, Game, Seat
from tests.durability.any_order.story import Clock


def running(story):
    return [game for game in story.ledger.kept if sums.status(game) == "running"]


def _by_rounds(story):
    return [game for game in story.ledger.kept if not game.slip and game.ended != "recorded"]


def start(story):
    teams, friendly, from_paper = story.teams(), story.chance(0.15), story.chance(0.2)
    sides = tuple(Side(tuple(person.name for person in team)) for team in teams)
    details = games.Details(sides, story.today, season=FRIENDLY if friendly else "")
    row = games.start(details=details, house_rules="classic", from_paper=from_paper, by=story.by)
    game = Game.of(teams, story.today, friendly=friendly, id=row.id)
    _save(story, story.ledger.add(game, None if from_paper else Clock.now()), story.next_counts(game))
    return "a game after a closing" if game.too_late_for else "a game"


def _save(story, game, counts):
    row = story.row(game)
    for (number, side), count in counts.items():
        made_up.count(row, story.by, number, side, Tally(**count))
    game.counts |= counts


def count(story):
    if not (game := story.pick(running(story))):
        return None
    _save(story, game, counts := story.next_counts(game))
    return "melds" if any("melds" in each for each in counts.values()) else "totals"


def correct(story):
    if not (game := story.pick(each for each in story.ledger.kept if each.counts and not each.slip)):
        return None
    place = story.dice.choice(list(game.counts))
    before, now = game.counts[place], story.count(place[1])
    if sums.score(now, game.rules) == sums.score(before, game.rules):
        return None
    _save(story, game, {place: now})
    if story.chance(0.7):
        return "a correction"
    story.check()
    row = story.row(game)
    history.undo(game=row, event=row.events.latest("revision"), by=story.by)
    game.counts[place] = before
    return "a correction undone"


def change_the_rules(story):
    if not (game := story.pick(each for each in _by_rounds(story) if each.counts)):
        return None
    before, row = sums.scores(game), story.row(game)
    game.rules = next(key for key in sums.CLEAN_BOOK if key != game.rules)
    version = profiles.version_for(game.rules, story.by)
    moves.move(game=row, version=version, revision=row.revision, may_drop=False, by=story.by)
    return "melds scored by other rules" if sums.scores(game) != before else "other rules"


def end_early(story):
    if not (game := story.pick(each for each in _by_rounds(story) if each.counts and sums.places_left(each))):
        return None
    ways = ["abandoned", "finished", "finished"] if sums.whole_rounds(game) else ["abandoned"]
    game.ended, row = "" if game.ended else story.dice.choice(ways), story.row(game)
    games.end(game=row, how=game.ended, revision=row.revision, by=story.by)
    return "an early end" if game.ended else "an early end taken back"


def delete_or_restore(story):
    own = [game for game in story.ledger.games if not game.night]
    if not (game := story.pick(each for each in own if each.deleted) or story.pick(own)):
        return None
    game.deleted = not game.deleted
    games.delete(game=story.row(game), deleted=game.deleted, by=story.by)
    return "a game deleted" if game.deleted else "a game restored"


def _seen(story, game, seat):
    return substitutes.Seen(story.player(seat.people[0]).id, story.row(game).revision)


def substitute(story):
    if not (game := story.pick(each for each in story.ledger.kept if sums.length(each) > 1)):
        return None
    team = story.dice.choice(game.teams)
    seat = team[at := story.dice.randrange(len(team))]
    if len(set(seat.people)) > 1:
        return None
    tables = story.ledger.tables(game.night, game.number) if game.night else [game]
    free = [person for person in story.ledger.roster if not any(person in each.everyone for each in tables)]
    person, first = story.pick(free) or story.newcomer(), story.dice.randint(2, sums.length(game))
    newcomer = substitutes.Newcomer(person.name, first)
    substitutes.sit_in(game=story.row(game), seen=_seen(story, game, seat), newcomer=newcomer, by=story.by)
    team[at] = Seat(seat.by_round[: first - 1] + (person,) * (ROUNDS - first + 1))
    takes_it = any(person in each for each in sums.counts_for(game))
    return "a substitute whom the game counts for" if takes_it else "a substitute"


def change_a_substitute(story):
    places = ((game, team, at) for game in story.ledger.kept for team in game.teams for at in range(len(team)))
    if not (found := story.pick((game, team, at) for game, team, at in places if len(set(team[at].people)) > 1)):
        return None
    game, team, at = found
    people, values = team[at].people, {"game": story.row(game), "seen": _seen(story, game, team[at]), "by": story.by}
    if story.chance(0.4):
        substitutes.take_back(from_round=people.index(people[-1]) + 1, **values)
        team[at] = Seat.of(people[0])
        return "a substitute taken back"
    other = people[0] if any(people[-1] in each for each in sums.counts_for(game)) else people[-1]
    substitutes.choose(counts_for=other.name, **values)
    team[at] = Seat(team[at].by_round, other)
    return "a choice of whom the game counts for"


STEPS = {
    start: 5,
    count: 6,
    correct: 3,
    change_the_rules: 2,
    end_early: 3,
    delete_or_restore: 2,
    substitute: 5,
    change_a_substitute: 2,
}

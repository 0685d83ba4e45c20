"""Steps that change the club's players and seasons, and the calendar."""

from datetime import timedelta

from scorekeeper.services import players, seasons
from tests.durability.any_order import away, sums
from tests.durability.any_order.ledger import Season
from tests.durability.any_order.story import Clock


def _free_name(story):
    """Often one that somebody else used to have."""
    taken = {person.name for person in story.ledger.roster}
    old = story.pick(name for name in story.given_up if name not in taken)
    if old and story.chance(0.5):
        story.passed_on.add(old)
        return old
    return story.new_name()


def _save(story, row, person):
    players.save(player=row, name=person.name, guest=person.guest, retired=False, by=story.by)


def add(story):
    _save(story, None, story.newcomer(_free_name(story)))
    return "a new player"


def rename(story):
    row = story.player(person := story.dice.choice(story.ledger.roster))
    person.name = _free_name(story)
    story.given_up.append(row.name)
    _save(story, row, person)
    return "a rename"


def make_a_guest(story):
    person = story.dice.choice(story.ledger.roster)
    person.guest = not person.guest
    _save(story, story.player(person), person)
    return "a guest"


def _met(story):
    """Each group of people who were at one table, or at a night's tables at once."""
    games = [*story.ledger.games, *(trip.own for trip in away.waiting(story))]
    games += [game for file in story.files for game in file.games.values()]
    at_once = ([each for each in games if (each.night, each.number) == (game.night, game.number)] for game in games)
    at_nights = [set().union(*(game.everyone for game in own)) for own in at_once if own[0].night]
    return at_nights + [game.everyone for game in games]


def merge(story):
    met, roster = _met(story), story.ledger.roster
    pairs = [(one, other) for one in roster for other in roster if one is not other]
    pairs = [pair for pair in pairs if not any(set(pair) <= group for group in met)]
    if not pairs or len([each for each in roster if not each.from_a_file]) < 8:
        return None
    duplicate, into = story.dice.choice(pairs)
    players.merge(duplicate=story.player(duplicate), into=story.player(into), by=story.by)
    had_results = duplicate in sums.standings(story.ledger)
    duplicate.became = into
    story.given_up.append(duplicate.name)
    return "a merge that moves results" if had_results else "a merge"


def delete(story):
    ledger = story.ledger
    came = set(story.club.players.filter(attendance__isnull=False).values_list("name", flat=True))
    needed = set().union(*(game.everyone for game in ledger.games), *map(sums.champions, ledger.seasons))
    free = [each for each in ledger.roster if each not in needed and each.name not in came]
    on_a_pad = [each for each in free if any(each in trip.own.everyone for trip in away.waiting(story))]
    if not (person := story.pick(on_a_pad or free)) or len([e for e in ledger.roster if not e.from_a_file]) < 8:
        return None
    players.delete(player=story.player(person), by=story.by)
    person.deleted = True
    story.given_up.append(person.name)
    return "a player deleted"


def next_day(story):
    Clock.moment += timedelta(days=story.dice.choice([1, 1, 3]))
    return "another day"


def _row(story, season):
    return story.club.seasons.get(name=season.name)


def start_a_season(story):
    every = story.ledger.seasons
    if every and not (every[-1].closed_at or (every[-1].ends or story.today) < story.today):
        return None
    ends = story.dice.choice([None, story.today + timedelta(days=4)])
    ranking = story.dice.choice(["win_share", "wins", "points", "average", "margin"])
    season = Season(f"Season {len(every) + 1}", story.today, ends, ranking, story.dice.choice([0, 0, 2]))
    terms = seasons.Terms(season.name, season.starts, ends, ranking, minimum_games=season.minimum)
    seasons.save(season=None, terms=terms, by=story.by)
    every.append(season)
    return "a season on the day of a closing" if every[1:] and every[-2].ends == story.today else "a season"


def close(story):
    if not (season := story.pick(each for each in story.ledger.seasons if not each.closed_at)):
        return None
    seasons.close(season=_row(story, season), closed=True, by=story.by)
    story.ledger.close(season, sums.leaders(story.ledger, season), Clock.now())
    return "a champion" if season.champions else "a closing"


def reopen(story):
    if not (season := story.pick(each for each in story.ledger.seasons if each.closed_at)):
        return None
    seasons.close(season=_row(story, season), closed=False, by=story.by)
    story.ledger.reopen(season)
    return "a reopening"


def settle(story):
    closed = (each for each in story.ledger.seasons if each.closed_at)
    if not (season := story.pick(each for each in closed if sums.champions(each) != sums.leaders(story.ledger, each))):
        return None
    first, move = sums.leaders(story.ledger, season), story.chance(0.6)
    seen = [story.player(person).id for person in first]
    seasons.settle(season=_row(story, season), move=move, seen=seen, by=story.by)
    if move:
        season.champions = first
    return "a title moved" if move else "a title left"


STEPS = {
    add: 2,
    rename: 4,
    make_a_guest: 1,
    merge: 3,
    delete: 3,
    next_day: 2,
    start_a_season: 4,
    close: 3,
    reopen: 2,
    settle: 2,
}

"""What a ledger comes to, by the rules card and docs/standings.md. It imports nothing of the product."""

from collections import defaultdict
from fractions import Fraction

from tests.durability.any_order.ledger import ROUNDS

CLEAN_BOOK = {"classic": 500, "seven-hundred": 700}
_CARDS = {"joker": 50, "2": 20, "A": 20} | dict.fromkeys(["K", "Q", "J", "10", "9", "8"], 10) | dict.fromkeys("7654", 5)


def score(count, rules):
    if "total" in count:
        return count["total"]
    points = 100 * count.get("red_laid", 0) + 100 * count.get("went_out", False) - count["left"]
    for cards in map(str.split, count["melds"]):
        points += sum(_CARDS[card] for card in cards)
        wilds = sum(card in ("2", "joker") for card in cards)
        if len(cards) == 7:
            points += {0: CLEAN_BOOK[rules], 7: 1500}.get(wilds, 300)
    return points


def scores(game):
    if game.slip:
        return {(1, side): total for side, total in enumerate(game.slip)}
    return {place: score(count, game.rules) for place, count in game.counts.items()}


def places_left(game):
    places = ((number, side) for number in range(1, ROUNDS + 1) for side in range(len(game.teams)))
    return [place for place in places if place not in game.counts]


def whole_rounds(game):
    return min((number - 1 for number, _ in places_left(game)), default=ROUNDS)


def status(game):
    if game.slip:
        return "finished"
    if game.ended:
        return "abandoned" if game.ended == "abandoned" else "finished"
    return "running" if places_left(game) else "finished"


def length(game):
    return whole_rounds(game) if game.ended and not game.slip else ROUNDS


def totals(game):
    """A game that was ended early drops its half-counted round."""
    counted = [(side, points) for (number, side), points in scores(game).items() if number <= length(game)]
    return [sum(points for at, points in counted if at == side) for side in range(len(game.teams))]


def outcomes(game):
    every = totals(game)
    if status(game) != "finished":
        return [""] * len(every)
    first = "won" if every.count(max(every)) == 1 else "tied"
    return [first if total == max(every) else "lost" for total in every]


def counts_for(game):
    def of(seat):
        played = seat.people[: max(length(game), 1)]
        return seat.chosen.today if seat.chosen and seat.chosen.today in played else max(played, key=played.count)

    return [[of(seat) for seat in team] for team in game.teams]


def results(games):
    """Each person's outcome, total and margin in each finished game."""
    found = defaultdict(list)
    for game in (each for each in games if status(each) == "finished"):
        every = totals(game)
        for team, outcome, total in zip(counts_for(game), outcomes(game), every, strict=True):
            for person in team:
                found[person].append((outcome, total, total - Fraction(sum(every) - total, len(every) - 1)))
    return found


def _figure(own, ranking):
    wins = sum({"won": 1, "tied": Fraction(1, 2), "lost": 0}[outcome] for outcome, _, _ in own)
    points, ahead = sum(total for _, total, _ in own), sum(margin for _, _, margin in own)
    games = Fraction(len(own))
    ways = {"wins": wins, "win_share": wins / games, "points": points, "average": points / games}
    return (ways | {"margin": ahead / games})[ranking]


def table(games, ranking, minimum=0, unranked=()):
    """Each person's rank, figure, and totals from the lowest up."""
    found = results(games)
    keys = {person: (_figure(own, ranking), _figure(own, "average")) for person, own in found.items()}
    ranked = [person for person, own in found.items() if len(own) >= minimum and person not in unranked]
    ranks = {person: 1 + sum(keys[other] > keys[person] for other in ranked) for person in ranked}
    return {each: (ranks.get(each), keys[each][0], sorted(total for _, total, _ in found[each])) for each in found}


def season_of(ledger, game):
    return next((each for each in ledger.seasons if each.covers(game.day) and each not in game.too_late_for), None)


def champions(season):
    return {each.today for each in season.champions}


def standings(ledger, season=None):
    games = [game for game in ledger.kept if not game.friendly and season in (None, season_of(ledger, game))]
    guests = {each for each in ledger.roster if each.guest}
    if season is None:
        return table(games, "win_share", unranked=guests)
    return table(games, season.ranking, season.minimum, guests - champions(season))


def leaders(ledger, season):
    return frozenset(person for person, (rank, _, _) in standings(ledger, season).items() if rank == 1)


def night_results(ledger, night):
    """Its table, and the winners of high total and high game."""
    finished = [game for game in ledger.tables(night) if status(game) == "finished"]
    found = results(finished)
    uneven = len({len(own) for own in found.values()}) > 1
    by_points = "average" if uneven else "points"
    played = {person: {game.number for game in finished if person in results([game])} for person in found}
    games = len({game.number for game in finished})
    may_win = [person for person in found if not uneven or 2 * len(played[person]) > games]
    figures = {
        "high_total": {person: _figure(found[person], by_points) for person in may_win},
        "high_game": {person: max(total for _, total, _ in found[person]) for person in may_win},
    }
    prizes = {prize: {who for who in own if own[who] == max(own.values())} for prize, own in figures.items() if own}
    return table(finished, by_points if night.ranking == "points" else night.ranking), prizes

"""Steps at a club night. The draw is the product's, so the ledger copies it once it has seen that it seats everyone."""

from rules.night import Format
from scorekeeper.models import Night as NightRow
from scorekeeper.services.nights import attendance, draws, nights, slips
from tests import made_up
from tests.durability.any_order.ledger import Game, Night, Seat
from tests.durability.any_order.story import Clock
from tests.night.nights import loaded


def _row(night):
    return NightRow.objects.get(pk=night.id)


def _tonight(story):
    return next((night for night in story.ledger.nights if night.day == story.today), None)


def _drawn(story, night):
    return max((game.number for game in story.ledger.tables(night)), default=0)


def _copy_the_seats(story, night, number):
    now, before = loaded(_row(night)), {game.id: game for game in story.ledger.tables(night, number)}
    seated = [player for table in now.tables(number) for team in table.players for player in team]
    assert sorted(map(str, seated + now.resting(number))) == sorted(map(str, now.here))
    for table in now.tables(number):
        teams = [[story.ledger.called(player.name) for player in team] for team in table.players]
        if game := before.pop(table.game.id, None):
            game.teams = [list(map(Seat.of, team)) for team in teams]
        else:
            story.ledger.add(Game.of(teams, night.day, night=night, number=number, id=table.game.id), Clock.now())
    for game in before.values():
        game.deleted = True


def _someone_comes_or_goes(story, night):
    row, player = _row(night), story.player(story.dice.choice(story.ledger.roster))
    here = loaded(row).here
    attendance.tick(night=row, player=player, here=player not in here or len(here) < 6)


def draw(story):
    if night := _tonight(story):
        _someone_comes_or_goes(story, night)
    else:
        row = nights.start(day=story.today, by=story.by)
        story.ledger.nights.append(night := Night(row.id, story.today, story.dice.choice(["points", "points", "wins"])))
        setup = Format(games=1, rest=story.chance(0.5), ranking=night.ranking, prizes=("high_total", "high_game"))
        nights.change(night=row, terms=nights.Terms(story.today, setup), by=story.by)
        people = story.dice.sample(story.ledger.roster, story.dice.randint(5, min(9, len(story.ledger.roster))))
        attendance.add(night=row, names=[person.name for person in people], by=story.by)
    if (number := _drawn(story, night) + 1) > 3:
        return None
    assert draws.draw(night=_row(night), number=number, by=story.by)
    _copy_the_seats(story, night, number)
    return "a draw"


def _is_unused(game):
    return not (game.counts or game.slip or game.ended) and len(game.everyone) == sum(map(len, game.teams))


def draw_again(story):
    if not ((night := _tonight(story)) and all(map(_is_unused, story.ledger.tables(night, _drawn(story, night))))):
        return None
    _someone_comes_or_goes(story, night)
    number, row = _drawn(story, night), _row(night)
    draws.draw_again(night=row, number=number, seen=loaded(row).stamp(number), by=story.by)
    _copy_the_seats(story, night, number)
    return "a game drawn again"


def swap(story):
    if not (game := story.pick(each for each in story.ledger.kept if each.night and _is_unused(each))):
        return None
    other = story.dice.choice([each for each in story.ledger.tables(game.night, game.number) if _is_unused(each)])
    ours, theirs, row = game.teams[0], other.teams[-1], _row(game.night)
    pair = {"one": story.player(ours[0].people[0]), "other": story.player(theirs[0].people[0])}
    draws.swap(night=row, number=game.number, **pair, seen=loaded(row).stamp(game.number), by=story.by)
    ours[0], theirs[0] = theirs[0], ours[0]
    return "two seats swapped"


def type_a_slip(story):
    if not (game := story.pick(each for each in story.ledger.kept if each.night)):
        return None
    takes_back = bool(game.slip) and story.chance(0.4)
    totals = () if takes_back else tuple(story.totals(len(game.teams)))
    typed = slips.Slip(totals, slips.Seen.of(made_up.loaded(story.row(game))))
    assert slips.save(night=_row(game.night), slips={game.id: typed}, by=story.by) == 1
    game.slip = totals
    if takes_back:
        game.counts, game.ended = {}, ""
        return "a slip taken back"
    return "a slip in place of rounds" if game.counts else "a slip"


STEPS = {draw: 4, draw_again: 3, swap: 3, type_a_slip: 6}

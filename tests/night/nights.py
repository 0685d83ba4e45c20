"""Made-up club nights, built through the product's own services."""

from rules.night import Format
from scorekeeper.models import Night
from scorekeeper.queries import nights as queries
from scorekeeper.services.nights import attendance, draws, nights
from tests import made_up

_FIRST = "Ada Alma Ben Cleo Cliff Dev Doris Earl Edna Eve Finn Frank Gene Gus Hal Hank Ida Joan Kit Lou Mae Ned"


def names(count):
    first = _FIRST.split()
    return [first[at % len(first)] + (f" {at // len(first) + 1}" if at >= len(first) else "") for at in range(count)]


def night(by, people=8, day=None, **setup):
    """With so many people ticked, or those of a list, and nothing drawn. `setup` is a Format's fields."""
    started = nights.start(day=day, by=by)
    nights.change(night=started, terms=nights.Terms(started.date, Format(**setup)), by=by)
    attendance.add(night=started, names=names(people) if isinstance(people, int) else people, by=by)
    started.refresh_from_db()
    return started


def loaded(night):
    """The night as it is stored now."""
    return queries.load(Night.objects.get(pk=night.pk))


def draw(night, by, **options):
    """Draws the next game, and returns its tables' games."""
    number = loaded(night).drawn + 1
    draws.draw(night=night, number=number, seed=number, by=by, **options)
    night.refresh_from_db()
    return [each.game for each in loaded(night).tables(number)]


def finish(game, by, *totals):
    """Plays Classic's four rounds to these totals."""
    return made_up.play(game, by, totals, *[(0,) * len(totals)] * 3)

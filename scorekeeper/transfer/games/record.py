"""What a game file has added so far, kept for its undo."""

from collections.abc import Sequence

from django.db.models import Max, Min

from scorekeeper.events.club import SheetGames, SheetImported
from scorekeeper.failure import Refused
from scorekeeper.models import Club, Game, Import, ProfileVersion
from scorekeeper.services.writes import Sender, Write
from scorekeeper.transfer.games.outcome import Outcome
from scorekeeper.transfer.undo.made import Made

UNNAMED = "a game file"


class Before:
    """What a club had, to tell what the services have added to it. Make it with the club locked."""

    def __init__(self, club: Club) -> None:
        parts = club.players, club.seasons, ProfileVersion.objects.filter(profile__club=club)
        self.ids = [set(rows.values_list("id", flat=True)) for rows in parts]
        self.arrival = club.arrivals.aggregate(last=Max("pk", default=0))["last"]


class Record:
    """There is no `Import` row until there is something to undo."""

    def __init__(self, club: Club, name: str, form: str) -> None:
        self._club, self._name, self._made = club, name[:200] or UNNAMED, Made(form=form)
        self._row: Import | None = None

    def add(self, before: Before, outcomes: Sequence[Outcome]) -> None:
        """In the transaction that `before` was made in."""
        made, arrived = self._made, self._club.arrivals.filter(pk__gt=before.arrival)
        lists = made.players, made.seasons, made.versions
        for ids, now, had in zip(lists, Before(self._club).ids, before.ids, strict=True):
            ids.extend(sorted(now - had))
        if arrived.exists():
            made.arrivals += arrived.aggregate(first=Min("pk"), last=Max("pk")).values()
        for each in outcomes:
            game = each.loaded.game
            if each.added or (each.changed and game.id in made.games):
                made.games[game.id] = Game.objects.values_list("revision", flat=True).get(pk=game.pk)
            elif each.changed:
                made.added_to[game.id] = [made.added_to.get(game.id, [each.revision_was or 0])[0], game.revision]
        values = {"size": len(made.games), "made": made.as_json()}
        if self._row:
            if not Import.objects.filter(pk=self._row.pk, state=Import.State.SHOWN).update(**values):
                raise Refused("This import was undone while it was being loaded.")
        elif any(each.changed for each in outcomes) or arrived.filter(held=True).exists():
            kind, state = Import.Kind.GAMES, Import.State.SHOWN
            self._row = self._club.imports.create(name=self._name, kind=kind, state=state, **values)

    def tell_the_history(self, by: Sender) -> None:
        if self._row and self._made.games:
            imported = SheetImported(after=SheetGames(name=self._name, games=len(self._made.games)))
            Write(by, SheetImported, self._row.id).record(imported)

    def of_a_first_tap(self) -> Made | None:
        """What the same form added a moment ago, if this time it has added nothing."""
        if self._row or not self._made.form:
            return None
        first = self._club.imports.filter(state=Import.State.SHOWN, made__form=self._made.form).order_by("at").last()
        return Made.by(first) if first else None

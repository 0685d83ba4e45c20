"""Starting a night, changing its set-up, and calling it off."""

from dataclasses import dataclass, replace
from datetime import date

from django.db import transaction

from rules.night import Format
from scorekeeper.events.nights import NightCalledOff, NightChanged, NightStarted, NightTerms, OfANight, Off
from scorekeeper.failure import Refused
from scorekeeper.models import Night
from scorekeeper.queries import nights
from scorekeeper.queries.nights import LoadedNight
from scorekeeper.services import games, moves, profiles
from scorekeeper.services.nights import tables
from scorekeeper.services.writes import Sender, Write, lock_club, lock_night


@dataclass(frozen=True)
class Terms:
    date: date
    format: Format
    house_rules: str = ""
    """One of `queries.profiles.choices`. Empty follows the club's default."""

    @classmethod
    def of(cls, night: Night) -> "Terms":
        return cls(night.date, night.format, night.profile_id or "")

    def over(self, now: "Terms", shown: "Terms") -> "Terms":
        """What was left as the form showed it follows another phone's change."""
        own = {name: value for name, value in self.format if value != getattr(shown.format, name)}
        return Terms(
            now.date if self.date == shown.date else self.date,
            now.format.model_copy(update=own),
            now.house_rules if self.house_rules == shown.house_rules else self.house_rules,
        )


@transaction.atomic
def start(*, day: date | None = None, by: Sender) -> Night:
    """Under the last one's set-up. However many phones ask, a day has one night until that is over."""
    lock_club(by.club)
    every = nights.of_club(by.club)
    same_day = every.filter(date=day, called_off=False).first() if day else nights.tonight(by.club)
    write = Write(by, NightStarted, day)
    if same_day and (write.already_made() or not nights.load(same_day).is_over):
        return same_day
    night = Night(club=by.club, date=day or by.club.today(), setup=Format().model_dump(mode="json"))
    if last := every.order_by("-created").first():
        night.setup, night.profile = last.setup, last.profile
    night.save(force_insert=True)
    write.record(NightStarted(after=OfANight(date=night.date)))
    return night


@transaction.atomic
def change(*, night: Night, terms: Terms, shown: Terms | None = None, by: Sender) -> None:
    """Its games follow a new date. Those with no score follow new house rules, or go if there are to be fewer."""
    night = lock_night(night)
    write = Write(by, NightChanged, night.id, terms.date, terms.format.model_dump(), terms.house_rules)
    if write.already_made():
        return
    terms = terms.over(Terms.of(night), shown) if shown else terms
    before, profile = NightTerms.of(night), night.profile
    night.date, night.setup = terms.date, terms.format.model_dump(mode="json")
    night.profile = profiles.version_for(terms.house_rules, by).profile if terms.house_rules else None
    if (after := NightTerms.of(night)) == before:
        return
    loaded = tables.lock(night)
    if after.format.games < before.format.games:
        for number in range(loaded.drawn, after.format.games, -1):
            if tables.in_use(loaded.tables(number)):
                raise Refused(f"Game {number} has scores, so the night needs at least that many games.")
            if number <= night.started:
                raise Refused(f"Game {number} has started. If it is not played, take its draw back under Change seats.")
            tables.clear(loaded, number, by)
    if after.date != before.date:
        _move_to_its_date(loaded, by)
    if night.profile != profile:
        _move_to_its_rules(loaded, by)
    night.save()
    write.record(NightChanged(before=before, after=after))


def _move_to_its_date(loaded: LoadedNight, by: Sender) -> None:
    for each in loaded.every_table:
        details = replace(games.Details.of(each), date=loaded.night.date)
        games.change_details(game=each.game, details=details, revision=each.game.revision, by=Sender(by.member))
        each.game.refresh_from_db()


def _move_to_its_rules(loaded: LoadedNight, by: Sender) -> None:
    version, in_use = tables.version_for(loaded.night), tables.in_use(loaded.every_table)
    for game in (each.game for each in loaded.every_table if each.game not in in_use):
        moves.move(game=game, version=version, revision=game.revision, may_drop=False, by=Sender(by.member))


@transaction.atomic
def call_off(*, night: Night, called_off: bool, by: Sender) -> None:
    """Tables with no score are deleted, so an owner can still restore them. The others stay as they are."""
    night = lock_night(night)
    write = Write(by, NightCalledOff, night.id, called_off)
    if night.called_off == called_off or write.already_made():
        return
    if called_off:
        loaded = tables.lock(night)
        for number, own in list(loaded.games.items()):
            if in_use := tables.in_use(own):
                tables.remove([each for each in own if each.game not in in_use], by)
            else:
                tables.clear(loaded, number, by)
    night.called_off = called_off
    night.save()
    write.record(NightCalledOff(after=Off(date=night.date, called_off=called_off)))

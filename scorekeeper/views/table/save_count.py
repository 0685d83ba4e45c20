"""The things that the count page's form can ask for. `count.count` chooses among them."""

import logging
from dataclasses import dataclass
from typing import Self

from django.contrib import messages
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

import rules.entry
from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms import round as round_form
from scorekeeper.forms.round import Entry
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Member, ProfileVersion
from scorekeeper.presenters import onward
from scorekeeper.presenters.pad import games as pad_games
from scorekeeper.presenters.panels import Problem, page_context
from scorekeeper.queries import games, loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import counts
from scorekeeper.services.writes import Sender


@dataclass(frozen=True)
class Sent:
    """The form of every team, and which of them was showing."""

    member: Member
    loaded: LoadedGame
    round: int
    side: int
    entries: list[Entry]

    @classmethod
    def read(cls, request: HttpRequest, member: Member, loaded: LoadedGame, round_number: int, side: int) -> Self:
        entries = round_form.entries(loaded, round_number, request.POST, keep=side)
        return cls(member, loaded, round_number, side, entries)

    @property
    def entry(self) -> Entry:
        return self.entries[self.side]

    def next_page(self, now: LoadedGame) -> str:
        return onward.after_saving(now, self.round, self.side, self.entries, self.member)


def show_team(request: HttpRequest, sent: Sent) -> HttpResponse:
    """A tab, with scripts off."""
    shown = access.side_of(sent.loaded, read_number(request.POST.get("show")) or sent.side + 1)
    return redirect(onward.count_page(sent.loaded.game, sent.round, shown, sent.entries))


def discard(request: HttpRequest, sent: Sent) -> HttpResponse:
    """After a conflict, the other phone's count stands."""
    return _done(sent, sent.loaded)


def from_the_form(request: HttpRequest, sent: Sent) -> HttpResponse:
    outcome = _save(request, sent)
    if not isinstance(outcome, Problem):
        return _done(sent, outcome)
    now = loading.load(game) if (game := games.one(sent.loaded.game.pk)) else sent.loaded
    return render(request, "table/count/count.html", page_context(now, sent.round, sent.entries, sent.side, outcome))


def from_the_outbox(request: HttpRequest, sent: Sent) -> HttpResponse:
    """A count that is "returned" has a question, which the phone gets by sending it again as a plain form."""
    outcome, key = _save(request, sent), sent.entry.key
    if not isinstance(outcome, Problem):
        kept = pad_games.kept(outcome, loading.notes(outcome, sent.round))
        return JsonResponse({"key": key, "outcome": "saved", "next": sent.next_page(outcome), "game": kept})
    if isinstance(outcome.cause, DatabaseError):
        return JsonResponse({"key": key, "cause": "server"})
    return JsonResponse({"key": key, "outcome": "returned"})


def _done(sent: Sent, now: LoadedGame) -> HttpResponse:
    """The phone keeps what was typed until a reply names its key."""
    return redirect(f"{sent.next_page(now)}#saved={sent.entry.key}")


def _save(request: HttpRequest, sent: Sent) -> LoadedGame | Problem:
    game, entry = sent.loaded.game, sent.entry
    drawn_from = game.version
    if entry.version != drawn_from.id:
        drawn_from = ProfileVersion.objects.filter(pk=entry.version, profile__club=game.club_id).first() or drawn_from
    form = entry.form(drawn_from.rules, len(sent.loaded.players[sent.side]), checked=True)
    if not form.is_valid() or form.tally is None:
        return Problem()
    answers = (entry.accepted, entry.takes_out, form.left_blank, form.laid_blank)
    count = counts.Count(sent.round, sent.side, form.tally, entry.revision, entry.version, *answers, check_teams=True)
    by = Sender(sent.member, entry.key, read_number(request.POST.get("pressed"), digits=15))
    try:
        now = counts.save(game=game, count=count, by=by)
    except (Refused, counts.Questioned, counts.Conflict, counts.RulesChanged) as cause:
        return Problem(cause, form.tally, drawn_from.rules)
    except DatabaseError as error:
        logging.getLogger(__name__).error("A count was not saved: %s", error)
        return Problem(error)
    _ask_after_cards_left(request, sent.loaded, now, sent.round, sent.side)
    return now


def _ask_after_cards_left(
    request: HttpRequest, before: LoadedGame, after: LoadedGame, round_number: int, saved: int
) -> None:
    """A team that going out was moved away from was never asked for them."""
    for side, tally in enumerate(after.scorecard.entries(round_number)):
        was = before.scorecard.entries(round_number)[side]
        if side != saved and was and was.went_out and tally and rules.entry.holds_nothing(tally):
            text = f"{after.names[side]} didn't go out, and no cards left were counted for them."
            messages.warning(request, f"{text} Tap their score in round {round_number} to correct it.")

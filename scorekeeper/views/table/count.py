"""Counting a round, and correcting one."""

import logging
from urllib.parse import urlencode

from django.contrib import messages
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

import rules.entry
from rules import limits
from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms import round as round_form
from scorekeeper.forms.round import Entry
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Game, Member, ProfileVersion, Role
from scorekeeper.presenters.panels import Problem, page_context
from scorekeeper.queries import games, loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.presence import counted_elsewhere
from scorekeeper.responses import form_page, kept_offline
from scorekeeper.services import counts, presence
from scorekeeper.services.writes import Sender


@form_page
def count(request: HttpRequest, game_id: str, round_number: int) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    if not 1 <= round_number <= limits.ROUNDS:
        raise Http404
    loaded = loading.load(game)
    if request.method == "POST":
        return _posted(request, member, loaded, round_number)
    if game.deleted or not rules.entry.can_count(loaded.scorecard, loaded.result, round_number):
        return redirect(game)
    team = read_number(request.GET.get("team"))
    side = access.side_of(loaded, team) if team else _first_side(loaded, round_number, member)
    entries = round_form.entries(loaded, round_number, request.GET)
    page = render(request, "table/count/count.html", page_context(loaded, round_number, entries, side))
    # A kept copy that held typing would one day come back in place of a newer draft.
    return page if any(entry.changed for entry in entries) else kept_offline(page, member)


@require_POST
def counting(request: HttpRequest, game_id: str, round_number: int, team: int) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    presence.counting(
        game=game, round_number=round_number, side=access.side_of(loading.load(game), team), member=member
    )
    return HttpResponse()


def _first_side(loaded: LoadedGame, round_number: int, member: Member) -> int:
    """A phone that knows its player opens on that player's team. Paper is read from its first column."""
    waiting = [side for side, tally in enumerate(loaded.scorecard.entries(round_number)) if tally is None]
    own = None if loaded.game.from_paper else loaded.side_of(member.player_id)
    return own if own is not None and (own in waiting or not waiting) else next(iter(waiting), 0)


def _posted(request: HttpRequest, member: Member, loaded: LoadedGame, round_number: int) -> HttpResponse:
    game, sent = loaded.game, request.POST
    side = access.side_of(loaded, read_number(sent.get("team")))
    if "show" in sent or not round_form.was_sent(side, sent):
        shown = access.side_of(loaded, read_number(sent.get("show")) or side + 1)
        return redirect(_page(game, round_number, shown, round_form.entries(loaded, round_number, sent)))
    entries = round_form.entries(loaded, round_number, sent, keep=side)
    by = Sender(member, entries[side].key, read_number(sent.get("pressed"), digits=15))
    outcome = loaded if "discard" in sent else _save(loaded, round_number, entries[side], by)
    # The phone keeps what was typed until a reply names its key.
    key, from_outbox = by.key, request.headers.get("Accept") == "application/json"
    if isinstance(outcome, Problem):
        if from_outbox:
            failed = isinstance(outcome.cause, DatabaseError)
            return JsonResponse({"key": key} | ({"cause": "server"} if failed else {"outcome": "returned"}))
        loaded = loading.load(games.one(game.pk) or game)
        return render(request, "table/count/count.html", page_context(loaded, round_number, entries, side, outcome))
    _ask_after_cards_left(request, loaded, outcome, round_number, side)
    onward = _next(outcome, round_number, side, entries, member)
    if from_outbox:
        return JsonResponse({"key": key, "outcome": "saved", "next": onward})
    return redirect(f"{onward}#saved={key}")


def _ask_after_cards_left(
    request: HttpRequest, before: LoadedGame, after: LoadedGame, round_number: int, saved: int
) -> None:
    """A team that going out was moved away from was never asked for them."""
    for side, tally in enumerate(after.scorecard.entries(round_number)):
        was = before.scorecard.entries(round_number)[side]
        if side != saved and was and was.went_out and tally and rules.entry.holds_nothing(tally):
            text = f"{after.names[side]} didn't go out, and no cards left were counted for them."
            messages.warning(request, f"{text} Tap their score in round {round_number} to correct it.")


def _save(loaded: LoadedGame, round_number: int, entry: Entry, by: Sender) -> LoadedGame | Problem:
    game = loaded.game
    drawn_from = game.version
    if entry.version != drawn_from.id:
        drawn_from = ProfileVersion.objects.filter(pk=entry.version, profile__club=by.club).first() or drawn_from
    form = entry.form(drawn_from.rules, len(loaded.players[entry.side]), checked=True)
    if not form.is_valid() or form.tally is None:
        return Problem()
    answers = (entry.accepted, entry.takes_out, form.left_blank)
    values = counts.Count(round_number, entry.side, form.tally, entry.revision, entry.version, *answers)
    try:
        return counts.save(game=game, count=values, by=by)
    except (Refused, counts.Questioned, counts.Conflict, counts.RulesChanged) as cause:
        return Problem(cause, form.tally, drawn_from.rules)
    except DatabaseError as error:
        logging.getLogger(__name__).error("A count was not saved: %s", error)
        return Problem(error)


def _next(loaded: LoadedGame, round_number: int, side: int, entries: list[Entry], member: Member) -> str:
    """On to a team that typed something, or that no phone has counted. A paper game goes on to its next round."""
    elsewhere = counted_elsewhere(loaded.game, round_number, member)
    others = entries[side + 1 :] + entries[:side]
    for other in others:
        if other.changed or not ((round_number, other.side) in loaded.tallies or other.side in elsewhere):
            return _page(loaded.game, round_number, other.side, others)
    if loaded.game.from_paper and loaded.result.open_round == round_number + 1:
        return _page(loaded.game, round_number + 1, 0, [])
    return loaded.game.get_absolute_url()


def _page(game: Game, round_number: int, side: int, entries: list[Entry]) -> str:
    """What is typed but not saved rides in the address, so it outlasts the redirect with scripts off."""
    typed = {name: text for entry in entries if entry.changed for name, text in entry.as_query().items()}
    return f"{reverse('count', args=[game.id, round_number])}?{urlencode({'team': side + 1} | typed)}"

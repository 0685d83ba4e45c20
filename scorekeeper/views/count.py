"""Counting a round, and correcting one."""

from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from rules import entry as rules
from rules import limits
from scorekeeper import access
from scorekeeper.forms import round as round_form
from scorekeeper.forms.round import Entry
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Game, Member, ProfileVersion, Role
from scorekeeper.queries import tables
from scorekeeper.queries.tables import Table
from scorekeeper.services import counts
from scorekeeper.services.writes import Refused, Sender
from scorekeeper.views.actions import form_page, side_of
from scorekeeper.views.panels import Problem, page_context


@form_page
def count(request: HttpRequest, game_id: str, round_number: int) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    if not 1 <= round_number <= limits.ROUNDS:
        raise Http404
    table = tables.load(game)
    if request.method == "POST":
        return _posted(request, member, table, round_number)
    if game.deleted or not rules.can_count(table.game, table.result, round_number):
        messages.info(request, f"Round {round_number} is not open for scoring.")
        return redirect(game)
    team = read_number(request.GET.get("team"))
    side = side_of(table, team) if team else _first_side(table, round_number, member)
    entries = round_form.entries(table, round_number, request.GET)
    return render(request, "count/count.html", page_context(table, round_number, entries, side))


def _first_side(table: Table, round_number: int, member: Member) -> int:
    """A phone that knows its player opens on that player's team."""
    waiting = [side for side, tally in enumerate(table.game.entries(round_number)) if tally is None]
    own = table.side_of(member.player_id)
    return own if own is not None and (own in waiting or not waiting) else next(iter(waiting), 0)


def _posted(request: HttpRequest, member: Member, table: Table, round_number: int) -> HttpResponse:
    game, sent = table.row, request.POST
    side = side_of(table, read_number(sent.get("team")))
    if "show" in sent or not round_form.was_sent(side, sent):
        shown = side_of(table, read_number(sent.get("show")) or side + 1)
        return redirect(_page(game, round_number, shown, round_form.entries(table, round_number, sent)))
    entries = round_form.entries(table, round_number, sent, keep=side)
    problem = None if "discard" in sent else _save(table, round_number, entries[side], member)
    table = tables.load(Game.objects.select_related("version").get(pk=game.pk))
    if problem:
        return render(request, "count/count.html", page_context(table, round_number, entries, side, problem))
    # The phone keeps what was typed until a reply names its key.
    return redirect(f"{_next(table, round_number, side, entries)}#saved={entries[side].key}")


def _save(table: Table, round_number: int, entry: Entry, member: Member) -> Problem | None:
    game = table.row
    versions = ProfileVersion.objects.filter(pk=entry.version, profile__club=member.club)
    drawn_from = game.version if entry.version == game.version_id else versions.first() or game.version
    form = entry.form(drawn_from.rules, len(table.players[entry.side]), checked=True)
    if not form.is_valid() or form.tally is None:
        return Problem()
    values = counts.Count(
        round_number, entry.side, form.tally, entry.revision, entry.version, entry.accepted, entry.takes_out
    )
    try:
        counts.save(game=game, count=values, by=Sender(member, entry.key))
    except (Refused, counts.Questioned, counts.Conflict, counts.RulesChanged) as cause:
        return Problem(cause, form.tally, drawn_from.rules)
    return None


def _next(table: Table, round_number: int, side: int, entries: list[Entry]) -> str:
    """On to a team that has yet to count, or that typed something. A paper game goes on to its next round."""
    others = entries[side + 1 :] + entries[:side]
    for other in others:
        if other.changed or (round_number, other.side) not in table.tallies:
            return _page(table.row, round_number, other.side, others)
    if table.row.from_paper and table.result.open_round == round_number + 1:
        return _page(table.row, round_number + 1, 0, [])
    return table.row.get_absolute_url()


def _page(game: Game, round_number: int, side: int, entries: list[Entry]) -> str:
    """What is typed but not saved rides in the address, so it outlasts the redirect with scripts off."""
    typed = {name: text for entry in entries if entry.changed for name, text in entry.as_query().items()}
    return f"{reverse('count', args=[game.id, round_number])}?{urlencode({'team': side + 1} | typed)}"

"""A game's details, ending it early, and deleting it."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from rules.game import length, play
from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms import paper
from scorekeeper.forms.details import DetailsForm
from scorekeeper.forms.stamps import read_moment, read_number
from scorekeeper.models import Game, Role
from scorekeeper.presenters import seats, substitutes
from scorekeeper.queries import games as lists
from scorekeeper.queries import loading
from scorekeeper.responses import form_page, refusals_shown
from scorekeeper.services import games, players


@form_page
def options(request: HttpRequest, game_id: str) -> HttpResponse:
    """Every button sends the one form, so what was edited is saved before the button's own job is done."""
    member, game = access.game(request, game_id, Role.SCORER)
    loaded, sent = loading.load(game), request.POST
    from_paper, typed = request.GET.get("from") == "paper", paper.typed_in(request.GET)
    back = reverse("paper-totals", args=[game.id], query=typed) if from_paper else game.get_absolute_url()
    form = DetailsForm(loaded, scores_typed=bool(typed), data=sent or None)
    revision = read_number(sent.get("revision")) if sent else game.revision
    if form.edited:
        named_at = read_moment(sent.get("named_at"))
        players.bring_back_named(names=seats.typed(form), named_at=named_at, by=access.sender(request, member))
    if form.edited and form.is_valid() and form.changes_a_seat and "substitute" in sent:
        # The newcomer's name in the leaver's seat would hand over the whole game.
        form.add_error(None, "A name has been changed here. For a substitute, put the old name back first.")
    if sent and "enter" not in sent and (not form.edited or form.is_valid()):
        try:
            if form.edited:
                by = access.sender(request, member)
                games.change_details(game=game, details=form.details(), revision=revision, by=by)
        except Refused as refusal:
            form.add_error(None, str(refusal))
            revision = game.revision
        else:
            if form.put_back:
                messages.info(request, "Each team keeps its place on the scoreboard, with its own scores.")
            return _go_on(request, game) or redirect(back)
    context = {"member": member, "game": game, "loaded": loaded, "form": form, "seats": seats.of(form)}
    context |= {"revision": revision, "back": back, "from_paper": from_paper, "held": "enter" in sent}
    finished = play(replace(loaded.scorecard, ended="finished"))
    context |= {
        "substitutes": substitutes.lines(loaded),
        "credit_moves": substitutes.if_finished(loaded, length(loaded.profile, finished)),
        "half_counted": next((each.number for each in loaded.result.rounds if not each.complete), None),
        "if_finished": list(zip(loaded.names, finished.totals, strict=True)),
        "day": loading.load_all(lists.of_the_day(game)),
    }
    return render(request, "table/options.html", context)


def _go_on(request: HttpRequest, game: Game) -> HttpResponse | None:
    """`game` is as it was before the details were saved."""
    sent = request.POST
    if "how" in sent:
        return end(request, game_id=game.id)
    if "delete" in sent:
        return delete(request, game_id=game.id)
    if "substitute" in sent:
        return redirect("substitute", game.id)
    if "place" in sent:
        # A place in one day's order means nothing in another's.
        same_day = Game.objects.filter(pk=game.pk, date=game.date).exists()
        return reorder(request, game_id=game.id) if same_day else redirect("game-options", game.id)
    return None


@require_POST
def reorder(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    games.reorder(game=game, place=read_number(request.POST.get("place")), by=access.sender(request, member))
    return redirect("game-options", game.id)


@require_POST
def end(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    if (how := request.POST.get("how")) in ("finished", "abandoned", ""):
        with refusals_shown(request):
            # Game options, drawn again over a slip, shows totals that are newer than its details.
            revision = read_number(request.POST.get("totals_at") or request.POST.get("revision"))
            games.end(game=game, how=how or "", revision=revision, by=access.sender(request, member))
    return redirect(game)


@require_POST
def delete(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.OWNER)
    games.delete(game=game, deleted="restore" not in request.POST, by=access.sender(request, member))
    return redirect(game)

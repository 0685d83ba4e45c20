"""Starting a game: at the table, from paper, or the same table again."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms.games import NewGameForm, shape_of
from scorekeeper.models import Role
from scorekeeper.queries import clubs, loading
from scorekeeper.queries import games as lists
from scorekeeper.responses import form_page
from scorekeeper.services import games


@form_page
def new_game(request: HttpRequest, club_id: str, from_paper: bool = False) -> HttpResponse:
    member = access.club(request, club_id, Role.SCORER)
    club, sent = member.club, request.POST
    last = lists.last_played(club, member.player_id)
    if request.method != "POST":
        before = lists.kept(club).filter(pk=request.GET["after"]).first() if "after" in request.GET else None
        form = NewGameForm.following(loading.load(before)) if before else NewGameForm(club, shape_of(last))
    elif "reshape" in sent or sent.get("shape_drawn", sent.get("shape")) != sent.get("shape"):
        form = NewGameForm.reshaped(club, sent)
    else:
        form = NewGameForm(club, sent.get("shape", ""), data=sent)
    if form.is_valid():
        day = form.cleaned_data["date"] if from_paper else club.today()
        details = games.Details(
            form.sides, day, season=form.cleaned_data["season"], named_at=form.cleaned_data["named_at"]
        )
        house_rules = form.cleaned_data["house_rules"]
        try:
            by = access.sender(request, member)
            game = games.start(details=details, house_rules=house_rules, from_paper=from_paper, by=by)
            return redirect("paper-totals", game.id) if from_paper else redirect(game)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {"member": member, "form": form, "last": last, "players": clubs.players(club), "from_paper": from_paper}
    return render(request, "table/new_game.html", context)


@require_POST
def play_again(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    swap = "swap" in request.POST
    return redirect(games.play_again(game=game, swap_partners=swap, by=access.sender(request, member)))

"""Starting a game: at the table, from paper, or the same table again."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms.games import NewGameForm, shape_of
from scorekeeper.forms.stamps import read_moment
from scorekeeper.models import Role
from scorekeeper.presenters import seats
from scorekeeper.queries import games, loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.responses import form_page, refusals_shown
from scorekeeper.services import players, tables
from scorekeeper.services.games import already_started, starting
from scorekeeper.services.writes import Sender


@form_page
def new_game(request: HttpRequest, club_id: str, from_paper: bool = False) -> HttpResponse:
    member = access.club(request, club_id, Role.SCORER)
    club, sent = member.club, request.POST
    if request.method != "POST":
        last = games.last_played(club, member.player_id)
        before = games.kept(club).filter(pk=request.GET["after"]).first() if "after" in request.GET else None
        form = NewGameForm.following(loading.load(before)) if before else NewGameForm(club, shape_of(last))
    elif "reshape" in sent or sent.get("shape_drawn", sent.get("shape")) != sent.get("shape"):
        form = NewGameForm.reshaped(club, sent)
    else:
        form = NewGameForm(club, sent.get("shape", ""), data=sent)
        named_at = read_moment(sent.get("named_at"))
        players.bring_back_named(names=seats.typed(form), named_at=named_at, by=access.sender(request, member))
    if request.method == "POST":
        last = _ask_if_playing(form, access.sender(request, member)) if form.is_valid() and not from_paper else None
    # Where a seat or the date may be left empty, Enter can't tell a finished page from a half-filled one.
    held = "enter" in sent and (from_paper or not form.every_seat)
    if form.is_valid() and not held:
        details, house_rules = form.details(from_paper), form.cleaned_data["house_rules"]
        try:
            by = access.sender(request, member)
            game = tables.sit_down(details=details, house_rules=house_rules, from_paper=from_paper, by=by)
            return redirect("paper-totals", game.id) if from_paper else redirect(game)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    if from_paper:
        form.name_a_season_closed_today()
    context = {"member": member, "form": form, "seats": seats.of(form), "last": last, "from_paper": from_paper}
    context |= {"held": held, "playing": [] if from_paper else seats.playing(club)}
    return render(request, "table/new_game.html", context)


def _ask_if_playing(form: NewGameForm, by: Sender) -> LoadedGame | None:
    """The form that started a game leads to it when it is sent again, with no question."""
    again = already_started(starting(form.details(False), form.cleaned_data["house_rules"], False, by))
    return None if again else form.ask_if_playing()


@require_POST
def play_again(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    swap, seen = "swap" in request.POST, request.POST.get("seen", "")
    with refusals_shown(request):
        following = tables.play_again(game=game, swap_partners=swap, seen=seen, by=access.sender(request, member))
        if following.found:
            messages.info(request, "The next game had already been started, and this is it.")
        return redirect(following.game)
    return redirect(game)

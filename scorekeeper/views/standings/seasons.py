"""Making, changing and closing seasons."""

from dataclasses import asdict, replace
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from rules.words import listed
from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms.seasons import SeasonForm
from scorekeeper.models import Member, Role, Season
from scorekeeper.queries import games
from scorekeeper.queries import seasons as queries
from scorekeeper.queries.standings import Standings
from scorekeeper.responses import form_page, reading_page, refusals_shown
from scorekeeper.services import seasons
from scorekeeper.services.seasons import Terms


@reading_page
def every(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    return render(request, "standings/seasons/list.html", {"member": member, "seasons": queries.of_club(member.club)})


@form_page
def new(request: HttpRequest, club_id: str) -> HttpResponse:
    """It follows on from the last season, under the same terms."""
    member = access.club(request, club_id, Role.OWNER)
    last = next(iter(queries.of_club(member.club)), None)
    starts = last.ends + timedelta(days=1) if last and last.ends else member.club.today()
    return _form(
        request, member, None, replace(Terms.of(last) if last else Terms(""), name="", starts=starts, ends=None)
    )


@form_page
def edit(request: HttpRequest, season_id: str) -> HttpResponse:
    member, season = access.season(request, season_id, Role.OWNER)
    return _form(request, member, season, Terms.of(season))


def _form(request: HttpRequest, member: Member, season: Season | None, terms: Terms) -> HttpResponse:
    form = SeasonForm(request.POST or None, initial=asdict(terms))
    if form.is_valid():
        try:
            return redirect(seasons.save(season=season, terms=form.terms(), by=access.sender(request, member)))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return render(request, "standings/seasons/edit.html", {"member": member, "season": season, "form": form})


@form_page
def close(request: HttpRequest, season_id: str) -> HttpResponse:
    member, season = access.season(request, season_id, Role.OWNER)
    if request.method == "POST":
        with refusals_shown(request):
            seasons.close(season=season, closed="reopen" not in request.POST, by=access.sender(request, member))
            return redirect("edit-season" if "reopen" in request.POST else "close-season", season.id)
        return redirect("seasons", member.club_id)
    context = {
        "member": member,
        "season": season,
        "champions": listed(map(str, Standings(member.club, season).champions)),
        "ends_today": season.covers(member.club.today()),
        "is_latest": not (season.starts and member.club.seasons.filter(starts__gt=season.starts).exists()),
        "running": games.running(member.club).filter(queries.holding(season), friendly=False).count(),
    }
    return render(request, "standings/seasons/close.html", context)


@require_POST
def remove(request: HttpRequest, season_id: str) -> HttpResponse:
    member, season = access.season(request, season_id, Role.OWNER)
    seasons.remove(season=season, by=access.sender(request, member))
    return redirect("seasons", member.club_id)

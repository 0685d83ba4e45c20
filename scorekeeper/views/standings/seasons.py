"""Making, changing and closing seasons."""

from dataclasses import asdict, replace
from datetime import timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from rules.titles import SUGGESTED_MINIMUM
from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms.seasons import SeasonForm
from scorekeeper.models import Member, Role, Season
from scorekeeper.queries import games, titles
from scorekeeper.queries import seasons as queries
from scorekeeper.queries.standings import Standings
from scorekeeper.responses import form_page, reading_page, refusals_shown
from scorekeeper.services import seasons
from scorekeeper.services.seasons import Terms


@reading_page
def every(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    claims = {claim.season: claim for claim in titles.claims(member.club)}
    rows = [(season, claims.get(season)) for season in queries.of_club(member.club)]
    return render(request, "standings/seasons/list.html", {"member": member, "seasons": rows})


@form_page
def new(request: HttpRequest, club_id: str) -> HttpResponse:
    """It follows on from the last season, under the same terms, but always with a minimum of games."""
    member = access.club(request, club_id, Role.OWNER)
    last, starts = next(iter(queries.of_club(member.club)), None), member.club.today()
    if last and last.ends:
        shares_a_day = last.closed and (last.ends == starts or member.club.games.filter(after=last).exists())
        starts = last.ends if shares_a_day else last.ends + timedelta(days=1)
    terms = Terms.of(last) if last else Terms("")
    minimum = terms.minimum_games if terms.minimum_games > 1 else SUGGESTED_MINIMUM
    return _form(request, member, None, replace(terms, name="", starts=starts, ends=None, minimum_games=minimum))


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
    runs_on = None if season else member.club.seasons.filter(closed=False, starts__isnull=False, ends=None).first()
    context = {"member": member, "season": season, "form": form, "runs_on": runs_on}
    return render(request, "standings/seasons/edit.html", context)


@form_page
def close(request: HttpRequest, season_id: str) -> HttpResponse:
    member, season = access.season(request, season_id, Role.OWNER)
    if request.method == "POST":
        reopen = "reopen" in request.POST
        with refusals_shown(request):
            seasons.close(season=season, closed=not reopen, by=access.sender(request, member))
            if reopen:
                messages.success(request, f"{season} is open again, and has no champion until you close it.")
            return redirect("edit-season" if reopen else "champion", season.id)
        return redirect("seasons", member.club_id)
    standings = Standings(member.club, season)
    context = {
        "member": member,
        "season": season,
        "claim": titles.Claim(season, standings.champions, sorted(standings.leaders, key=lambda player: player.key)),
        "ends_today": season.covers(member.club.today()),
        "running": games.running(member.club).filter(queries.holding(season), friendly=False).count(),
    }
    return render(request, "standings/seasons/close.html", context)


@require_POST
def remove(request: HttpRequest, season_id: str) -> HttpResponse:
    member, season = access.season(request, season_id, Role.OWNER)
    with refusals_shown(request):
        seasons.remove(season=season, by=access.sender(request, member))
    return redirect("seasons", member.club_id)

"""A club's nights, and starting one."""

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scorekeeper import access
from scorekeeper.forms.night.setup import DayForm
from scorekeeper.models import Role
from scorekeeper.queries import nights as queries
from scorekeeper.responses import form_page
from scorekeeper.services.nights import nights

_NIGHTS_A_PAGE = 20


@form_page
def every(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)
    form = DayForm(request.POST if "date" in request.POST else None)
    if form.is_valid():
        access.require(member, Role.SCORER)
        night = nights.start(day=form.cleaned_data["date"], by=access.sender(request, member))
        return redirect("night-here", night.id)
    kept = Q(games__deleted=False)
    page = Paginator(queries.of_club(member.club), _NIGHTS_A_PAGE).get_page(request.GET.get("page"))
    # Counting first would count every night's seats, and not only this page's.
    shown = queries.of_club(member.club).filter(pk__in=[night.id for night in page])
    page.object_list = shown.annotate(
        players=Count("games__seats__player", filter=kept, distinct=True),
        played=Count("games__number", filter=kept, distinct=True),
    )
    context = {"member": member, "page": page, "form": form, "today": member.club.today()}
    return render(request, "night/list.html", context)


@require_POST
def start(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.SCORER)
    return redirect("night-here", nights.start(by=access.sender(request, member)).id)

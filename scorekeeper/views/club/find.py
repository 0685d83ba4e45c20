"""Finding games by player, date or note."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scorekeeper import access
from scorekeeper.forms.find import LONGEST, FindForm
from scorekeeper.models import Role
from scorekeeper.presenters.find import results
from scorekeeper.responses import reading_page


@reading_page
def find(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)
    form = FindForm(request.GET)
    context: dict[str, object] = {"member": member, "box": form["q"], "longest": LONGEST}
    if form.is_valid():
        context |= results(member, form.cleaned_data["q"], request.GET.get("page"))
    return render(request, "club/find.html", context)

"""The front door, and starting a club."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from scorekeeper import access
from scorekeeper.forms.clubs import NewClubForm
from scorekeeper.forms.stamps import read_key
from scorekeeper.services import clubs
from scorekeeper.views.actions import form_page


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    joined = list(access.memberships(request).order_by("-last_seen"))
    if len(joined) == 1:
        return redirect(joined[0].club)
    if not joined and access.may_start_club(request):
        return redirect("new-club")
    return render(request, "home/home.html", {"joined": joined})


@form_page
def new_club(request: HttpRequest) -> HttpResponse:
    if not access.may_start_club(request):
        raise PermissionDenied("Only the owner of a club here can start another.")
    # The cookie comes with the form, so a second tap on its button is known as the same phone.
    phone = access.phone(request)
    form = NewClubForm(request.POST or None)
    if form.is_valid():
        member = clubs.start(**form.cleaned_data, phone=phone, key=read_key(request.POST.get("key")))
        return redirect("first-rules", member.club_id)
    return render(request, "home/new_club.html", {"form": form, "has_clubs": access.memberships(request).exists()})

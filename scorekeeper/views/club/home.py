"""The front door, and starting a club."""

from contextlib import suppress

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms.clubs import NewClubForm
from scorekeeper.forms.stamps import read_key
from scorekeeper.responses import error_page, form_page, form_page_that_writes_on_get, reading_page
from scorekeeper.services import clubs, first_club


@reading_page
def home(request: HttpRequest) -> HttpResponse:
    joined = access.memberships(request)
    if len(joined) == 1:
        return redirect(joined[0].club)
    # With open sign-up, most strangers have still come to join a club, not to start one.
    if not joined and not settings.OPEN_SIGNUP and access.may_start_club(request):
        return redirect("new-club")
    context = {"joined": joined, "hosted": bool(settings.PUBLIC_URL), "open_signup": settings.OPEN_SIGNUP}
    return render(request, "club/home.html", context)


@form_page
def new_club(request: HttpRequest) -> HttpResponse:
    if not access.may_start_club(request):
        raise PermissionDenied("Only the owner of a club here can start another.")
    # The cookie comes with the form, so a second tap on its button is known as the same phone.
    phone = access.phone(request)
    form = NewClubForm(request.POST or None)
    if form.is_valid():
        key = read_key(request.POST.get("key"))
        if not clubs.started_with(key=key, phone=phone).filter(name=form.cleaned_data["name"]).exists():
            access.count_new_club(request)
        member = clubs.start(**form.cleaned_data, phone=phone, key=key)
        return redirect("first-rules", member.club_id)
    may_cancel = settings.OPEN_SIGNUP or bool(access.memberships(request))
    return render(request, "club/new_club.html", {"form": form, "may_cancel": may_cancel})


@form_page_that_writes_on_get
def first(request: HttpRequest, secret: str) -> HttpResponse:
    """Only starting the club uses the link up, so a chat app's preview of it doesn't."""
    phone, key = access.phone(request), read_key(request.POST.get("key"))
    if club := clubs.started_with(key=key, phone=phone).first():
        return redirect("first-rules", club.id)
    if access.first_club_link_works(request, secret):
        form = NewClubForm(request.POST or None)
        if not form.is_valid():
            return render(request, "club/new_club.html", {"form": form})
        with suppress(Refused):
            member = first_club.start(secret=secret, **form.cleaned_data, phone=phone, key=key)
            return redirect("first-rules", member.club_id)
    return error_page(404, "This link doesn't work", "It was mistyped, or the first club has been started already.")

"""The organiser's wishes for the draw."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from scorekeeper import access
from scorekeeper.events.nights import Wished
from scorekeeper.failure import Refused
from scorekeeper.forms.night.wishes import WishForm
from scorekeeper.models import Role
from scorekeeper.queries import draws
from scorekeeper.responses import form_page
from scorekeeper.services.nights import wishes as service


@form_page
def wishes(request: HttpRequest, night_id: str) -> HttpResponse:
    member, night = access.night(request, night_id, Role.SCORER)
    sent, by = request.POST, access.sender(request, member)
    if "remove" in sent:
        service.remove(wish_id=sent["remove"], by=by)
        return redirect("night-wishes", night.id)
    form = WishForm(member.club, data=sent or None)
    if form.is_valid():
        try:
            replaced = service.add(**form.cleaned_data, by=by)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            for old in replaced:
                messages.info(request, f"That replaces the wish that {old}.")
            return redirect("night-wishes", night.id)
    listed = [(wish.id, Wished.of(wish)) for wish in draws.wishes(member.club)]
    return render(request, "night/wishes.html", {"member": member, "night": night, "form": form, "wishes": listed})

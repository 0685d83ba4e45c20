"""Loading the games in a game file, or in the file that a phone's pad saved."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scorekeeper import access
from scorekeeper.models import Role
from scorekeeper.responses import form_page


@form_page
def load(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.SCORER)
    return render(request, "club/imports/load_games.html", {"member": member})

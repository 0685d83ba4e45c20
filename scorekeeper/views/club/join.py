"""Joining by a link, and showing one to the table."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from scorekeeper import access
from scorekeeper.models import Role
from scorekeeper.presenters.links import shareable
from scorekeeper.queries import games
from scorekeeper.queries.members import who_it_could_be
from scorekeeper.responses import error_page, form_page_that_writes_on_get, reading_page
from scorekeeper.services import members


@form_page_that_writes_on_get
def join(request: HttpRequest, secret: str) -> HttpResponse:
    """Only the POST joins, so a chat app's preview of the link doesn't."""
    link = access.link(request, secret)
    if link is None:
        return error_page(404, "This link doesn't work", "It was mistyped, or replaced. Ask the club for a new one.")
    member = access.membership(request, link.club_id)
    players = who_it_could_be(link.club, member)
    game = games.kept(link.club).filter(pk=request.GET.get("game", "")).first()
    if request.method == "POST":
        player = players.filter(pk=request.POST.get("player", "")).first()
        members.join(link=link, phone=access.phone(request), player=player)
        return redirect(game or link.club)
    if member and member.link.grants(link.role):
        return redirect(game or link.club)
    return render(request, "club/join.html", {"link": link, "member": member, "players": players})


@reading_page
def pasted(request: HttpRequest) -> HttpResponse:
    """An iPhone's home-screen app has no address bar, and its camera opens a link in Safari instead."""
    text = request.GET.get("link", "")[:2000]
    if found := re.search(r"/join/([a-z0-9]+)", text, re.IGNORECASE | re.ASCII):
        return redirect("join", found[1].lower())
    return render(request, "club/home.html", {"pasted": text, "not_a_link": "link" in request.GET, "pasting": True})


@reading_page
def invite(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    url = next(url for link, url in shareable(member, request.build_absolute_uri("/")) if link.role == Role.SCORER)
    return render(request, "table/invite.html", {"member": member, "game": game, "url": f"{url}?game={game.id}"})

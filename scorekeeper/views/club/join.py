"""Joining by a link, and showing one to the table."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from scorekeeper import access
from scorekeeper.hosting import addresses
from scorekeeper.models import Link, Member, Role
from scorekeeper.queries import clubs, games
from scorekeeper.responses import form_page
from scorekeeper.services import members
from scorekeeper.views import errors


def shareable(request: HttpRequest, member: Member) -> list[tuple[Link, str]]:
    """The links that a member may show, each with its whole address. A viewer has none."""
    base = settings.PUBLIC_URL or addresses.for_other_phones(request.build_absolute_uri("/").removesuffix("/"))
    links = clubs.links(member.club) if member.is_scorer else []
    return [(link, base + link.get_absolute_url()) for link in links if member.link.grants(link.role)]


@form_page
def join(request: HttpRequest, secret: str) -> HttpResponse:
    """Only the POST joins, so a chat app's preview of the link doesn't."""
    link = access.link(request, secret)
    if link is None:
        return errors.page(404, "This link doesn't work", "It was mistyped, or replaced. Ask the club for a new one.")
    players = clubs.players(link.club)
    game = games.kept(link.club).filter(pk=request.GET.get("game", "")).first()
    if request.method == "POST":
        player = players.filter(pk=request.POST.get("player", "")).first()
        members.join(link=link, phone=access.phone(request), player=player)
        return redirect(game or link.club)
    member = access.membership(request, link.club_id)
    if member and member.link.grants(link.role):
        return redirect(game or link.club)
    return render(request, "club/join.html", {"link": link, "players": players})


@require_safe
def invite(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    url = next(url for link, url in shareable(request, member) if link.role == Role.SCORER)
    return render(request, "table/invite.html", {"member": member, "game": game, "url": f"{url}?game={game.id}"})

"""The Standings tab: players, partnerships, head to head and records."""

from collections.abc import Callable

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from rules.standings import Played
from scorekeeper import access
from scorekeeper.models import Player, Role
from scorekeeper.presenters import pairs, titles
from scorekeeper.presenters.game_lists import GAMES_A_PAGE
from scorekeeper.presenters.league_table import ROWS_A_PAGE, Table
from scorekeeper.presenters.podium import podium, title
from scorekeeper.presenters.race import race
from scorekeeper.presenters.records import held
from scorekeeper.presenters.scope import scope
from scorekeeper.queries import games as lists
from scorekeeper.queries import loading
from scorekeeper.queries.standings import Standings
from scorekeeper.responses import reading_page
from scorekeeper.transfer import standings as written


@reading_page
def players(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)
    standings, context = scope(request.GET, member)
    context |= {
        "podium": podium(standings),
        "title": title(standings),
        "table": Table(standings, request.GET.get("page"), member.player_id),
        "race": race(standings),
    }
    if standings.season and standings.season.closed:
        context["to_settle"] = titles.to_settle(member)
    return render(request, "standings/rankings.html", context)


@reading_page
def share(request: HttpRequest, club_id: str) -> HttpResponse:
    standings, context = scope(request.GET, access.club(request, club_id, Role.VIEWER))
    context |= {
        "podium": podium(standings),
        "title": title(standings),
        "table": Table(standings),
        "message": written.as_message(standings),
    }
    return render(request, "standings/share.html", context)


@reading_page
def partners(request: HttpRequest, club_id: str) -> HttpResponse:
    return _pairs(request, club_id, pairs.Partners.relation, pairs.partners)


@reading_page
def head_to_head(request: HttpRequest, club_id: str) -> HttpResponse:
    return _pairs(request, club_id, pairs.Rivals.relation, pairs.rivals)


def _pairs(
    request: HttpRequest, club_id: str, relation: str, find: Callable[[Standings, Player | None], list[pairs.Partners]]
) -> HttpResponse:
    standings, context = scope(request.GET, access.club(request, club_id, Role.VIEWER))
    player = standings.players.get(request.GET.get("player", ""))
    choices = {line.player for line in standings.lines} | ({player} if player else set())
    context |= {
        "podium": podium(standings),
        "relation": relation,
        "only": player,
        "choices": sorted(choices, key=lambda each: each.key),
        "page": Paginator(find(standings, player), ROWS_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "standings/pairs.html", context)


@reading_page
def records(request: HttpRequest, club_id: str) -> HttpResponse:
    standings, context = scope(request.GET, access.club(request, club_id, Role.VIEWER))
    return render(request, "standings/records.html", context | {"podium": podium(standings), "feats": held(standings)})


@reading_page
def games(request: HttpRequest, club_id: str) -> HttpResponse:
    """The games behind a figure."""
    standings, context = scope(request.GET, access.club(request, club_id, Role.VIEWER))
    player, partner, rival = (
        standings.players.get(request.GET.get(name, "")) for name in ("player", "with", "against")
    )

    def is_behind_it(game: Played) -> bool:
        if player is None:
            return True
        team = game.team_of(player.id)
        with_partner = team and (partner is None or partner.id in team.players)
        return bool(with_partner and (rival is None or game.team_of(rival.id) not in (None, team)))

    ids = [game.id for game in reversed(standings.games) if is_behind_it(game)]
    page = Paginator(ids, GAMES_A_PAGE).get_page(request.GET.get("page"))
    shown = loading.load_all(lists.kept(standings.club).filter(pk__in=list(page)))
    back = request.GET.get("back", "")
    if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)):
        back = f"{reverse('standings', args=[club_id])}?{context['scope']}"
    context |= {"page": page, "games": shown, "player": player, "partner": partner, "rival": rival}
    return render(request, "standings/games.html", context | {"came_from": back})

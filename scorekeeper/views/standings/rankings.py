"""The Standings tab: players, partnerships, head to head and records."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

import rules.standings
from rules import feats
from rules.standings import Played
from rules.words import listed
from scorekeeper import access
from scorekeeper.models import Role
from scorekeeper.presenters.game_lists import GAMES_A_PAGE
from scorekeeper.presenters.pairs import pairs
from scorekeeper.presenters.race import race
from scorekeeper.presenters.scope import scope
from scorekeeper.queries import games as lists
from scorekeeper.queries import loading, results
from scorekeeper.responses import reading_page
from scorekeeper.transfer import standings as written

PAIRS_A_PAGE = 50
MOST_HOLDERS = 4


@reading_page
def players(request: HttpRequest, club_id: str) -> HttpResponse:
    standings, context = scope(request.GET, access.club(request, club_id, Role.VIEWER))
    context |= {
        "ways": rules.standings.WAYS,
        "rows": [(line, written.figure(line.standing, standings.ranking)) for line in standings.lines],
        "heading": written.heading(standings.ranking),
        "mixes": listed(standings.mixes),
        "message": written.as_message(standings),
        "race": race(standings),
    }
    return render(request, "standings/rankings.html", context)


@reading_page
def partners(request: HttpRequest, club_id: str) -> HttpResponse:
    standings, context = scope(request.GET, access.club(request, club_id, Role.VIEWER))
    by_name = {
        (a, b) if standings.players[a].key < standings.players[b].key else (b, a): record
        for (a, b), record in rules.standings.partnerships(standings.games).items()
    }
    page = Paginator(pairs(standings, by_name), PAIRS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "standings/pairs.html", context | {"page": page, "relation": "with"})


@reading_page
def head_to_head(request: HttpRequest, club_id: str) -> HttpResponse:
    standings, context = scope(request.GET, access.club(request, club_id, Role.VIEWER))
    both_ways = pairs(standings, rules.standings.head_to_head(standings.games))
    if player := standings.players.get(request.GET.get("player", "")):
        shown = [(a, b, record) for a, b, record in both_ways if a == player]
    else:
        shown = [(a, b, record) for a, b, record in both_ways if (record.won, b.key) > (record.lost, a.key)]
    page = Paginator(shown, PAIRS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "standings/pairs.html", context | {"page": page, "relation": "against"})


@reading_page
def records(request: HttpRequest, club_id: str) -> HttpResponse:
    standings, context = scope(request.GET, access.club(request, club_id, Role.VIEWER))
    found = [
        {
            "title": feat.title,
            "value": feat.holders[0].value,
            "holders": [
                (" & ".join(standings.players[each].name for each in mark.players), mark)
                for mark in feat.holders[:MOST_HOLDERS]
            ],
            "others": len(feat.holders[MOST_HOLDERS:]),
        }
        for feat in feats.feats(standings.games, results.rounds(standings.club, standings.season))
    ]
    return render(request, "standings/records.html", context | {"feats": found})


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
    context |= {"page": page, "games": shown, "player": player, "partner": partner, "rival": rival}
    return render(request, "standings/games.html", context)


share = players

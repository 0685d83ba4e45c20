from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.views import (
    about,
    breakdown,
    club,
    count,
    errors,
    health,
    home,
    join,
    new_game,
    opening,
    options,
    scoreboard,
)

_club = [
    path("", club.games, name="club"),
    path("deleted/", club.deleted, name="deleted-games"),
    path("new-game/", new_game.new_game, name="new-game"),
    path("paper-game/", new_game.new_game, {"from_paper": True}, name="paper-game"),
    path("about/", about.about, name="about"),
    path("details/", about.details, name="club-details"),
    path("me/", about.say_who, name="say-who"),
    path("leave/", about.leave, name="leave"),
]
_round = [
    path("", breakdown.breakdown, name="round"),
    path("count/", count.count, name="count"),
    path("teams/<int:team>/opening/", opening.opening, name="opening"),
    path("teams/<int:team>/exact-cut/", scoreboard.exact_cut, name="exact-cut"),
]
_game: list[URLPattern | URLResolver] = [
    path("", scoreboard.scoreboard, name="game"),
    path("again/", new_game.play_again, name="play-again"),
    path("invite/", join.invite, name="invite"),
    path("options/", options.options, name="game-options"),
    path("end/", options.end, name="end-game"),
    path("delete/", options.delete, name="delete-game"),
    path("rounds/<int:round_number>/", include(_round)),
]
urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", health.healthz, name="healthz"),
    path("join/<slug:secret>/", join.join, name="join"),
    path("clubs/new/", home.new_club, name="new-club"),
    path("clubs/<slug:club_id>/", include(_club)),
    path("games/<slug:game_id>/", include(_game)),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.broken

from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.views import (
    about,
    big_screen,
    breakdown,
    club,
    count,
    errors,
    game_rules,
    health,
    history,
    home,
    house_rules,
    join,
    new_game,
    offline,
    opening,
    options,
    rules_editor,
    rules_files,
    rules_history,
    scoreboard,
)

_club = [
    path("", club.games, name="club"),
    path("deleted/", club.deleted, name="deleted-games"),
    path("new-game/", new_game.new_game, name="new-game"),
    path("paper-game/", new_game.new_game, {"from_paper": True}, name="paper-game"),
    path("about/", about.about, name="about"),
    path("details/", about.details, name="club-details"),
    path("screen/", big_screen.big_screen, name="big-screen"),
    path("history/", history.of_club, name="club-history"),
    path("links/<slug:role>/replace/", about.replace_link, name="replace-link"),
    path("me/", about.say_who, name="say-who"),
    path("leave/", about.leave, name="leave"),
    path("rules/", house_rules.house_rules, name="house-rules"),
    path("rules/first/", rules_editor.first_step, name="first-rules"),
    path("rules/new/<slug:source>/", rules_editor.new, name="new-rules"),
    path("rules/load/", rules_files.load, name="load-rules"),
]
_rules = [
    path("", house_rules.card, name="rules-card"),
    path("blank-sheet/", house_rules.blank_sheet, name="blank-sheet"),
    path("use/", house_rules.use, name="use-rules"),
    path("edit/", rules_editor.edit, name="edit-rules"),
    path("download/", rules_files.download, name="download-rules"),
    path("versions/", rules_history.history, name="rules-history"),
    path("versions/<int:number>/", rules_history.version, name="rules-version"),
    path("versions/<int:number>/what-if/", rules_history.what_if, name="rules-what-if"),
    path("versions/<int:number>/go-back/", rules_history.go_back, name="rules-go-back"),
]
_round = [
    path("", breakdown.breakdown, name="round"),
    path("count/", count.count, name="count"),
    path("teams/<int:team>/counting/", count.counting, name="counting"),
    path("teams/<int:team>/opening/", opening.opening, name="opening"),
    path("teams/<int:team>/exact-cut/", scoreboard.exact_cut, name="exact-cut"),
]
_game: list[URLPattern | URLResolver] = [
    path("", scoreboard.scoreboard, name="game"),
    path("again/", new_game.play_again, name="play-again"),
    path("invite/", join.invite, name="invite"),
    path("options/", options.options, name="game-options"),
    path("history/", history.of_game, name="game-history"),
    path("history/<slug:event_id>/undo/", history.undo, name="undo"),
    path("end/", options.end, name="end-game"),
    path("delete/", options.delete, name="delete-game"),
    path("rules/", game_rules.card, name="game-rules"),
    path("rules/change/", game_rules.change, name="change-game-rules"),
    path("rules/move/<slug:version_id>/", game_rules.move, name="move-game"),
    path("rounds/<int:round_number>/", include(_round)),
]
urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", health.healthz, name="healthz"),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("offline/", offline.offline, name="offline"),
    path("join/<slug:secret>/", join.join, name="join"),
    path("clubs/new/", home.new_club, name="new-club"),
    path("clubs/<slug:club_id>/", include(_club)),
    path("games/<slug:game_id>/", include(_game)),
    path("rules/<slug:profile_id>/", include(_rules)),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.broken

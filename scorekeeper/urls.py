from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.views import errors, health, pad, text_size
from scorekeeper.views.club import about, big_screen, exports, games, home, imports, join, load_games
from scorekeeper.views.house_rules import cards, editor, files, versions
from scorekeeper.views.standings import players, rankings, seasons
from scorekeeper.views.table import (
    breakdown,
    count,
    game_rules,
    history,
    new_game,
    opening,
    options,
    paper,
    result,
    scoreboard,
    substitute,
)

_club = [
    path("", games.games, name="club"),
    path("deleted/", games.deleted, name="deleted-games"),
    path("new-game/", new_game.new_game, name="new-game"),
    path("paper-game/", new_game.new_game, {"from_paper": True}, name="paper-game"),
    path("changes/", pad.changes, name="pad-changes"),
    path("games/load/", load_games.load, name="load-games"),
    path("about/", about.about, name="about"),
    path("details/", about.details, name="club-details"),
    path("screen/", big_screen.big_screen, name="big-screen"),
    path("history/", history.of_club, name="club-history"),
    path("links/<slug:role>/replace/", about.replace_link, name="replace-link"),
    path("me/", about.say_who, name="say-who"),
    path("leave/", about.leave, name="leave"),
    path("delete/", about.delete, name="delete-club"),
    path("rules/", cards.house_rules, name="house-rules"),
    path("rules/first/", editor.first_step, name="first-rules"),
    path("rules/new/<slug:source>/", editor.new, name="new-rules"),
    path("rules/load/", files.load, name="load-rules"),
    path("standings/", rankings.players, name="standings"),
    path("standings/partners/", rankings.partners, name="partners"),
    path("standings/head-to-head/", rankings.head_to_head, name="head-to-head"),
    path("standings/records/", rankings.records, name="records"),
    path("standings/games/", rankings.games, name="standings-games"),
    path("standings.<slug:kind>", exports.standings, name="export-standings"),
    path("games.<slug:kind>", exports.games, name="export-games"),
    path("club.json", exports.whole_club, name="export-club"),
    path("imports/", imports.records, name="club-records"),
    path("imports/<slug:import_id>/", imports.one_import, name="import"),
    path("imports/<slug:import_id>/undo/", imports.undo, name="undo-import"),
    path("seasons/", seasons.every, name="seasons"),
    path("seasons/new/", seasons.new, name="new-season"),
    path("players/", players.every, name="players"),
    path("players/merge/", players.merge, name="merge-players"),
]
_rules = [
    path("", cards.card, name="rules-card"),
    path("blank-sheet/", cards.blank_sheet, name="blank-sheet"),
    path("use/", cards.use, name="use-rules"),
    path("edit/", editor.edit, name="edit-rules"),
    path("download/", files.download, name="download-rules"),
    path("versions/", versions.history, name="rules-history"),
    path("versions/<int:number>/", versions.version, name="rules-version"),
    path("versions/<int:number>/what-if/", versions.what_if, name="rules-what-if"),
    path("versions/<int:number>/go-back/", versions.go_back, name="rules-go-back"),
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
    path("answer/", scoreboard.answer, name="answer"),
    path("result/", result.result, name="game-result"),
    path("invite/", join.invite, name="invite"),
    path("paper/", paper.totals, name="paper-totals"),
    path("options/", options.options, name="game-options"),
    path("substitute/", substitute.substitute, name="substitute"),
    path("substitute/change/", substitute.change, name="change-substitute"),
    path("history/", history.of_game, name="game-history"),
    path("history/<slug:event_id>/undo/", history.undo, name="undo"),
    path("order/", options.reorder, name="reorder-game"),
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
    path("service-worker.js", pad.service_worker, name="service-worker"),
    path("scripts/<slug:release>.js", pad.first_release_scripts, name="scripts"),
    path("offline/", pad.pad, name="offline"),
    path("pad/", pad.pad, name="pad"),
    path("pad/clubs/", pad.clubs, name="pad-clubs"),
    path("text-size/", text_size.choose, name="text-size"),
    path("join/", join.pasted, name="paste-link"),
    path("join/<slug:secret>/", join.join, name="join"),
    path("start/<slug:secret>/", home.first, name="first-club"),
    path("clubs/new/", home.new_club, name="new-club"),
    path("clubs/<slug:club_id>/", include(_club)),
    path("games/<slug:game_id>/", include(_game)),
    path("rules/<slug:profile_id>/", include(_rules)),
    path("players/<slug:player_id>/", players.player, name="player"),
    path("players/<slug:player_id>/edit/", players.edit, name="edit-player"),
    path("seasons/<slug:season_id>/edit/", seasons.edit, name="edit-season"),
    path("seasons/<slug:season_id>/close/", seasons.close, name="close-season"),
    path("seasons/<slug:season_id>/remove/", seasons.remove, name="remove-season"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.broken

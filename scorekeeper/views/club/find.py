from scorekeeper.views.club.games import games

find = games

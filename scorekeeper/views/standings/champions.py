from scorekeeper.views.standings.seasons import close

champion = title = close

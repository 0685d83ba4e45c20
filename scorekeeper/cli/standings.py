"""`scorekeeper standings`: prints a club's standings."""

from argparse import Namespace

from rules.words import counted, listed, number
from scorekeeper.cli.output import print_json, print_table
from scorekeeper.failure import Failure
from scorekeeper.hosting import startup


def run(options: Namespace) -> int:
    startup.open_database()
    from scorekeeper.models.keys import name_key
    from scorekeeper.queries import clubs
    from scorekeeper.queries.snapshot import one_moment
    from scorekeeper.queries.standings import Standings
    from scorekeeper.transfer import standings as written

    club = clubs.named(options.club)
    season = club.seasons.filter(key=name_key(options.season)).first() if options.season else None
    if options.season and season is None:
        known = listed(map(str, club.seasons.all())) or "none"
        raise Failure(f"{club} has no season called {options.season!r}; it has {known}")
    standings = Standings(club, season)
    with one_moment():
        lines, champions = standings.lines, written.champions(standings)
    if options.json:
        print_json(written.as_json(standings))
        return 0
    print(f"{club}: {standings.title}, {counted(len(standings.games), 'game')}")
    rows = [["Rank", "Player", "Games", "Won", "Tied", "Lost", "Points", "Average", written.heading(standings.ranking)]]
    for line in lines:
        each, record = line.standing, line.standing.record
        counts = map(number, (record.games, record.won, record.tied, record.lost, record.points))
        figures = [written.rounded(record.average), written.figure(each, standings.ranking)]
        rows.append([written.place(each) or "guest" * line.player.guest, line.player.name, *counts, *figures])
    repeats_a_column = standings.ranking.by in ("points", "average")
    print_table([row[:-1] if repeats_a_column else row for row in rows], words=2)
    print(standings.ranking.sentence)
    if champions:
        print(champions)
    if standings.mixes:
        print(f"These games mix {listed(standings.mixes)}, so their points are not all alike.")
    return 0

"""What clubs keep besides their games: standings, results, and a list of members."""

from tests.transfer.sheets.random_columns import Points


def standings(dice, club):
    by_team = club.side_size > 1 and dice.chance(0.4)
    figures = {
        dice.pick("Games", "Played", "Games played"): len,
        dice.pick("Wins", "Won"): lambda played: sum(won for _, won in played),
        dice.pick("Total points", "Points", "Total", "Score"): lambda played: Points(sum(got for got, _ in played)),
        dice.pick("Average", "Avg"): lambda played: round(sum(got for got, _ in played) / len(played), 1),
        dice.pick("Best", "High score"): lambda played: Points(max(got for got, _ in played)),
    }
    figures = {heading: figure for at, (heading, figure) in enumerate(figures.items()) if at == 2 or dice.chance(0.6)}
    rows = []
    for who in club.sides if by_team else [(player,) for player in club.players]:
        played = [
            (total, side in game.winners)
            for game in club.games
            for side, total in zip(game.sides, game.totals, strict=True)
            if set(who) <= set(side)
        ]
        rows.append([who, *(figure(played) for figure in figures.values())])
    rows.sort(key=lambda row: row[1], reverse=True)
    rows.insert(0, ["Team" if by_team else dice.pick("Player", "Name"), *figures])
    return [[at or "Rank", *row] for at, row in enumerate(rows)] if dice.chance(0.3) else rows


def worksheets(dice, club, has_rounds, dated):
    found = {}
    if dice.chance(0.35, "standings worksheet"):
        found[dice.pick("Standings", "Summary", "Totals", "Stats", "Leaderboard", "Sheet2")] = standings(dice, club)
    if dice.chance(0.07, "winners worksheet"):
        found["Winners"] = [["Date" if dated else "Game", "Winner", "Score"]] + [
            [game.day if dated else game.number, game.winners[0], Points(max(game.totals))] for game in club.games
        ]
    if has_rounds and dated and dice.chance(0.07, "game totals worksheet"):
        found[dice.pick("Results", "Game totals")] = [["Date", "Game", "Team", "Total"]] + [
            [game.day, game.number, side, Points(total)]
            for game in club.games
            for side, total in zip(game.sides, game.totals, strict=True)
        ]
    if dice.chance(0.1, "members worksheet"):
        found[dice.pick("Players", "Members")] = [["Name", "Phone", "Dues"]] + [
            [(player,), f"555-01{at:02}", dice.pick(10, 20)] for at, player in enumerate(club.players)
        ]
    if dice.chance(0.07, "rules worksheet"):
        found["Rules"] = [["Item", "Points"], ["Clean book", 500], ["Dirty book", 300], ["Going out", 100]]
    if dice.chance(0.08):
        found["Sheet3"] = []
    return found

"""The ways that clubs lay their games out. Each gives a club that suits it, and its table."""

from tests.transfer.sheets import random_clubs
from tests.transfer.sheets.random_columns import (
    BESIDE,
    EACH,
    PARTS,
    RUNNING,
    SCORE,
    Column,
    Line,
    Points,
    Table,
    score_columns,
    way_of_scoring,
)

ANY_SIDES = {2: 68, 1: 28, 3: 4}


def row_per_side_per_round(dice):
    club = random_clubs.club(dice, ANY_SIDES)
    way = way_of_scoring(dice, club, {EACH: 50, PARTS: 25, BESIDE: 17, RUNNING: 8}, headed=True)
    columns = _side_columns(dice, club) + score_columns(dice, club, way, by_round=True)
    side_by_side, totals = dice.chance(0.25, "each side's rounds together"), dice.chance(0.12, "total rows")

    def lines(game):
        rounds = [*range(game.length), *[None] * totals]
        found = [Line(game, side, at, is_total=at is None) for at in rounds for side in range(len(game.sides))]
        return sorted(found, key=lambda line: line.side) if side_by_side else found

    return club, Table(lines, lambda _: columns, has_rounds=True, shows_games=not side_by_side)


def row_per_side_per_game(dice):
    club = random_clubs.club(dice, ANY_SIDES)
    way = way_of_scoring(dice, club, {EACH: 88, PARTS: 12})
    columns = _side_columns(dice, club) + score_columns(dice, club, way, by_round=False)
    return club, Table(_each_side, lambda _: columns, has_rounds=False, shows_games=False)


def column_per_round(dice):
    club = random_clubs.club(dice, ANY_SIDES)
    columns = _side_columns(dice, club) + _round_columns(dice, club)
    return club, Table(_each_side, lambda _: columns, has_rounds=True, shows_games=False)


def column_per_side_by_round(dice):
    blocks = dice.chance(0.25, "a header for each game")
    club = random_clubs.club(dice, ANY_SIDES, settled=not blocks)
    way = way_of_scoring(dice, club, {EACH: 76, RUNNING: 12, BESIDE: 12})
    totals = dice.chance(0.6 if way == EACH else 0.15, "total rows")
    word = dice.pick("total", "running", "Total", "so far")
    named = way == BESIDE and dice.chance(0.5, "running columns named for sides")

    def of(side):
        own = _column_of(side, side, Line.so_far if way == RUNNING else Line.score, in_totals=True)
        running = _column_of(side, (side, word) if named else word.capitalize(), Line.so_far)
        return [own, running] if way == BESIDE else [own]

    def columns(game):
        return [column for side in (game.sides if blocks else club.sides) for column in of(side)]

    return club, Table(_each_round(totals), columns, has_rounds=True, header_per_game=blocks, column_per_side=True)


def column_per_side_by_game(dice):
    club = random_clubs.club(dice, {1: 60, 2: 40}, settled=True)
    absent = dice.weighted({"": 92, "-": 8})
    columns = [_column_of(side, side, Line.score, absent, in_totals=True) for side in club.sides]
    return club, Table(lambda game: [Line(game)], lambda _: columns, has_rounds=False, column_per_side=True)


def facing_sides(dice):
    club = random_clubs.club(dice, {2: 85, 1: 15}, sides_at_a_table=2)
    by_round = dice.chance(0.25, "a row for each round")
    way = way_of_scoring(dice, club, {EACH: 88, RUNNING: 12}) if by_round else EACH
    who, score = "Team" if club.side_size > 1 else "Player", dice.choice(SCORE)
    headings = {
        (f"{who} 1", f"{score} 1", f"{who} 2", f"{score} 2"): 25,
        (f"{who} A", f"{score} A", f"{who} B", f"{score} B"): 12,
        (f"{who} 1", f"{who} 1 {score}", f"{who} 2", f"{who} 2 {score}"): 15,
        (who, score, who, score): 12,
        (f"{who} 1", score, f"{who} 2", score): 10,
        ("Home", f"Home {score}", "Away", f"Away {score}"): 5,
        ("Host", "Host", "Visitor", "Visitor"): 3,
        (who, score, "Opponent", f"Opponent {score}"): 6,
        ("Winner", "Winning score", "Loser", "Losing score"): 0 if by_round else 6,
        ("Winners", score, "Losers", score): 0 if by_round else 4,
    }
    heads = dice.weighted(headings)
    ranked = heads[0].startswith("Winner")

    def seat(line, at):
        first = ranked and line.game.totals[1] > line.game.totals[0]
        return at ^ first

    def side(at):
        return Column(heads[2 * at], lambda line: line.game.sides[seat(line, at)])

    def player(at, place):
        return Column(f"Player {2 * at + place + 1}", lambda line: (line.game.sides[seat(line, at)][place],))

    def points(at):
        figure = Line.so_far if way == RUNNING else Line.score
        return Column(heads[2 * at + 1], lambda line: figure(line, seat(line, at)), in_totals=True)

    if club.side_size == 2 and heads[0].startswith("Team") and dice.chance(0.2, "a column for each partner"):
        columns = [player(0, 0), player(0, 1), points(0), player(1, 0), player(1, 1), points(1)]
    elif heads[0] == heads[1] or (heads[1] != heads[3] and dice.chance(0.3)):
        dice.traits.add("both sides, then both scores")
        columns = [side(0), side(1), points(0), points(1)]
    else:
        columns = [side(0), points(0), side(1), points(1)]
    lines = _each_round(dice.chance(0.2, "total rows")) if by_round else lambda game: [Line(game)]
    return club, Table(lines, lambda _: columns, has_rounds=by_round)


def row_per_player(dice):
    club = random_clubs.club(dice, {2: 1}, sides_at_a_table=2)
    columns = [
        Column(dice.pick("Player", "Name"), lambda line: (line.player,)),
        Column("Partner", lambda line: tuple(set(line.game.sides[line.side]) - {line.player})),
    ]
    opponents = dice.trait({"no opponents": 55, "two opponent columns": 28, "one opponents column": 17})
    if opponents == "one opponents column":
        columns.append(Column("Opponents", lambda line: line.game.sides[1 - line.side]))
    if opponents == "two opponent columns":
        word = dice.pick("Opponent", "Opponent", "Opp")
        columns += [
            Column(f"{word} {at + 1}", lambda line, at=at: (line.game.sides[1 - line.side][at],)) for at in (0, 1)
        ]
    rounds = dice.trait({"totals only": 65, "rounds across": 20, "rounds down": 15})
    down = rounds == "rounds down"
    columns += _round_columns(dice, club) if rounds == "rounds across" else score_columns(dice, club, EACH, down)

    def lines(game):
        return [
            Line(game, side, at, player)
            for at in (range(game.length) if down else [None])
            for side in (0, 1)
            for player in game.sides[side]
        ]

    return club, Table(lines, lambda _: columns, rounds != "totals only", shows_games=opponents != "no opponents")


LAYOUTS = {
    row_per_side_per_round: 16,
    row_per_side_per_game: 12,
    column_per_round: 16,
    column_per_side_by_round: 20,
    column_per_side_by_game: 12,
    facing_sides: 15,
    row_per_player: 9,
}


def _each_side(game):
    return [Line(game, side) for side in range(len(game.sides))]


def _each_round(totals):
    return lambda game: [Line(game, round=at) for at in range(game.length)] + [Line(game, is_total=True)] * totals


def _side_columns(dice, club):
    if club.side_size == 2 and dice.chance(0.15, "a column for each partner"):
        heads = dice.pick(("Player 1", "Player 2"), ("Player", "Partner"), ("Partner 1", "Partner 2"))
        return [
            Column(head, lambda line, at=at: (line.game.sides[line.side][at],), in_totals=True)
            for at, head in enumerate(heads)
        ]
    heads = (
        ("Player", "Player", "Name", "Who") if club.side_size == 1 else ("Team",) * 4 + ("Players", "Partners", "Names")
    )
    return [Column(dice.choice(heads), lambda line: line.game.sides[line.side], in_totals=True)]


def _column_of(side, heading, figure, absent="", in_totals=False):
    def cell(line):
        return figure(line, line.game.sides.index(side)) if side in line.game.sides else absent

    return Column(heading, cell, in_totals=in_totals)


def _round_columns(dice, club):
    way = way_of_scoring(dice, club, {EACH: 88, RUNNING: 8, BESIDE: 4})
    spelling = dice.weighted({"Round {}": 45, "R{}": 15, "Hand {}": 20, "Rd {}": 8, "{}": 6, "Round {} ({})": 6})

    def column(heading, at, figure):
        return Column(heading, lambda line: figure(Line(line.game, line.side, at)) if at < line.game.length else "")

    own, columns = [], []
    for at in range(max(game.length for game in club.games)):
        heading = spelling.format(at + 1, (50, 90, 120, 150, 180)[at])
        own.append(column(heading, at, Line.so_far if way == RUNNING else Line.score))
        columns.append(own[-1])
        if way == BESIDE and at:
            columns.append(column("Subtotal", at, Line.so_far))
    if dice.chance(0.25 if way == RUNNING else 0.75, "total column"):
        heading = dice.pick("Total", "Total", "Total", "Final", "Final score", "Score", "Game total")
        adds = () if way == RUNNING else tuple(own)
        columns.append(Column(heading, lambda line: Points(line.game.totals[line.side]), adds=adds))
    return columns

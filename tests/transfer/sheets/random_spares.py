"""Columns that clubs keep beside their scores, and that change no result."""

from itertools import count

from tests.transfer.sheets.random_columns import Column, Points


def spares(dice, club, table, taken):
    """The columns before the keys, those between the keys and the sides, and those after the scores."""
    line = table.lines(club.games[0])[0]
    kinds = [_head_count, _winner, _winner, _margin, _minutes, _place_played, _high_score, _start]
    if line.round is not None:
        kinds += [_dealer, _dealer, _minimum, _minimum, _went_out]
    if line.side is not None:
        kinds += [_books, _books]
    if line.side is not None and line.round is None:
        kinds += [_won, _won, _rank, _against, _season_total]
    before, between, after = [], [], []
    taken = {str(heading).casefold() for heading in (*taken, *club.players)}
    for kind in dict.fromkeys(dice.choices(kinds, k=dice.weighted({0: 40, 1: 30, 2: 20, 3: 7, 4: 3}))):
        columns = kind(dice, club)
        headings = {column.heading.casefold() for column in columns}
        if not headings & taken:
            taken |= headings
            dice.traits.add(f"spare{kind.__name__.replace('_', ' ')}")
            early = kind in (_head_count, _place_played, _start, _dealer, _minimum) and dice.chance(0.6)
            (between if early else after).extend(columns)
    if not table.header_per_game and dice.chance(0.06, "spare row numbers"):
        numbers = count(1)
        before.append(Column(dice.pick("#", "No.", "Row", "ID"), lambda _: next(numbers)))
    return before, between, after


def _head_count(dice, club):
    heading = dice.pick("# of players", "Players", "No. of players", "Player count", "Head count")
    return [Column(heading, lambda line: len(line.game.players), once=dice.chance(0.4))]


def _winner(dice, club):
    def winner(line):
        return line.game.winners[0] if len(line.game.winners) == 1 else "Tie"

    return [Column(dice.pick("Winner", "Winner", "Won by"), winner, once=dice.chance(0.7))]


def _margin(dice, club):
    def margin(line):
        *_, second, first = sorted(line.game.totals)
        return Points(first - second)

    return [Column(dice.pick("Margin", "Difference", "Diff", "Point spread"), margin, once=dice.chance(0.7))]


def _high_score(dice, club):
    return [Column(dice.pick("High score", "Top score", "Best"), lambda line: Points(max(line.game.totals)), once=True)]


def _minutes(dice, club):
    heading = dice.pick("Minutes", "Mins", "Length (min)", "Duration")
    return [Column(heading, lambda line: line.game.minutes, once=dice.chance(0.6))]


def _start(dice, club):
    return [Column(dice.pick("Time", "Started"), lambda line: f"{2 * line.game.sitting - 1}:30 PM", dice.chance(0.5))]


def _place_played(dice, club):
    places = ("Clubhouse", "Library", "Ruth's", "Church hall")
    return [Column(dice.pick("Location", "Where", "Place"), lambda line: places[line.game.night % 4], dice.chance(0.5))]


def _dealer(dice, club):
    return [Column("Dealer", lambda line: (line.game.players[line.round % len(line.game.players)],))]


def _minimum(dice, club):
    heading = dice.pick("Minimum", "Min", "Meld", "Opening", "Min meld", "Points to open")
    return [Column(heading, lambda line: (50, 90, 120, 150, 180)[line.round])]


def _went_out(dice, club):
    def went_out(line):
        out = min(range(len(line.game.sides)), key=lambda side: line.hands(side)[0].left)
        return line.game.sides[out] if line.side is None else "x" * (line.side == out)

    return [Column("Went out", went_out)]


def _books(dice, club):
    def books(heading, counted):
        return Column(heading, lambda line: sum(map(counted, line.hands())))

    if dice.chance(0.5):
        return [books(dice.pick("Books", "# books", "Books made"), lambda hand: hand.clean + hand.dirty)]
    clean, dirty = dice.pick(("Clean", "Dirty"), ("Clean books", "Dirty books"), ("Red books", "Black books"))
    return [books(clean, lambda hand: hand.clean), books(dirty, lambda hand: hand.dirty)]


def _won(dice, club):
    heading, *marks = dice.pick(("Win", 0, 1), ("W/L", "L", "W"), ("Result", "Lost", "Won"), ("Won?", "", "x"))
    return [Column(heading, lambda line: marks[line.game.sides[line.side] in line.game.winners])]


def _rank(dice, club):
    def rank(line):
        return 1 + sum(total > line.score() for total in line.game.totals)

    return [Column(dice.pick("Place", "Rank"), rank)]


def _against(dice, club):
    def against(line):
        return Points(sum(line.game.totals) - line.score())

    return [Column(dice.pick("Points against", "Against"), against)]


def _season_total(dice, club):
    def so_far(line):
        who = {line.player} if line.player else set(line.game.sides[line.side])
        return Points(
            sum(
                total
                for game in club.games[: line.game.number]
                for side, total in zip(game.sides, game.totals, strict=True)
                if who <= set(side)
            )
        )

    return [Column(dice.pick("Season total", "Year to date", "Running total"), so_far)]

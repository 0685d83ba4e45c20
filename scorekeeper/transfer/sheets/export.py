"""Games and standings, out to CSV and to a workbook. A person's text never becomes a formula."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db.models import Q
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter

from rules import limits
from rules.game import Side
from scorekeeper.models import Club, Game
from scorekeeper.models.keys import visible
from scorekeeper.queries import games, loading, seasons
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.progress import Progress, unwatched, watched
from scorekeeper.queries.snapshot import one_moment
from scorekeeper.queries.standings import Standings
from scorekeeper.transfer import standings as written
from scorekeeper.transfer.sheets.read.files import FORMULA_STARTS

Row = Sequence[Any]
CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
REMARKS = ("Substitutes", "Note")
_WIDTHS = {"Date": 12, "Game": 15, "Team": 28, "Player": 18, "Season": 18, "Substitutes": 24, "Note": 40}


def game_rows(club: Club, progress: Progress = unwatched) -> Iterator[Row]:
    """Each finished game's counted rounds. A player has a column, since a name may hold "&" or "+".

    The players are those whom the game counts for, so that importing it gives the same standings.
    """
    finished = games.kept(club).filter(status=Game.Status.FINISHED).reverse()
    remarked = finished.filter(~Q(note="") | Q(seats__shared=True)).exists()
    seats = range(1, limits.PLAYERS_IN_A_SIDE + 1)
    yield [
        "Date",
        "Game",
        "Round",
        "Team",
        "Score",
        *(f"Player {seat}" for seat in seats),
        "Season",
        "Friendly",
        "Guests",
        *(REMARKS if remarked else ()),
    ]
    every = seasons.of_club(club)
    ids = list(finished.values_list("id", flat=True))
    for loaded in watched(loading.load_in_batches(ids), len(ids), progress):
        game = loaded.game
        season = seasons.of_game(every, game)
        scores = {place: row.score for place, row in loaded.tallies.items() if row.counted}
        for number in range(1, max((number for number, _ in scores), default=0) + 1):
            for side, players in zip(loaded.sides, loaded.counts_for, strict=True):
                yield [
                    game.date,
                    game.id,
                    None if game.totals_only else number,
                    str(Side(tuple(map(str, players)), side.name)),
                    scores.get((number, side.position), 0),
                    *(players[seat - 1].name if seat <= len(players) else None for seat in seats),
                    season.name if season else None,
                    "yes" if game.friendly else None,
                    " ".join(str(seat) for seat, player in enumerate(players, 1) if player.guest) or None,
                    *(_remarks(loaded, number, side.position) if remarked else ()),
                ]


def _remarks(loaded: LoadedGame, round_number: int, side: int) -> Row:
    """A substitute is told on the team's row for the round that they sat down in, and the note on the first row."""
    changes = [
        f"{player} for {seat.in_round(first - 1)}"
        for seat in loaded.seats[side]
        for first, player in seat.substitutes
        if first == round_number
    ]
    is_first = (round_number, side) == (1, 0)
    return ["; ".join(changes) or None, loaded.game.note if is_first and loaded.game.note else None]


def standings_rows(standings: Standings) -> Iterator[Row]:
    extra = [] if standings.ranking.by in ("points", "average") else [written.heading(standings.ranking)]
    yield ["Rank", "Player", "Games", "Won", "Tied", "Lost", "Points", "Average", *extra]
    for line, figures in zip(standings.lines, written.as_json(standings), strict=True):
        figure = line.standing.figure * (100 if standings.ranking.by == "win_share" else 1)
        yield [*figures.values(), *[round(float(figure), 1)] * len(extra)]


def as_csv(rows: Iterable[Row]) -> bytes:
    """With a byte order mark, or Excel would garble accents."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple(FORMULA_STARTS)) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def as_workbook(worksheets: dict[str, Iterator[Row]]) -> bytes:
    book = Workbook(write_only=True)
    bold, felt = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="14503C")
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        headers = [WriteOnlyCell(sheet, name) for name in next(rows)]
        for column, header in enumerate(headers, 1):
            header.font, header.fill = bold, felt
            sheet.column_dimensions[get_column_letter(column)].width = _WIDTHS.get(str(header.value).split()[0], 10)
        sheet.append(headers)
        for row in rows:
            cells = [WriteOnlyCell(sheet, visible(value) if isinstance(value, str) else value) for value in row]
            for cell, value in zip(cells, row, strict=True):
                if isinstance(value, str):
                    # The format keeps it text when somebody edits the cell.
                    cell.data_type, cell.number_format = "s", "@"
                elif isinstance(value, int | float):
                    cell.number_format = "#,##0" if isinstance(value, int) else "#,##0.0"
            sheet.append(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def of_games(club: Club, kind: str, progress: Progress = unwatched) -> bytes:
    """The workbook holds the all-time standings too."""
    with one_moment():
        if kind == "csv":
            return as_csv(game_rows(club, progress))
        return as_workbook({"Games": game_rows(club, progress), "Standings": standings_rows(Standings(club, None))})


def of_standings(standings: Standings, kind: str) -> bytes:
    rows = standings_rows(standings)
    return as_csv(rows) if kind == "csv" else as_workbook({"Standings": rows})

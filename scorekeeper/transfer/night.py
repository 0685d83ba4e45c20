"""A night's results as figures and as text, the same for the page, a newsletter and a spreadsheet."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from django.utils.dateformat import format as format_date

from rules.night import PRIZES, Prize
from rules.standings import WAYS, Ranking, Standing
from rules.words import listed, number
from scorekeeper.models import Night, Player
from scorekeeper.queries.standings import Standings
from scorekeeper.transfer import standings as written
from scorekeeper.transfer.sheets.export import Row, as_csv, as_workbook

_TOP_OF_THE_SEASON = 5


@dataclass(frozen=True)
class Cell:
    """One person's game."""

    number: int
    totals: tuple[int, ...]
    """A substitute may have two."""
    instead: str = ""
    """Why there is no total."""

    def __str__(self) -> str:
        return " and ".join(map(number, self.totals)) or self.instead


@dataclass(frozen=True)
class Line:
    player: Player
    games: list[Cell]
    standing: Standing | None = None
    """None for someone with no finished game."""
    figure: str = ""
    too_few: bool = False
    """They have not played enough games for a prize."""

    @property
    def rank(self) -> str:
        """ "3", or "3=" if it is shared."""
        return written.place(self.standing) if self.standing else ""

    @property
    def total(self) -> str:
        return number(self.standing.record.points) if self.standing else ""

    @property
    def start(self) -> str:
        return f"{self.rank}{'' if self.standing.shared else '.'}" if self.standing else "–"


@dataclass(frozen=True)
class Won:
    kind: Prize
    winners: list[Player]
    value: Fraction | None
    is_average: bool

    @property
    def title(self) -> str:
        return f"{PRIZES[self.kind]}, by average" if self.is_average else PRIZES[self.kind]

    @property
    def names(self) -> str:
        return listed(map(str, self.winners))

    @property
    def figure(self) -> str:
        """Empty for the door prize."""
        return "" if self.value is None else written.rounded(self.value)


class Report(Protocol):
    @property
    def night(self) -> Night: ...
    @property
    def numbers(self) -> list[int]: ...
    @property
    def ranking(self) -> Ranking: ...
    @property
    def everyone(self) -> list[Line]: ...
    @property
    def prizes(self) -> list[Won]: ...
    @property
    def so_far(self) -> str: ...
    @property
    def notes(self) -> list[str]: ...
    @property
    def star(self) -> str: ...


def top_of(season: Standings) -> list[Line]:
    """Everyone who shares the last of these places is in it."""
    return [
        Line(season.players[each.player], [], each, written.figure(each, season.ranking))
        for each in season.over(season.games)
        if each.rank and each.rank <= _TOP_OF_THE_SEASON
    ]


def leaders_by(season: Standings) -> str:
    return f"The leaders, by {WAYS[season.ranking.by]}"


def as_message(report: Report, season: Standings) -> str:
    """For a newsletter or a group chat, where columns don't line up."""
    night, top = report.night, top_of(season)
    paragraphs = [
        [f"{night.club.name}: club night, {format_date(night.date, 'l j F Y')}", report.so_far],
        [f"{each.title}: {each.names}" + (f" ({each.figure})" if each.figure else "") for each in report.prizes],
        [_in_words(line, report) for line in report.everyone],
        [*report.notes, report.star] if report.star else report.notes,
        [f"{season.title}. {leaders_by(season)}:", *(f"{each.start} {each.player}: {each.figure}" for each in top)]
        * bool(top),
    ]
    return "\n\n".join("\n".join(filter(None, lines)) for lines in paragraphs if lines)


def _in_words(line: Line, report: Report) -> str:
    games = "; ".join(str(cell).lower() for cell in line.games)
    if not line.standing:
        return f"{line.start} {line.player}: {games}"
    says_more = len(line.games) > 1 or games != line.figure
    return f"{line.start} {line.player}{' *' if line.too_few else ''}: {line.figure}" + (
        f" ({games})" if says_more else ""
    )


def rows(report: Report) -> Iterator[Row]:
    ranking = report.ranking
    extra = [] if ranking.by in ("points", "average") else [written.heading(ranking)]
    yield [
        "Rank",
        "Player",
        *(f"Game {each}" for each in report.numbers),
        "Games",
        "Total",
        "Average",
        *extra,
        "Prizes",
    ]
    for line in report.everyone:
        figures: list[float | None] = [0, None, None, *[None] * len(extra)]
        if each := line.standing:
            figure = round(float(each.figure * (100 if ranking.by == "win_share" else 1)), 1)
            figures = [each.record.games, each.record.points, round(float(each.record.average), 2)]
            figures += [figure] * len(extra)
        yield [
            each.rank if each else None,
            line.player.name,
            *(cell.totals[0] if len(cell.totals) == 1 else str(cell) for cell in line.games),
            *figures,
            "; ".join(prize.title for prize in report.prizes if line.player in prize.winners) or None,
        ]


def as_spreadsheet(report: Report, kind: str) -> bytes:
    if kind == "csv":
        return as_csv(rows(report))
    notes: list[Row] = [[each] for each in ("Note", report.so_far, *report.notes) if each]
    return as_workbook({"Results": rows(report), "Notes": iter(notes)})

"""Cuts a worksheet into blocks, each a header with the rows below it. They may lie below or beside each other."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.read import cells
from scorekeeper.transfer.sheets.read.headers import is_part, is_plain, role_of
from scorekeeper.transfer.sheets.read.worksheet import Row, Rows, Worksheet, at, refuse

MOST_COLUMNS = 300
_MOST_TITLE_ROWS = 50
_WHEN = ("date", "game", "round")


@dataclass(frozen=True)
class Block:
    worksheet: str
    row: int
    header: Row
    rows: Rows
    left: int = 0
    """Its first column. The cells before that are empty."""

    @cached_property
    def width(self) -> int:
        return min(max([len(self.header), *(len(row) for _, row in self.rows)]), MOST_COLUMNS)

    def between(self, left: int, right: int) -> "Block":
        def cut(row: Row) -> Row:
            last = max((column for column, cell in enumerate(row[:right]) if cell), default=0)
            return [""] * left + row[left : last + 1]

        rows = [(number, cut(row)) for number, row in self.rows if any(row[left:right])]
        return replace(self, header=cut(self.header), rows=rows, left=left)


def blocks(worksheet: Worksheet, picked: Collection[str]) -> list[Block]:
    """Empty if no row names the columns. `picked` are the keys of the headings that a person has named.

    Raises Unreadable.
    """
    rows = _with_joined_headers(worksheet.rows)
    if not (starts := _headers(rows, picked)):
        return []
    if any(len(rows[start][1]) > MOST_COLUMNS for start in starts):
        raise refuse(f"a header is wider than the limit of {MOST_COLUMNS} columns")
    whole = Block(worksheet.name, *rows[starts[0]], rows[starts[0] + 1 :])
    if len(beside := list(_side_by_side(whole))) == 1:
        return [each for block in _one_below_another(whole, rows, starts) for each in _side_by_side(block)]
    # A list at the side would hide the headers that come further down.
    found: list[Block] = []
    for part in beside:
        own = [(part.row, part.header), *part.rows]
        found += _one_below_another(part, own, sorted({0, *_headers(own, picked)}))
    return found


def _one_below_another(whole: Block, rows: Rows, starts: list[int]) -> Iterator[Block]:
    # A header that is only repeated, as on each printed page, changes nothing.
    changes = starts[:1] + [now for before, now in pairwise(starts) if rows[now][1] != rows[before][1]]
    headers = set(starts)
    for start, end in pairwise([*changes, len(rows)]):
        below = [rows[index] for index in range(start + 1, end) if index not in headers]
        if end < len(rows) and below and _is_a_title(below[-1][1]):
            below.pop()
        yield replace(whole, row=rows[start][0], header=rows[start][1], rows=below)


def could_be_header(row: Row) -> bool:
    """It has words where data has scores. "1, 2, 3, 4" over the rounds is allowed."""
    filled = [cell for cell in row if cell]
    if not 2 <= len(filled) <= MOST_COLUMNS or any(len(cell) > 2 and cell.isdecimal() for cell in filled):
        return False
    figures = [cell for cell in filled if cells.is_score(cell) or cells.is_failed(cell)]
    in_order = len(figures) > 2 and figures == [str(each) for each in range(1, len(figures) + 1)]
    return len(figures) < len(filled) and (in_order or not figures)


def _is_a_title(row: Row) -> bool:
    return sum(map(bool, row)) == 1 and not any(map(cells.is_score, row))


def has_scores(row: Row, least: int = 2) -> bool:
    return sum(map(cells.is_score, row[:MOST_COLUMNS])) >= least and not could_be_header(row)


def _with_joined_headers(rows: Rows) -> Rows:
    """Names that each span a few headings, such as Score and Total, are put in front of those."""
    joined: Rows = []
    for number, row in rows:
        if joined and could_be_header(row) and (both := _joined(joined[-1][1], row)):
            joined[-1] = number, both
        else:
            joined.append((number, row))
    return joined


def _joined(above: Row, row: Row) -> Row | None:
    starts = [column for column, name in enumerate(above) if name and at(row, column) and role_of(name) not in _WHEN]
    if len(starts) < 2 or not could_be_header(above):
        return None
    span = starts[1] - starts[0]
    group = row[starts[0] : starts[1]]
    scored = all(
        role_of(each) in ("score", "total", "running", "one round", "round") or is_part(each) for each in group
    )
    if (
        not scored
        or (span == 1 and role_of(above[starts[0]]))
        or any(row[each : each + span] != group for each in starts)
    ):
        return None
    names = {column: above[start] for start in starts for column in range(start, start + span)}
    return [
        f"{names[column]} {cell}" if column in names else cell or at(above, column) for column, cell in enumerate(row)
    ]


def _headers(rows: Rows, picked: Collection[str]) -> list[int]:
    """Titles and notes may stand above the first."""

    def known(index: int) -> int:
        words = [cell for cell in rows[index][1] if not cells.is_blank(cell)]
        return len({name_key(cell) if name_key(cell) in picked else role_of(cell) for cell in words} - {""})

    def below(index: int) -> Row:
        return next((each for _, each in rows[index + 1 : index + 4] if sum(map(bool, each)) > 1), [])

    def fit(index: int) -> tuple[int, int, int]:
        """Of headers that are as well known, the first that stands over scores, or else the widest."""
        return known(index), len(rows) - index if has_scores(below(index)) else 0, sum(map(bool, rows[index][1]))

    def stands_alone(index: int) -> bool:
        return has_scores(below(index), 1 if known(index) > 1 else 2)

    candidates = [index for index, (_, row) in enumerate(rows) if could_be_header(row)]
    best = max((index for index in candidates if index < _MOST_TITLE_ROWS), key=fit, default=None)
    if best is None:
        return []
    starts = [next(index for index in candidates if index == best or stands_alone(index))]
    for index in (index for index in candidates if index > starts[0]):
        after_a_gap = rows[index][0] > rows[index - 1][0] + 1 or _is_a_title(rows[index - 1][1])
        is_new = after_a_gap and (known(index) > 1 or not known(starts[-1])) and stands_alone(index)
        if index == best or is_new or any(_alike(rows[each][1], rows[index][1]) for each in (starts[0], starts[-1])):
            starts.append(index)
    return starts


def _alike(header: Row, row: Row) -> bool:
    """A header may come again further down, over other teams."""
    if known := [(column, role) for column, name in enumerate(header) if (role := role_of(name))]:
        return all(role_of(at(row, column)) == role for column, role in known) or (
            row[: known[0][0] + 1] == header[: known[0][0] + 1] and known[0][1] in _WHEN
        )
    return any(cell and cell in header for cell in row)


def _side_by_side(block: Block) -> Iterator[Block]:
    """Another block starts where the first heading comes again, or with a list of its own past an empty column."""
    header = block.header[:MOST_COLUMNS]
    first = next((name for name in header if name), "")
    cuts = [column for column, name in enumerate(header) if name == first and role_of(name) in (*_WHEN, "table")][1:]
    cuts += [column for column in range(2, len(header)) if column not in cuts and _starts_a_list(block, column)]
    if not cuts:
        yield block
        return
    for left, right in pairwise([0, *sorted(cuts), block.width]):
        yield block.between(left, right)


def _starts_a_list(block: Block, column: int) -> bool:
    header = block.header
    if header[column - 1] or role_of(header[column]) not in ("side", "summary", *_WHEN):
        return False
    filled = Counter(index for _, row in block.rows for index, cell in enumerate(row[:MOST_COLUMNS]) if cell)
    before, after = [name for name in header[:column] if name], [name for name in header[column:] if name]
    # Team, Score, a gap, Team, Score is one game to a row.
    faces = role_of(after[0]) == "side" and any(list(pair) == after[:2] for pair in pairwise(before))

    def has_numbers(columns: range) -> bool:
        """Under a heading for scores, or under two that could be players' names."""
        rows = [row for _, row in block.rows[:20]]
        roles = [
            "score" if is_plain(header[each]) else role_of(header[each])
            for each in columns
            if header[each] and any(cells.is_score(at(row, each)) for row in rows)
        ]
        return roles.count("") > 1 or bool({"score", "total", "running", "summary", "one round"} & set(roles))

    if filled[column - 1] or faces or min(len(before), len(after)) < 2:
        return False
    return has_numbers(range(column)) and has_numbers(range(column, min(len(header), MOST_COLUMNS)))

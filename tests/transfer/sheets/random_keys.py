"""How a random sheet says which game and round a row is from."""

from dataclasses import dataclass

from tests.transfer.sheets.random_columns import Column

NUMBERED, NIGHTLY, TABLES, GAPS, UNMARKED = "games numbered", "numbered each night", "table column", "gaps", "unmarked"


@dataclass(frozen=True)
class Keys:
    columns: list[Column]
    dated: bool
    gaps: bool
    """A blank row comes between games."""
    total_column: Column | None
    """Where a Total row says so."""


def keys(dice, club, table):
    lines = table.lines(club.games[0])
    dated = not dice.chance(0.13, "no dates")
    once = len(lines) > 1 and dice.chance(0.3, "keys written once")
    mark = dice.trait(_marks(club, table, dated, one_row=len(lines) == 1))
    game = dice.weighted({"Game": 60, "Game #": 20, "Game No.": 8, "Game number": 6, "Match": 6})
    columns = []
    if dated:
        heading = dice.weighted({"Date": 80, "Date played": 8, "Played": 4, "When": 3, "Night": 3, "Day": 2})
        columns.append(Column(heading, lambda line: line.game.day, once))
    if mark in (NIGHTLY, TABLES) and (not dated or dice.chance(0.1)):
        columns.insert(0, Column("Week", lambda line: line.game.night, once))
    if mark == NUMBERED:
        columns.insert(dice.pick(0, 1, 1), Column(game, lambda line: line.game.number, once))
    if mark == NIGHTLY:
        columns.append(Column(game, lambda line: (line.game.sitting - 1) * club.tables + line.game.table, once))
    if mark == TABLES:
        names = dice.pick((1, 2, 3, 4), (1, 2, 3, 4), (1, 2, 3, 4), "ABCD")
        columns.append(Column(dice.pick("Table", "Table", "Table #"), lambda line: names[line.game.table - 1], once))
        if club.sittings > 1:
            columns.insert(len(columns) - dice.pick(0, 1), Column(game, lambda line: line.game.sitting, once))
    rounds = _round_column(dice) if lines[0].round is not None else None
    gaps = mark == GAPS or table.header_per_game or (len(lines) > 1 and dice.chance(0.2, "gaps as well"))
    return Keys([*columns, rounds] if rounds else columns, dated, gaps, rounds)


def _marks(club, table, dated, one_row):
    evident = table.shows_games or (dated and club.tables == club.sittings == 1)
    # Pairs listed with nothing between their games are plainly in need of a question. Lone players are not.
    askable = dated and club.side_size == 2
    return {
        NUMBERED: 30,
        NIGHTLY: 20 if club.tables * club.sittings > 1 else 0,
        TABLES: 40 if club.tables > 1 else 0,
        GAPS: 0 if one_row else 18,
        UNMARKED: 35 if evident else 4 if askable else 0,
    }


def _round_column(dice):
    heading = dice.weighted({"Round": 60, "Hand": 22, "Rd": 6, "Round #": 6, "Deal": 3, "Rnd": 3})
    spelling = dice.weighted({"": 88, f"{heading.removesuffix(' #')} {{}}": 9, "R{}": 3})
    return Column(heading, lambda line: spelling.format(line.round + 1) or line.round + 1)

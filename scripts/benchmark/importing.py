"""How the time and memory of `scorekeeper import` grow with the sheet."""

from argparse import Namespace

from benchmark.clubs import Clubs
from benchmark.report import Row, memory, times


def run(clubs: Clubs, options: Namespace) -> list[Row]:
    few, many = options.games, 10 * options.games
    one, small, large = (clubs.imported(games).run for games in (1, few, many))
    rows = [times(f"Importing {many:,} games", large.seconds, small.seconds, 12, f"{few:,} games")]
    if small.seconds > one.seconds:
        # Starting Python costs both sheets the same, which flatters the ratio above.
        growth = (large.seconds - one.seconds) / (small.seconds - one.seconds)
        rows.append(Row("  less the time to import one game", f"{growth:.2f}× (one game: {one.seconds:.2f} s)"))
    return [*rows, memory(f"Peak memory importing {many:,} games", large.peak_memory, 300)]

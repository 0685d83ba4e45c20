"""Tries the reader on more random sheets than the test has time for.

python -m tests.transfer.sheets.random_shares 0 5000    the shares for those seeds, and the smallest of each failure
python -m tests.transfer.sheets.random_shares 17        one seed's sheet, with what was expected and what was read
"""

import argparse
import os
import re
from collections import Counter, defaultdict

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from scorekeeper.transfer.sheets.read.answers import Answers  # noqa: E402
from scorekeeper.transfer.sheets.read.sheet import read_sheet  # noqa: E402
from tests.transfer.sheets.random_sheets import random_sheet  # noqa: E402
from tests.transfer.sheets.random_verdicts import KINDS, RIGHT, WRONG, Verdict, results, verdict  # noqa: E402


def print_shares(seeds):
    counts, causes = defaultdict(Counter), defaultdict(list)
    for seed in seeds:
        sheet = random_sheet(seed)
        found = _verdict(sheet)
        for group in ("all", sheet.layout):
            counts[group][found.kind] += 1
        if found.kind != RIGHT:
            size = sum(len(row) for rows in sheet.worksheets.values() for row in rows)
            why = re.sub(r"“.*?”|\d+|(?<=column )[A-Z]\b", "_", found.why)[:70]
            causes[found.kind, why, sheet.layout if found.kind == WRONG else ""].append((size, seed, sheet.traits))
    for group, count in sorted(counts.items()):
        shares = "  ".join(f"{kind} {count[kind] / count.total():6.1%}" for kind in KINDS)
        print(f"{group:26}{count.total():6}  {shares}")
    for (kind, why, layout), sheets in sorted(causes.items(), key=lambda each: (each[0][0], -len(each[1]))):
        smallest = " ".join(str(seed) for _, seed, _ in sorted(sheets)[:4])
        traits = Counter(trait for _, _, traits in sheets for trait in traits)
        usual = [trait for trait, times in traits.most_common(4) if len(sheets) > 2 and times >= 0.7 * len(sheets)]
        print(f"{kind} {len(sheets):4}  {why} {layout}  seeds {smallest}  {', '.join(usual)}")


def print_sheet(seed):
    sheet = random_sheet(seed)
    print(f"{sheet.layout}: {', '.join(sheet.traits)}")
    for name, rows in sheet.worksheets.items():
        print(f"\n[{name}]")
        for number, row in enumerate(rows, 1):
            print(f"{number:3}  {' | '.join(map(str, row))}")
    print("\nExpected", *sheet.expected, sep="\n  ")
    found = read_sheet(sheet.data, Answers())
    print("\nGot", *results(found), *found.faults, *found.notes, sep="\n  ")
    if found.question:
        print(f"  {found.question.words}", *(choice.words for choice in found.question.choices), sep="\n    ")
    for section in found.sections[:6]:
        columns = ", ".join(f"{column.heading}={column.meaning}" for column in section.columns)
        print(f"  [{section.worksheet}] row {section.row}: {section.left_out or columns}")
    print(f"\n{verdict(sheet)}")


def _verdict(sheet):
    """One crash shouldn't hide what became of the other seeds."""
    try:
        return verdict(sheet)
    except Exception as error:
        return Verdict(WRONG, repr(error))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("seed", type=int)
    parser.add_argument("stop", type=int, nargs="?", help="the first seed that is not tried")
    asked = parser.parse_args()
    if asked.stop is None:
        print_sheet(asked.seed)
    else:
        print_shares(range(asked.seed, asked.stop))

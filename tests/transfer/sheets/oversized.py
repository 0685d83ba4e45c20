"""Files that are past a limit, each with the words that must refuse it."""

from tests.transfer.sheets.saving import as_xlsx, parts_of, zipped

MB = 2**20
HEADER = b"Game,Team,Score\n"
ROW = b'<row spans="1:5">' + b'<c s="0" t="n"><v>1250</v></c>' * 5 + b"</row>"
SHEET = "xl/worksheets/sheet1.xml"


def workbook(*pieces, part=SHEET, before=b"</sheetData>"):
    parts = parts_of(as_xlsx([["Game", "Team", "Score"]]))
    start, end = parts[part].split(before)
    return zipped(parts | {part: [start, *pieces, before, end]})


def far_apart():
    """Each worksheet is within the limit, and a few bytes long."""
    row = [""] * 16_383 + ["x"]
    parts = parts_of(as_xlsx(**{f"S{at}": [row] if at == 0 else [] for at in range(20)}))
    rows = "".join(f'<row r="{at}"><c r="XFD{at}"><v>1</v></c></row>' for at in range(2, 200))
    sheet = parts[SHEET].replace(b"</sheetData>", rows.encode() + b"</sheetData>")
    return zipped(parts | {f"xl/worksheets/sheet{at}.xml": sheet for at in range(1, 21)})


def entities():
    parts = parts_of(as_xlsx([["Game", "Team", "Score"]]))
    nested = "".join(f'<!ENTITY e{at + 1} "{f"&e{at};" * 10}">' for at in range(9))
    start = f'<!DOCTYPE worksheet [<!ENTITY e0 "ha">{nested}]>'.encode()
    return zipped(parts | {SHEET: start + parts[SHEET].replace(b"<sheetData>", b"<sheetData>&e9;")})


FILES = {
    "bytes": (lambda: HEADER + b"x" * 10 * MB, "limit of 10 MB"),
    "rows": (lambda: HEADER + b"1,Ada,5\n" * 200_001, "limit of 200,000 rows"),
    "cells": (lambda: HEADER + b"," * 4_000_001, "limit of 4,000,000 cells"),
    "one cell": (lambda: HEADER + b"1,Ada," + b"5" * MB, "limit of 32,767 characters"),
    "zip bomb": (lambda: workbook(*[b" " * MB] * 101), "limit of 100 MB"),
    "workbook rows": (lambda: workbook(*[ROW * 1000] * 200), "limit of 200,000 rows"),
    "workbook cells": (lambda: workbook(*[b"<row>" + b"<c/>" * 1000 + b"</row>"] * 4001), "limit of 4,000,000 cells"),
    "workbook columns": (lambda: workbook(b"<row>", b"<c/>" * 3_900_000, b"</row>"), "limit of 16,384 columns"),
    "cells far apart": (far_apart, "limit of 4,000,000 cells"),
    "styles": (lambda: workbook(b"<xf/>" * 2 * MB, part="xl/styles.xml", before=b"</cellXfs>"), "limit of 8 MB"),
    "padding": (lambda: workbook(*[b"<x/>" * MB] * 20), "limit of 8 MB"),
    "entities": (entities, "damaged"),
    "name": (lambda: HEADER + b"1," + b"A" * 61 + b",5\n1,Ben,5", "60"),
    "players": (lambda: HEADER + b"1,A & B & C & D & E,5\n1,Ben,5", "at most 4 players"),
    "teams": (lambda: HEADER + b"".join(b"1,P%d,5\n" % at for at in range(9)), "at most 8 teams"),
    "rounds": (lambda: b"Round,Ada,Ben\n" + b"".join(b"%d,5,10\n" % at for at in range(1, 52)), "50 rounds"),
    "score": (lambda: HEADER + b"1,Ada,1000000\n1,Ben,5", "limit of ±999,999"),
}

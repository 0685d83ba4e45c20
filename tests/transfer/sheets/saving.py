"""The sample sheets, and rows saved as spreadsheets save them."""

import csv
import io
import re
import zipfile
from pathlib import Path

from openpyxl import Workbook

SAMPLES = Path(__file__).parent / "samples"
_SAVED_AS = {"kitchen": ("utf-8", ","), "notebook": ("utf-8-sig", ","), "league": ("cp1252", ";")}
NAMES = list(_SAVED_AS)


def sample(name):
    return (SAMPLES / f"{name}.csv").read_bytes()


def rows_of(name):
    encoding, separator = _SAVED_AS[name]
    return list(csv.reader(sample(name).decode(encoding).splitlines(), delimiter=separator))


def as_text(rows, separator=",", encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows=None, hidden=(), **worksheets):
    """A formula has no saved value, unless it is written as "=A1+B1→30"."""
    book = Workbook()
    book.remove(book.active)
    for title, its_rows in (worksheets or {"Scores": rows}).items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in its_rows:
            sheet.append([None if cell == "" else cell for cell in row])
    file = io.BytesIO()
    book.save(file)
    return zipped({name: _with_saved_values(part) for name, part in parts_of(file.getvalue()).items()})


def _with_saved_values(part):
    def saved(cell):
        kind = "" if cell[3] else ' t="str"'
        return f'<c r="{cell[1]}"{kind}><f>{cell[2]}</f><v>{cell[3]}</v></c>'

    return re.sub(r'<c r="(\w+)"><f>([^<]*)(?:→|&#8594;)([^<]*)</f><v ?(?:/>|></v>)</c>', saved, part.decode()).encode()


def parts_of(workbook):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    """A part is bytes, or a list of pieces if it is large."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, part in parts.items():
            with archive.open(name, "w") as entry:
                entry.writelines([part] if isinstance(part, bytes) else part)
    return file.getvalue()

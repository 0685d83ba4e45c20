"""Made-up sheets, bringing them in on the page, and what a club then holds."""

import io

import openpyxl
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from scorekeeper.models import Game, Player, Season, Seat, Side, Tally
from scorekeeper.queries.standings import Standings
from scorekeeper.transfer.standings import as_json
from tests.pages import visit

TWO_GAMES = """Date,Game,Round,Team,Score
2024-03-01,1,1,Ada & Ben,900
2024-03-01,1,1,Cleo & Dev,400
2024-03-01,1,2,Ada & Ben,-50
2024-03-01,1,2,Cleo & Dev,300
2024-03-08,1,1,Ada & Cleo,1200
2024-03-08,1,1,Ben & Dev,1200
"""
POINTS = {"Ada": 900 - 50 + 1200, "Ben": 900 - 50 + 1200, "Cleo": 400 + 300 + 1200, "Dev": 400 + 300 + 1200}
A_THIRD_GAME = "2024-03-15,1,1,Ada & Eve,100\n2024-03-15,1,1,Ben & Dev,700\n"
NOTHING = [0] * 6
_SO_FAR = {
    (1, "Ada"): (1450, 2350, 4560, 5860),
    (1, "Ben"): (300, 1450, 3900, 6450),
    (2, "Ada"): (1200, 3100, 4800, 6410),
    (2, "Ben"): (950, 2000, 3550, 5090),
}
RUNNING_TOTALS = "Game,Round,Team,Score\n" + "".join(
    f"{game},{at},{name},{total}\n" for (game, name), totals in _SO_FAR.items() for at, total in enumerate(totals, 1)
)
BESIDE_TOTALS = "Game,Round,Team,Score,So far\n" + "".join(
    f"{game},{at + 1},{name},{total - (0, *totals)[at]},{total}\n"
    for (game, name), totals in _SO_FAR.items()
    for at, total in enumerate(totals)
)
IN_ONE_CELL = "Date,Players,Scores\n" + "".join(f"2025-09-1{n},Ada+Ben,Ada 50{n}0 + Ben 6100\n" for n in range(3, 9))


def two_terms():
    """A workbook with a game on each of the worksheets Spring and Autumn, and an empty one."""
    book = openpyxl.Workbook()
    book.active.title = "Spare"
    for name, rows in {
        "Spring": [["Date", "Ada", "Ben"], ["2024-03-21", 900, 400]],
        "Autumn": [["Date", "Ada", "Cleo"], ["2024-10-21", 300, 700]],
    }.items():
        worksheet = book.create_sheet(name)
        for row in rows:
            worksheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def many(games):
    """Game n is Ada's 100n points against Ben's 0."""
    return "Game,Season,Ada,Ben\n" + "".join(f"{n},Old days,{100 * n},0\n" for n in range(1, games + 1))


def upload(phone, club, content, name="scores.csv"):
    """The page that choosing this file leads to."""
    file = SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)
    return visit(phone, phone.post(reverse("club-records", args=[club.id]), {"file": file})["Location"])


def accept(preview):
    button = next((each for each in preview.buttons if each.startswith("Import ")), None)
    assert button, preview
    return preview.press(button)


def match(preview, **players):
    """Says who each new name is."""
    return preview.fill({f"“{name}” is": player for name, player in players.items()}).press("Use these names")


def bring_in(phone, club, content):
    return accept(upload(phone, club, content))


def standings(club, season=None):
    return as_json(Standings(club, season))


def points(club, season=None):
    return {row["player"]: row["points"] for row in standings(club, season)}


def rows_held():
    """Hidden ones too."""
    return [model.objects.count() for model in (Game, Side, Seat, Tally, Player, Season)]

"""Made-up sheets, bringing them in on the page, and what a club then holds."""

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


def bring_in(phone, club, content):
    return accept(upload(phone, club, content))


def standings(club, season=None):
    return as_json(Standings(club, season))


def points(club, season=None):
    return {row["player"]: row["points"] for row in standings(club, season)}


def rows_held():
    """Hidden ones too."""
    return [model.objects.count() for model in (Game, Side, Seat, Tally, Player, Season)]

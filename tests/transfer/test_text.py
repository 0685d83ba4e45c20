"""Bytes to text. The names are made up."""

import random

import pytest

from scorekeeper.transfer.kinds import is_club_file
from scorekeeper.transfer.text import decode
from tests.transfer.sheets.reading import games

WESTERN = ["Zoë", "José", "Renée", "François", "Søren", "Müller", "Inés", "Åsa", "D’Arcy", "Þóra", "Éva", "Weiß"]
RUSSIAN = ["Аня", "Борис", "Вера", "Глеб", "Даша", "Егор", "Жанна", "Иван", "Юля", "Ольга", "Пётр"]
ANY = [*WESTERN, *RUSSIAN, "Ada", "李明", "نور", "👵 Nana", "Łukasz", "Ελένη", "★★★"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def sheets(names, others=()):
    """Wide ones, which are nearly all digits, and long ones, which repeat their names."""
    luck = random.Random(1)
    for _ in range(40):
        header = ["Round", luck.choice(names), *luck.sample(others or names, 3)]
        rounds = [[at, *(luck.randrange(-500, 4000) for _ in range(4))] for at in range(luck.choice([1, 4, 40, 400]))]
        separator = luck.choice(",;\t")
        yield "".join(separator.join(map(str, row)) + "\r\n" for row in [header, *rounds])
        yield "Team,Score\r\n" + "{} & {},4500\r\n{} & {},3900\r\n".format(*header[1:]) * len(rounds)


@pytest.mark.parametrize(
    ("names", "others", "encoding"),
    [
        *((ANY, (), encoding) for encoding in UNICODE),
        (RUSSIAN, ["Ada", "Ben", "Eve"], "utf-8"),
        (WESTERN, ["Ada", "Ben", "Eve"], "cp1252"),
        (WESTERN, (), "cp1252"),
        (["Mémé", "Pépé", "Léa", "Zoé", "Hélène", "Dédé"], (), "cp1252"),
        (["Päivi", "Väinö", "Sääski", "Mäkelä", "Yrjö", "Äijä"], (), "cp1252"),
        (RUSSIAN, (), "cp1251"),
    ],
)
def test_a_sheet_reads_as_it_was_written(names, others, encoding):
    assert [text[:40] for text in sheets(names, others) if decode(text.encode(encoding)) != text] == []


def test_a_sheet_from_a_russian_excel_gives_its_players():
    sheet = "Game;Team;Score\r\n1;Иван & Ольга;4280\r\n1;Борис & Вера;1420\r\n"
    assert games(sheet.encode("cp1251")) == [{"Иван & Ольга": [4280], "Борис & Вера": [1420]}]


def test_a_sheet_that_speaks_of_an_encoding_is_not_taken_at_its_word():
    assert decode("charset=cp1251\nZoë,5".encode()) == "charset=cp1251\nZoë,5"


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_an_export_with_another_ending_is_known_by_its_first_brace(encoding):
    assert is_club_file("club.txt", '\r\n {"club": "Zoë"'.encode(encoding))
    assert not is_club_file("club.txt", "Zoë,{Ada}".encode(encoding))

"""A long import on the real server, with a table in play."""

import re
import time

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.durability.phone import Phone
from tests.pages import visit
from tests.real_server import PATIENCE, real_server
from tests.table.scoring import just, save
from tests.transfer.imports.sheets import accept, many

pytestmark = pytest.mark.slow

GAMES = 2000


def written_so_far(page):
    found = re.search(r"Importing: ([\d,]+) of", page.text)
    return int(found[1].replace(",", "")) if found else None


def test_a_table_keeps_scoring_while_a_long_import_runs():
    with real_server() as server:
        phone = Phone(server)
        club = phone.start_club()
        game = phone.new_game(club, "Ada Ben Cleo Dev").press("Start game").path
        form = dict(visit(phone, f"{club}imports/").request("Preview")[2])
        form["file"] = SimpleUploadedFile("old.csv", many(GAMES).encode())
        chosen = phone.post(f"{club}imports/", encode_multipart(BOUNDARY, form), MULTIPART_CONTENT)
        page = accept(visit(phone, chosen["Location"]))

        total, saved_half_way, deadline = 0, 0, time.monotonic() + PATIENCE
        while (before := written_so_far(page)) is not None and time.monotonic() < deadline:
            total += 5
            assert save(phone.count(game, 1, 1, just(total))).status == 200
            page = page.reload()
            saved_half_way += before > 0 and written_so_far(page) is not None

        assert f"{GAMES:,} games imported" in page.text
        assert saved_half_way
        assert f"{total:,} total only" in visit(phone, game).text
        assert "Traceback" not in server.output

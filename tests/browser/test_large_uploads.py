"""A file that is far too large gets its page's own message, from the real server."""

from contextlib import closing
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from scorekeeper.hosting import uploads
from tests.browser import table
from tests.real_server import PATIENCE, real_server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with real_server() as running:
        yield running


def test_both_pages_give_their_limit_and_take_the_next_file(server, blank_phone, tmp_path):
    phone = blank_phone()
    phone.goto(server.url)
    phone.get_by_label("Club name").fill("Thursday")
    phone.get_by_label("Club name").press("Enter")
    phone.wait_for_url(lambda url: "/clubs/new/" not in url)
    club = server.url + "/clubs/" + phone.url.split("/clubs/")[1].split("/")[0]
    for page, button, name, megabytes, says in [
        ("imports/", "Preview", "scores.csv", 30, "larger than the limit of 10 MB."),
        ("imports/", "Preview", "club.json", 200, "larger than the limit of 20 MB."),
        ("games/load/", "Load the games", "games.json", 30, "larger than the limit of 1 MB for a game file."),
    ]:
        with (tmp_path / name).open("wb") as file:
            file.truncate(megabytes * 2**20)
        phone.goto(f"{club}/{page}")
        phone.get_by_label("The file").set_input_files(tmp_path / name)
        table.button(phone, button).click()
        expect(phone.get_by_text(says)).to_be_visible(timeout=PATIENCE * 1000)
    (tmp_path / "games.json").write_text('{"sides": [{"players": ["Ada"]}, {"players": ["Ben"]}], "rounds": []}')
    phone.get_by_label("The file").set_input_files(tmp_path / "games.json")
    table.button(phone, "Load the games").click()
    expect(phone.get_by_text("Added.")).to_be_visible()


@pytest.mark.parametrize(
    ("kind", "size"),
    [("application/json", uploads.MOST_BODY_BYTES), ("multipart/form-data; boundary=x", uploads.MOST_HEARD_OUT + 1)],
)
def test_any_other_huge_body_is_refused_unread(server, kind, size):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
        connection.request("POST", "/clubs/new/", headers={"Content-Type": kind, "Content-Length": str(size)})
        assert connection.getresponse().status == 413

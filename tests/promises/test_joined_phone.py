"""A phone that joined under the first release, and still holds counts in that release's form."""

import json
import shutil
from urllib.parse import urlencode

import pytest

from tests.durability.phone import Phone
from tests.hosting.backups.servers import FORMAT_1
from tests.pages import visit
from tests.promises.frozen import frozen
from tests.real_server import real_server

pytestmark = pytest.mark.slow

HELD = frozen("phone.json")
KITCHEN, _, CLASSIC = (f"/games/{entry['game']}/" for entry in HELD["waiting"])


@pytest.fixture
def phone(tmp_path):
    shutil.copyfile(FORMAT_1 / "joined.backup", tmp_path / "scorekeeper.sqlite3")
    with real_server(tmp_path) as server:
        yield Phone(server, HELD["cookie"])


def test_it_is_still_joined_and_its_waiting_counts_are_saved_once_under_its_name(phone):
    assert visit(phone, "/").texts("h1") == ["Friday"]
    token = visit(phone, KITCHEN).soup.find("input", attrs={"name": "csrfmiddlewaretoken"})["value"]
    for entry in HELD["waiting"] * 2:
        body = urlencode([*map(tuple, entry["fields"]), ("pressed", entry["at"]), ("csrfmiddlewaretoken", token)])
        answer = json.loads(
            phone.post(entry["url"], body, "application/x-www-form-urlencoded", "application/json").content
        )
        assert (answer["key"], answer["outcome"], answer["next"][:7]) == (entry["key"], "saved", "/games/")
    books, cut, went_out, misdeal = 2 * 500 + 6 * 300, 100, 100, 50
    assert visit(phone, KITCHEN).texts("[data-total]") == [
        f"{books + cut + went_out + (600 + 215) - 35 - misdeal:,}",
        "−620",
    ]
    laid, left, threes = 50 + 3 * 20 + 7 * 10, 4 * 5, 2 * 100 - 100 - 2 * 5
    assert visit(phone, CLASSIC).texts("[data-total]")[0] == str(500 + laid - left + threes)
    assert visit(phone, f"{KITCHEN}history/").text.count("Cleo scored round 1") == 2


def test_a_change_of_seat_from_then_is_undone_with_the_player_who_has_been_renamed_since(phone):
    assert visit(phone, KITCHEN).press("Undo").texts(".teams h2") == ["Ada & Ben", "Cleo & Devon"]

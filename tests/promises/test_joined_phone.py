"""A phone that joined under an earlier release, and still holds scores in that release's form."""

import json
from urllib.parse import urlencode

import pytest

from tests.pages import visit
from tests.promises import results
from tests.promises.frozen import FORMAT_1, FORMAT_2, each_format, frozen

pytestmark = pytest.mark.slow


@each_format
def test_it_is_still_joined_and_its_typed_counts_are_saved_once_under_its_name(phone, folder):
    waiting = frozen("phone.json", folder)["waiting"]
    assert visit(phone, "/").texts("h1") == [{FORMAT_1: "Friday", FORMAT_2: "Thursday"}[folder]]
    token = visit(phone, waiting[0]["url"]).soup.find("input", attrs={"name": "csrfmiddlewaretoken"})["value"]
    for entry in waiting * 2:
        body = urlencode([*map(tuple, entry["fields"]), ("pressed", entry["at"]), ("csrfmiddlewaretoken", token)])
        answer = json.loads(
            phone.post(entry["url"], body, "application/x-www-form-urlencoded", "application/json").content
        )
        assert (answer["key"], answer["outcome"], answer["next"][:7]) == (entry["key"], "saved", "/games/")
    assert {game: phone.totals(game) for game in results.TYPED[folder]} == results.TYPED[folder]
    game = waiting[0]["game"]
    assert phone.counts_by("Cleo", game) == sum(entry["game"] == game for entry in waiting)


@pytest.mark.parametrize("folder", [FORMAT_1])
def test_a_change_of_seat_from_then_is_undone_with_the_player_who_has_been_renamed_since(phone):
    game = frozen("phone.json")["waiting"][0]["game"]
    assert visit(phone, f"/games/{game}/").press("Undo").texts(".teams h2") == ["Ada & Ben", "Cleo & Devon"]

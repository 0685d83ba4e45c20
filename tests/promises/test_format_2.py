"""What the first release could not store: melds in a file, champions, a night, a question, and a pad's requests."""

import json

import pytest

from rules.gamefile import read_game
from rules.substitutes import Seat
from tests.durability.phone import rows
from tests.pages import visit
from tests.promises import results
from tests.promises.frozen import FORMAT_2, frozen

CLUB = frozen("club.json", FORMAT_2)


@pytest.fixture
def folder():
    return FORMAT_2


def test_a_game_file_opens_whole(empty):
    assert json.loads(empty.do("score", FORMAT_2 / "game.json", "--json"))["totals"] == results.WITH_SUBSTITUTES
    game = read_game(frozen("game.json", FORMAT_2))
    assert game.sides[0].shared == (Seat("Ben", ((2, "Eve"),), "Ben"),)
    assert game.note == "A made-up game. Ben left after round 1."


def test_the_pads_file_adds_its_new_game_and_its_counts_once(empty):
    empty.do("restore", FORMAT_2 / "server.backup")
    for added in ("Added 1 game", "Added 0 games"):
        assert empty.do("import", FORMAT_2 / "games.json", "--club", "Thursday").startswith(added)
    query = "SELECT total FROM scorekeeper_side WHERE game_id = '{}' ORDER BY position"
    for game, wanted in results.ON_THE_PAD.items():
        assert [total for (total,) in rows(empty.data, query.format(game))] == wanted


@pytest.mark.parametrize("words", [("restore", "server.backup"), ("import", "club.json", "--club", "Thursday")])
def test_closed_seasons_keep_their_champions(empty, words):
    empty.do(words[0], FORMAT_2 / words[1], *words[2:])
    # A late game put Cleo first in Winter, and the owner left the title. Dev won both of Spring's by the most.
    for season, champions in {"Winter": "Ada and Eve", "Spring": "Dev"}.items():
        lines = empty.do("standings", "--club", "Thursday", "--season", season).splitlines()
        assert [champions in line for line in lines if "champion" in line.lower()] == [True]


@pytest.mark.slow
def test_a_night_keeps_its_prizes(phone):
    assert visit(phone, f"/nights/{CLUB['nights'][0]['id']}/results/").texts(".prizes li") == [
        f"Dev High total, by average {(8000 + 8500) // 2:,}",
        "Ben and Ida High game 9,000",
        "Ada Door prize",
    ]


@pytest.mark.slow
def test_an_open_question_can_still_be_answered(phone):
    assert phone.totals(results.QUESTIONED) == [950, 750]
    visit(phone, f"/games/{results.QUESTIONED}/").press("Use the sent count")
    assert phone.totals(results.QUESTIONED) == [900, 750]


@pytest.mark.slow
def test_each_kind_of_import_can_still_be_undone(phone, tmp_path):
    ((secret,),) = rows(tmp_path, "SELECT secret FROM scorekeeper_link WHERE role = 'owner'")
    visit(phone, f"/join/{secret}/").press("Join the club")
    imports = rows(tmp_path, "SELECT kind, id FROM scorekeeper_import ORDER BY kind")
    assert [kind for kind, _ in imports] == ["club", "games", "sheet"]
    for _, batch in imports:
        page = visit(phone, f"/clubs/{CLUB['club']['id']}/imports/{batch}/")
        page.press(page.texts("form[action$='/undo/'] button")[0])
    # The three imported games are the only ones from 2025.
    left = {game["id"] for game in CLUB["games"] if game["date"] > "2026"}
    assert {game for (game,) in rows(tmp_path, "SELECT id FROM scorekeeper_game")} == left


@pytest.mark.slow
def test_the_pads_requests_are_answered_in_its_own_terms_and_saved_once(phone):
    asking, *sending = frozen("phone.json", FORMAT_2)["requests"]
    kept = json.loads(phone.get(asking["url"]).content)
    assert set(asking["keys"]) <= kept.keys()
    assert set(asking["keys of clubs"]) <= kept["clubs"][0].keys()
    for request in sending * 2:
        body = request["body"]
        reply = phone.post_json(request["url"], body)
        assert set(request["keys"]) <= reply.keys()
        assert set(request["keys of game"]) <= reply["game"].keys()
        held = [change["key"] for change in body["changes"] if "held" in change]
        assert (reply["outcome"], reply["at"], reply["held"]) == ("taken", body["game"], held)
    assert {game: phone.totals(game) for game in results.ON_THE_PAD} == results.ON_THE_PAD
    assert [phone.counts_by("Cleo", game) for game in results.ON_THE_PAD] == [4 * 2, 2]

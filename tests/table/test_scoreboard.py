import pytest
from django.urls import reverse

from scorekeeper.services import notes
from tests import made_up
from tests.table.scoring import alerts, board, count_page, enter, shown, totals


@pytest.fixture
def eleven(owner):
    return made_up.game(owner, house_rules="eleven")


def test_the_scoreboard_gives_the_round_its_minimum_the_books_and_the_dealer(owner, phone, game):
    page = board(phone, made_up.play(game, owner, (300, 800), (100, 100)))
    (header,) = page.texts("header")
    for words in ("Round 3 of 4", "Open with 120", "2 clean", "2 dirty", "1 wild", "Ben deals"):
        assert words in header
    assert f"Lead by {800 - 300}" in page.text


def test_under_openings_by_score_each_team_sees_its_own(owner, phone):
    game = made_up.play(made_up.game(owner, house_rules="hand-knee-foot"), owner, (15_000, 14_995))
    first, second = board(phone, game).texts(".teams .team")
    assert "Open with 90" in first
    assert "Open with 50" in second


def test_the_end_names_the_winner_and_draws_the_race(owner, phone, game):
    page = board(phone, made_up.play(game, owner, *[(200, 100)] * 4))
    assert f"Ada & Ben win by {4 * (200 - 100)}" in page.text
    assert [len(line["points"].split()) for line in page.soup.select(".chart polyline")] == [1 + 4, 1 + 4]


@pytest.mark.parametrize("score", [500, 0, -100])
def test_equal_totals_share_the_win(owner, phone, game, score):
    assert "share the win" in board(phone, made_up.play(game, owner, *[(score, score)] * 4)).text


def test_a_viewer_is_offered_nothing_that_writes(club, eleven):
    page = board(made_up.phone(club, "viewer"), eleven)
    assert set(page.buttons) == set(page.texts(".more-menu button:not([data-print])"))
    assert not {"Invite", "Score round 1", "Can we open?", "Game options", "A substitute"} & set(page.links)


def test_score_round_leaves_the_team_to_the_server(phone, game):
    assert board(phone, game).follow("Score round 1").url == reverse("count", args=[game.id, 1])


def test_can_we_open_goes_to_this_phones_team_or_else_the_first_that_has_not_opened(owner, club, game, phone):
    def offered(client):
        return board(client, game).follow("Can we open?").path

    first, second = (reverse("opening", args=[game.id, 1, team]) for team in (1, 2))
    assert (offered(phone), offered(made_up.phone(club, player="Dev"))) == (first, second)
    notes.opened(game=game, round_number=1, side=0, opened=True, by=owner)
    assert (offered(phone), offered(made_up.phone(club, player="Ada"))) == (second, first)


def test_the_games_note_is_shown_as_text(club, game, phone):
    club.games.update(note="<b>Ben's</b> birthday")
    assert board(phone, game).texts(".notes li") == ["<b>Ben's</b> birthday"]


def test_an_exact_cut_noted_at_the_deal_is_waiting_in_the_count(phone, eleven):
    board(phone, eleven).press("+ Exact cut: Cleo & Dev")
    enter(phone, eleven, {"melded": 100}, team=2)
    assert totals(phone, eleven) == [0, 100 + 300]


def test_a_double_tap_notes_one_exact_cut(phone, eleven):
    page = board(phone, eleven)
    page.press("+ Exact cut: Ada & Ben")
    page.press("+ Exact cut: Ada & Ben")
    assert shown(count_page(phone, eleven), "extras-exact_cut") == "1"


def test_each_partner_can_cut_exactly_once_and_the_note_can_be_cleared(phone, eleven):
    page = board(phone, eleven).press("+ Exact cut: Ada & Ben").press("+ Exact cut: Ada & Ben")
    assert page.texts(".cuts button") == ["Clear", "+ Exact cut"]
    page.press("Clear")
    assert shown(count_page(phone, eleven), "extras-exact_cut") == "0"


def test_an_exact_cut_noted_after_the_count_is_refused(phone, eleven):
    page = board(phone, eleven)
    enter(phone, eleven, {"melded": 100})
    assert "already counted" in alerts(page.press("+ Exact cut: Ada & Ben"))


def test_an_exact_cut_stays_in_its_own_round(owner, phone, eleven):
    board(phone, eleven).press("+ Exact cut: Ada & Ben")
    made_up.play(eleven, owner, (300, 0))
    assert shown(count_page(phone, eleven, 2), "extras-exact_cut") == "0"

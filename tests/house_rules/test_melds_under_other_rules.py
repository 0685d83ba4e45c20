"""What if? and a change of a game's rules, where the piles are known."""

import pytest
from django.urls import reverse

from rules.presets import CLASSIC
from rules.tally import Tally
from scorekeeper.queries.unsure import MOST_NAMED
from scorekeeper.queries.what_if import Question
from scorekeeper.services import profiles, substitutes
from tests import made_up
from tests.house_rules.editing import editor
from tests.made_up import CAUGHT, LAID_OUT, LAID_OUT_SCORES
from tests.pages import visit
from tests.rules.tables import house
from tests.standings import league
from tests.table.scoring import alerts, totals

REPLAY = "What if? Replay our games"
OURS, THEIRS = LAID_OUT_SCORES
BOOKS = CLASSIC.as_json()["books"]
BOOKS_OF_EIGHT = house(name="Eights", melds=CLASSIC.melds.model_dump() | {"book_size": 8})


def asked_to_move(phone, owner, game, rules):
    return visit(phone, reverse("move-game", args=[game.id, profiles.add(values=rules, reason="", by=owner).id]))


def undo_the_move(phone, game):
    phone.post(reverse("undo", args=[game.id, game.events.get(kind="moved").public_id]))


def counts(game):
    return made_up.loaded(game).scorecard.rounds


def test_what_if_prices_melds_exactly_and_is_sure_of_them(phone, owner, profile, game):
    league.end(made_up.play(game, owner, LAID_OUT), owner)
    page = editor(phone, profile).fill({"cards.joker": 100}).press(REPLAY)
    assert f"{OURS:,} → {OURS + 4 * 50:,}" in page.text
    assert f"Cleo & Dev {THEIRS:,}" in page.text, "a joker laid and a joker left cancel out"
    assert not page.texts("main .notice.doubt")


def test_a_smaller_book_says_how_many_melds_it_would_finish(phone, owner, game):
    fives = house(name="Fives", melds=CLASSIC.melds.model_dump() | {"book_size": 5})
    page = asked_to_move(phone, owner, made_up.play(game, owner, LAID_OUT), fives)
    assert "only 5 cards, so there would be 1 more book" in page.text, "the five aces"


def test_what_if_names_the_first_books_that_would_be_undone_and_counts_the_rest(phone, owner, profile):
    for _ in range(2):
        made_up.play(made_up.game(owner, day=league.JANUARY), owner, *[LAID_OUT] * 4)
    page = editor(phone, profile).fill({"melds.book_size": 8}).press(REPLAY)
    assert f"A book would need 8 cards, so {2 * 4 * (6 + 3)} books would be undone" in page.text
    *named, rest = page.texts("[data-undone] li")
    assert len(named) == MOST_NAMED
    assert named[1] == "1 Jan 2024, round 1, Cleo & Dev: clean book of tens; dirty books of sixes and eights"
    assert rest == f"And {(2 * 4 - MOST_NAMED // 2) * (6 + 3)} more books."


def test_with_fewer_rounds_a_shared_seat_counts_for_whoever_played_more_of_them(owner, club, game):
    seen = substitutes.Seen(club.players.get(name="Ben").id, game.revision)
    substitutes.sit_in(game=game, seen=seen, newcomer=substitutes.Newcomer("Eve", 2), by=owner)
    made_up.play(game, owner, *[(100, 50)] * 4)

    def ranked(rules):
        return {line.player.name for line in Question(club, rules).answer().lines}

    assert ranked(CLASSIC) == {"Ada", "Eve", "Cleo", "Dev"}
    assert ranked(house(rounds=[{"opening": 50}] * 2)) == {"Ada", "Ben", "Cleo", "Dev"}


def test_a_move_names_every_book_that_it_would_undo(phone, owner, game):
    kings = Tally(melds=["A A A A A A A A", "K K K K K K K"])
    made_up.play(game, owner, (kings, CAUGHT), (100, LAID_OUT[1]))
    page = asked_to_move(phone, owner, game, BOOKS_OF_EIGHT)
    assert page.texts("[data-undone] li") == [
        "Round 1, Ada & Ben: clean book of kings",
        "Round 2, Cleo & Dev: clean book of tens; dirty books of sixes and eights",
    ]
    assert "1 round score had only the number of books" in page.text
    page.press("Move this game")
    assert totals(phone, game) == [8 * 20 + 500 + 70 + 100, made_up.CAUGHT_SCORE + THEIRS - 500 - 2 * 300]


@pytest.mark.parametrize(
    ("rules", "lost", "ours"),
    [
        (BOOKS_OF_EIGHT, "[data-undone]", OURS - 2 * 500 - 3 * 300 - 1500),
        (house(name="No wild book", books=BOOKS[:2], to_go_out={}), "[data-unpriced]", OURS - 1500),
    ],
)
def test_a_move_keeps_the_piles_and_undoing_it_brings_the_books_back(phone, owner, game, rules, lost, ours):
    made_up.play(game, owner, LAID_OUT)
    page = asked_to_move(phone, owner, game, rules)
    assert page.texts(f"{lost} li")[0].endswith("wild book")
    page.press("Move this game")
    assert (totals(phone, game)[0], counts(game)) == (ours, (LAID_OUT,))
    undo_the_move(phone, game)
    assert (totals(phone, game), counts(game)) == ([OURS, THEIRS], (LAID_OUT,))


def test_an_other_book_that_melds_would_now_make_is_dropped_only_when_agreed_and_comes_back(phone, owner):
    sevens = {"key": "sevens", "name": "Sevens", "points": 1000}
    old = profiles.add(values=house(name="Old", books=[*BOOKS, sevens | {"of": "other"}]), reason="", by=owner)
    counted = Tally(melds=["A A A"], books={"sevens": 1}, other_cards=35)
    game = made_up.play(made_up.game(owner, house_rules=old.profile_id), owner, (counted, 0))
    page = asked_to_move(phone, owner, game, house(name="New", books=[*BOOKS, sevens | {"of": "7"}]))
    assert page.texts(".notice.error li") == ["Sevens books: 1"]
    assert "Tick the box" in alerts(page.press("Move this game"))
    page.fill({"may_drop": True}).press("Move this game")
    assert counts(game)[0][0] == Tally(melds=["A A A"], other_cards=35)
    undo_the_move(phone, game)
    assert (totals(phone, game)[0], counts(game)[0][0]) == (60 + 35 + 1000, counted)

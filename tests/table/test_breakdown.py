"""How a round was scored, and what the history says of a correction by melds."""

import gzip

from django.template.loader import render_to_string
from django.urls import reverse

from rules.presets import CLASSIC
from rules.scoring import breakdown
from rules.tally import Tally
from tests import made_up
from tests.made_up import CAUGHT, LAID_OUT, LAID_OUT_SCORES
from tests.pages import visit

KINGS = "K K K K K K K"


def sums(phone, game, number=1):
    return visit(phone, reverse("round", args=[game.id, number]))


def marked(tally, **context):
    drawn = render_to_string("parts/breakdown.html", {"lines": breakdown(CLASSIC, tally)} | context)
    return [row.split(">")[2].split("<")[0].strip() for row in drawn.split("<tr") if ">differs<" in row]


def test_each_teams_piles_and_cards_left_are_drawn_above_its_base_and_count(phone, owner, game):
    page = sums(phone, made_up.play(game, owner, LAID_OUT))
    assert page.texts("#team-2 .piles .spoken") == [
        f"Clean book: 7 tens. {70 + 500}",
        f"Dirty book: 5 sixes, 2 twos. {25 + 40 + 300}",
        f"Dirty book: 6 eights, joker. {60 + 50 + 300}",
        "Meld: 5 aces. 100",
        "Meld: 3 fours. 15",
    ]
    assert sorted(page.texts("#team-1 .hand .spoken")) == ["black three", "eight", "eight", "four"]
    assert page.texts("#team-1 .subtotal") == [f"Base (bonuses) {3700 - 5:,}", f"Count (cards) {750 - 25}"]
    assert page.texts(".big") == [f"{points:,}" for points in LAID_OUT_SCORES]


def test_only_cards_that_are_known_are_drawn(phone, owner, game):
    page = sums(phone, made_up.play(game, owner, (Tally(melds=[], left=35), Tally(melded={"K": 7}, left={"K": 2}))))
    assert page.texts(".playing-card") == []
    assert "Nothing on the table Left in hand: 35 points" in page.text


def test_an_odd_pile_is_marked_and_explained(phone, owner, game):
    made_up.count(game, owner, 1, 0, Tally(melds=[KINGS, "Q Q"]))
    page = sums(phone, game)
    assert len(page.soup.select(".pile.odd")) == 1
    assert "2 queens: A meld needs 3 cards" in page.text


def test_a_scorer_is_led_to_a_correction_or_a_first_count_and_a_viewer_is_not(phone, club, owner, game):
    made_up.count(game, owner, 1, 0, LAID_OUT[0])
    page = sums(phone, game)
    assert page.follow("Correct this score: Ada & Ben").url.endswith("?team=1")
    assert page.follow("Score round: Cleo & Dev").url.endswith("?team=2")
    assert sums(made_up.phone(club, "viewer"), game).texts("main .button") == []


def test_four_full_tables_stay_within_a_pages_weight(phone, owner):
    game = made_up.game(owner, ("Ada Ben", "Cleo Dev", "Eve Finn", "Gus Hal"))
    made_up.play(game, owner, (LAID_OUT[0], *[LAID_OUT[1]] * 3))
    assert len(gzip.compress(phone.get(reverse("round", args=[game.id, 1])).content)) <= 8 * 1024


def test_the_lines_that_differ_are_marked_in_words():
    assert marked(CAUGHT, differ={"Dirty books", "Cards left"}) == ["Dirty books", "Cards left"]
    assert marked(Tally(total=900), differ={"Total only"}) == ["Total only"]
    assert marked(CAUGHT) == []


def test_the_history_says_which_piles_and_cards_a_correction_changed(phone, owner, game):
    made_up.count(game, owner, 1, 0, Tally(melds=[KINGS, "A A A"], left={"8": 2}))
    made_up.count(game, owner, 1, 0, Tally(melds=["K K K K K K 2", "A A A", "5 5 5"], left={"8": 1}, black_caught=1))
    assert visit(phone, reverse("game-history", args=[game.id])).texts(".changes li") == [
        "Pile of kings 7 kings → 6 kings, two",
        "Pile of fives added, 3 fives",
        "Eights left 2 → 1",
        "Clean books 1 → 0",
        f"Cards laid {70 + 60} → {80 + 60 + 15}",
        "Cards left 20 → 10",
        "Dirty books 0 → 1",
        "Black threes caught 0 → 1",
    ]


def test_counting_the_same_table_another_way_changes_no_figure_in_the_history(phone, owner, game):
    made_up.count(game, owner, 1, 0, Tally(books={"clean": 1}, melded=70, left=20))
    made_up.count(game, owner, 1, 0, Tally(melds=[KINGS], left={"8": 2}))
    assert visit(phone, reverse("game-history", args=[game.id])).texts(".changes li") == ["Counted by points → melds"]

"""Scores follow their players, and the deal its dealer, however the seats are typed."""

from itertools import permutations

import pytest
from django.urls import reverse

from rules.game import Side
from scorekeeper.services import games, presence, substitutes
from tests import made_up
from tests.pages import visit
from tests.table.scoring import alerts, count_page, just, save

SAVE = "Save details"


def options(phone, game):
    return visit(phone, reverse("game-options", args=[game.id]))


def seats(*teams):
    return {f"seat-{at}-{n}": name for at, team in enumerate(teams, 1) for n, name in enumerate(team.split(), 1)}


def scores(game):
    loaded = made_up.loaded(game)
    return dict(zip(loaded.names, loaded.result.totals, strict=True))


def undo(phone, game):
    event = game.events.filter(kind="details").latest("revision")
    page = visit(phone, reverse("game-history", args=[game.id]))
    form = page.soup.select_one(f"form[action*='{event.public_id}']")
    for other in page.soup.select("form[action*='/undo/']"):
        if other is not form:
            other.decompose()
    return page.press("Undo")


def sit_in(game, by, leaver, name, from_round):
    game.refresh_from_db()
    seen = substitutes.Seen(by.club.players.get(name=leaver).id, game.revision)
    substitutes.sit_in(game=game, seen=seen, newcomer=substitutes.Newcomer(name, from_round), by=by)


@pytest.fixture
def game(owner, game):
    return made_up.play(game, owner, (300, 800))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (("Cleo Dev", "Ada Ben"), {"Ada & Ben": 300, "Cleo & Dev": 800}),
        (("dev CLEO", "Ben Ada"), {"Ben & Ada": 300, "Dev & Cleo": 800}),
        (("Cleo Hal", "Ada Ben"), {"Ada & Ben": 300, "Cleo & Hal": 800}),
        (("Gus Hal", "Ada Ben"), {"Ada & Ben": 300, "Gus & Hal": 800}),
    ],
)
def test_teams_typed_in_the_other_order_keep_their_scores(phone, game, typed, expected):
    page = options(phone, game).fill(seats(*typed)).press(SAVE)
    assert list(scores(game).items()) == list(expected.items())
    assert "Each team keeps its place" in page.text


def test_people_who_play_alone_keep_their_scores_in_any_order(owner, phone):
    game = made_up.play(made_up.game(owner, ("Ada", "Ben", "Cleo")), owner, (100, 200, 300))
    for order in permutations(("Ada", "Ben", "Cleo")):
        options(phone, game).fill(seats(*order)).press(SAVE)
        assert scores(game) == {"Ada": 100, "Ben": 200, "Cleo": 300}


def test_a_count_that_was_being_typed_reaches_its_own_team(owner, club, phone):
    game = made_up.game(owner, ("Eve Finn", "Gus Hal"))
    typing = count_page(made_up.phone(club), game, team=1)
    options(phone, game).fill(seats("Gus Hal", "Eve Finn")).press(SAVE)
    save(typing, just(450))
    assert made_up.loaded(game).tallies[1, made_up.loaded(game).names.index("Eve & Finn")].score == 450


@pytest.mark.parametrize(("teams", "asked"), [(("Eve Gus", "Finn Hal"), True), (("Eve Ivy", "Gus Hal"), False)])
def test_a_count_begun_before_partners_changed_is_asked_about_once(owner, club, phone, teams, asked):
    game = made_up.game(owner, ("Eve Finn", "Gus Hal"))
    typing = count_page(made_up.phone(club), game, team=1)
    sides = tuple(Side(tuple(team.split())) for team in teams)
    games.change_details(game=game, details=games.Details(sides, game.date), revision=game.revision, by=owner)
    page = save(typing, just(450))
    assert ("it would now go to Eve & Gus" in alerts(page), game.tallies.exists()) == (asked, not asked)
    if asked:
        save(page)
    assert game.tallies.get().score == 450


@pytest.mark.parametrize("names", [{}, {"team-1": "", "team-2": "Aces"}], ids=["left alone", "moved too"])
def test_a_team_keeps_its_name_too(phone, game, names):
    options(phone, game).fill({"team-1": "Aces"}).press(SAVE)
    options(phone, game).fill(seats("Cleo Dev", "Ada Ben") | names).press(SAVE)
    assert scores(game) == {"Aces": 300, "Cleo & Dev": 800}


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Ada & Ben: 300", {"Ada & Cleo": 300, "Ben & Dev": 800}),
        ("Cleo & Dev: 800", {"Ada & Cleo": 800, "Ben & Dev": 300}),
    ],
)
def test_new_partners_are_asked_whose_scores_they_take(phone, game, answer, expected):
    page = options(phone, game).fill(seats("Ada Cleo", "Ben Dev")).press(SAVE).press(SAVE)
    assert "Whose scores go to Ada & Cleo?" in page.text
    assert scores(game) == {"Ada & Ben": 300, "Cleo & Dev": 800}
    page.fill({"scores-1": f"Those of {answer} so far"}).press(SAVE)
    assert scores(game) == expected


def test_an_answer_holds_only_for_the_teams_that_it_was_given_for(phone, game):
    page = options(phone, game).fill(seats("Ada Cleo", "Ben Dev")).press(SAVE)
    page = page.fill({"scores-1": "Those of Ada & Ben: 300 so far"} | seats("Ben Dev", "Ada Cleo")).press(SAVE)
    assert "Whose scores go to Ben & Dev?" in page.text


def test_two_teams_cannot_take_the_same_scores(owner, phone):
    game = made_up.play(made_up.game(owner, ("Ada Ben", "Cleo Dev", "Eve Finn")), owner, (100, 200, 300))
    page = options(phone, game).fill(seats("Ada Cleo", "Ben Eve", "Dev Finn")).press(SAVE)
    page = page.fill(dict.fromkeys(("scores-1", "scores-2"), "Those of Eve & Finn: 300 so far")).press(SAVE)
    assert "Another team has those scores" in alerts(page)
    page.fill({"scores-2": "Those of Ada & Ben: 100 so far"}).press(SAVE)
    assert scores(game) == {"Ada & Cleo": 300, "Ben & Eve": 100, "Dev & Finn": 200}


def test_new_partners_are_asked_only_once_somebody_is_counting(owner, phone):
    game = made_up.game(owner, ("Eve Finn", "Gus Hal"))
    options(phone, game).fill(seats("Eve Gus", "Finn Hal")).press(SAVE)
    assert list(scores(game)) == ["Eve & Gus", "Finn & Hal"]
    presence.counting(game=game, round_number=1, side=0, member=owner.member)
    assert "Whose scores" in options(phone, game).fill(seats("Eve Hal", "Finn Gus")).press(SAVE).text


def test_undoing_a_change_of_partners_asks_if_the_new_teams_have_scored(owner, phone):
    game = made_up.game(owner, ("Eve Finn", "Gus Hal"))
    options(phone, game).fill(seats("Eve Gus", "Finn Hal")).press(SAVE)
    made_up.play(game, owner, (300, 800))
    assert "Every count is kept, in its place" in undo(phone, game).text
    assert scores(game) == {"Eve & Gus": 300, "Finn & Hal": 800}


def test_a_swap_that_the_first_release_made_can_still_be_undone(owner, phone, game):
    swapped = games.Details((Side(("Cleo", "Dev")), Side(("Ada", "Ben"))), game.date)
    games.change_details(game=game, details=swapped, revision=game.revision, by=owner)
    undo(phone, game)
    assert scores(game) == {"Ada & Ben": 300, "Cleo & Dev": 800}


def test_an_undo_never_hands_one_team_the_scores_that_the_other_has_made_since(owner, phone):
    game = made_up.game(owner, ("Eve Finn", "Gus Hal"))
    swapped = games.Details((Side(("Gus", "Hal")), Side(("Eve", "Finn"))), game.date)
    games.change_details(game=game, details=swapped, revision=game.revision, by=owner)
    made_up.play(game, owner, (300, 800))
    undo(phone, game)
    assert (scores(game), made_up.loaded(game).dealer(1).name) == ({"Gus & Hal": 300, "Eve & Finn": 800}, "Eve")


@pytest.mark.parametrize("typed", [("Ben Ada", "Cleo Dev"), ("Dev Cleo", "Ben Ada"), ("Ada Cleo", "Dev Ben")])
@pytest.mark.parametrize("dealer", ["Ada", "Ben", "Cleo"])
def test_the_dealer_who_is_picked_deals_though_the_seats_change_in_the_same_save(owner, phone, typed, dealer):
    game = made_up.game(owner)
    options(phone, game).fill(seats(*typed) | {"Who dealt first": dealer}).press(SAVE)
    assert made_up.loaded(game).dealer(1).name == dealer


def test_a_dealer_whose_name_is_corrected_still_deals(phone, game):
    options(phone, game).fill(seats("Hal Ada") | {"Who dealt first": "Ben"}).press(SAVE)
    assert made_up.loaded(game).dealer(1).name == "Hal"


@pytest.mark.parametrize("names", [{"team-1": "Aces", "team-2": "ACES"}, {"team-1": "Cleo & Dev"}])
def test_two_teams_of_one_name_are_asked_about_once(phone, game, names):
    page = options(phone, game).fill(names).press(SAVE)
    assert "Another team is called" in alerts(page)
    assert game.sides.filter(name="").count() == 2
    page.press(SAVE)
    assert game.sides.first().name == names["team-1"]


@pytest.mark.parametrize(
    ("seat", "typed", "meant"), [("2-1", "Cloe", "Cleo"), ("2-2", "Dve", "Dev"), ("1-2", "Benn", "Ben")]
)
def test_a_mistyped_name_is_asked_about_once(club, phone, game, seat, typed, meant):
    page = options(phone, game).fill({f"seat-{seat}": typed}).press(SAVE)
    assert f"Did you mean {meant}?" in alerts(page)
    assert club.players.count() == 4
    page.press(SAVE)
    assert club.players.filter(name=typed, seats__game=game).exists()


def test_respelling_a_name_in_its_seat_says_where_to_rename_the_player(phone, game):
    assert "If Cleo is misspelt, rename them" in alerts(options(phone, game).fill({"seat-2-1": "Cloe"}).press(SAVE))


@pytest.mark.parametrize(
    ("typed", "first"), [(("Ada Hal",), "Ada & Hal / Eve"), (("Dev Cleo", "Ben Ada"), "Ben / Eve & Ada")]
)
def test_a_substitute_outlasts_a_change_of_seats_and_its_undo(owner, phone, game, typed, first):
    sit_in(game, owner, "Ben", "Eve", 2)
    options(phone, game).fill(seats(*typed)).press(SAVE)
    assert scores(game)[first] == 300
    undo(phone, game)
    assert scores(game) == {"Ada & Ben / Eve": 300, "Cleo & Dev": 800}


@pytest.mark.parametrize("seat", ["seat-1-2", "seat-2-1"])
def test_a_substitute_cannot_also_be_typed_in_as_a_starter(owner, phone, game, seat):
    sit_in(game, owner, "Ben", "Eve", 2)
    page = options(phone, game).fill({seat: "Eve"}).press(SAVE)
    assert "Eve is a substitute in this game" in alerts(page)
    assert (page.value(seat), list(scores(game))) == ("Eve", ["Ada & Ben / Eve", "Cleo & Dev"])


def test_an_undo_does_not_make_a_substitute_the_starter(owner, phone, game):
    options(phone, game).fill({"seat-1-2": "Hal"}).press(SAVE)
    sit_in(game, owner, "Hal", "Ben", 3)
    assert "Ben is a substitute in this game" in undo(phone, game).text
    assert "Ada & Hal / Ben" in scores(game)


def test_game_options_lead_to_the_substitute_page_but_not_with_a_name_typed_over(phone, game):
    page = options(phone, game).fill({"seat-1-2": "Hal"}).press("Bring in a substitute")
    assert "put the old name back" in alerts(page)
    page = page.fill({"seat-1-2": "Ben", "Note": "Ben left early"}).press("Bring in a substitute")
    assert page.path == reverse("substitute", args=[game.id])
    assert (made_up.loaded(game).names[0], made_up.loaded(game).game.note) == ("Ada & Ben", "Ben left early")

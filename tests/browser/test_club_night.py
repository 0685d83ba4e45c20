"""An organiser's evening, on a small phone."""

from collections import defaultdict

from django.urls import reverse
from playwright.sync_api import expect

from scorekeeper.services import players
from tests.browser import table
from tests.browser.table import TOTAL, button, link
from tests.browser.thumb import Thumb
from tests.night import nights

SMALL = {"viewport": {"width": 390, "height": 664}}
MEMBERS = nights.names(22)
AWAY = ["Alma", "Earl", "Hank", "Kit", "Mae"]


def teams(game):
    return [[seat.player.name for seat in side.seats.order_by("position")] for side in game.sides.all()]


def tables(night, number):
    return [each.game for each in nights.loaded(night).tables(number)]


def totals(game):
    """Made up, different for every team, and a multiple of 40, so that quarters and halves are whole."""
    return [4000 * game.number + 1200 * game.table + 280 * side for side in range(game.sides.count())]


def score_on_a_players_phone(page, game):
    me, partner = teams(game)[0]
    page.goto(reverse("about", args=[game.club_id]))
    page.get_by_text("Which player are you?").click()
    page.get_by_role("radio", name=me, exact=True).check()
    with page.expect_event("load"):
        button(page, "Save my name").click()
    link(page, "Games").click()
    page.get_by_role("link", name=f"Table {game.table}, with {partner} ").click()
    for _ in range(4):
        table.score_round(page)
        for total in totals(game):
            table.just_a_total(page)
            table.count(page, {TOTAL: total // 4})
            table.save(page)
        table.carry_on(page)


def type_in_the_slip(page, game):
    link(page, "Type in the slips").click()
    table.arrive(page, "Type in the slips")
    for team, total in zip(teams(game), totals(game), strict=True):
        page.get_by_label(f"Game {game.number}, table {game.table}, {' & '.join(team)}").fill(str(total))
    button(page, "Save the slips").click()
    table.arrive(page, "Tonight")


def test_17_of_22_are_seated_in_20_touches_and_two_games_add_up(new_phone, owner, club):
    for name in MEMBERS:
        players.find_or_add(club, name)
    page = new_phone(club, **SMALL)
    thumb = Thumb(page)
    thumb.tap(button(page, "Start a club night"))
    table.arrive(page, "Tonight")
    for name in MEMBERS:
        if name not in AWAY:
            thumb.tap(button(page, name))
    thumb.tap(button(page, "Draw game 1"))
    expect(page.get_by_role("heading", name="Game 1 of 2")).to_be_visible()
    assert thumb.touches <= 20

    night = club.nights.get()
    on_paper, on_a_phone, *others = tables(night, 1)
    score_on_a_players_phone(new_phone(club, **SMALL), on_a_phone)
    for game in others:
        nights.finish(game, owner, *totals(game))
    expect(page.get_by_text("Table 1 is still playing")).to_be_visible()
    type_in_the_slip(page, on_paper)

    link(page, "Who's here").click()
    expect(page.get_by_text("17 are here")).to_be_visible()
    page.wait_for_load_state()
    for name in ("Ada", "Mae"):
        button(page, name).click()
    button(page, "Draw game 2").click()
    expect(page.get_by_role("heading", name="Game 2 of 2")).to_be_visible()
    on_paper, *others = tables(night, 2)
    for game in others:
        nights.finish(game, owner, *totals(game))
    type_in_the_slip(page, on_paper)

    by_hand = defaultdict(dict)
    for game in (*tables(night, 1), *tables(night, 2)):
        for team, total in zip(teams(game), totals(game), strict=True):
            for name in team:
                assert by_hand[name].setdefault(game.number, total) == total
    assert (len(by_hand), list(by_hand["Ada"]), list(by_hand["Mae"])) == (18, [1], [2])
    average = {name: sum(own.values()) // len(own) for name, own in by_hand.items()}
    order = sorted(by_hand, key=lambda name: (-average[name], name))
    rows = page.locator(".scores tbody tr")
    expect(rows.locator(".name")).to_have_text(order)
    for row, name in zip(rows.all(), order, strict=True):
        own = by_hand[name]
        expect(row).to_contain_text(table.written(sum(own.values())))
        expect(row.locator(".sum b")).to_have_text(table.written(average[name]))
        for number, total in own.items():
            expect(row.locator("td").nth(number - 1)).to_have_text(table.written(total))
    best = max(average[name] for name in order if len(by_hand[name]) == 2)
    for name in (name for name in order if average[name] == best and len(by_hand[name]) == 2):
        expect(page.locator(".prizes .high_total")).to_contain_text(name)


def test_ticks_show_on_every_phone_and_one_that_is_not_saved_says_so(new_phone, owner, club):
    night = nights.night(owner, ["Ada"])
    for name in ("Ben", "Cleo"):
        players.find_or_add(club, name)
    door, desk = new_phone(club), new_phone(club)
    for page, name in ((door, "Ben"), (desk, "Ada")):
        page.goto(reverse("night-here", args=[night.id]))
        button(page, name).dblclick()
    for page in (door, desk):
        expect(page.get_by_role("button", pressed=True)).to_have_text(["Ben"])

    door.route("**/tick/", lambda route: route.fulfill(body="Log in to the hall's Wi-Fi"))
    button(door, "Cleo").click()
    expect(door.get_by_role("alert")).to_contain_text("Not saved, since Scorekeeper can't be reached: Cleo.")
    expect(door.get_by_role("button", pressed=True)).to_have_text(["Ben"])
    door.unroute("**/tick/")
    button(door, "Cleo").click()
    expect(door.get_by_role("alert")).to_be_hidden()
    expect(door.get_by_text("2 are here")).to_be_visible()


def test_the_clock_runs_down_by_itself_on_a_phone_whose_own_time_is_wrong(new_phone, owner, club):
    night = nights.night(owner, 4, minutes=60)
    (game,) = nights.draw(night, owner)
    page = new_phone(club)
    page.clock.install(time="2001-01-01")
    page.goto(game.get_absolute_url())
    for minutes, said in ((0, "60 minutes left"), (52, "8 minutes left"), (9, "Time is up")):
        page.clock.fast_forward(minutes * 60_000 + 5_000)
        expect(page.locator(".clock.warning" if minutes else ".clock")).to_have_text(said, use_inner_text=True)
    expect(link(page, "Score round 1")).to_be_visible()

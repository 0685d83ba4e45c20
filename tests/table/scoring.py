"""What a person does on the pages to start and score a game."""

from django.urls import reverse

from tests.pages import visit

# The reference round, as it is typed.
WENT_OUT = {
    "books-clean": 2,
    "books-dirty": 3,
    "books-wild": 1,
    "red_laid": 2,
    "melded": 615,
    "left": 35,
    "went_out": True,
}
CAUGHT = {"books-clean": 1, "books-dirty": 2, "red_laid": 1, "melded": 340, "left": 120}


def board(phone, game):
    return visit(phone, game.get_absolute_url())


def score_round(page):
    """From the scoreboard to the count page."""
    return page.follow(next(name for name in page.links if name.startswith("Score round")))


def totals(phone, game):
    """As the scoreboard shows them."""
    return [int(text.replace(",", "").replace("−", "-")) for text in board(phone, game).texts("[data-total]")]


def count_page(phone, game, round_number=1, team=1):
    return visit(phone, f"{reverse('count', args=[game.id, round_number])}?team={team}")


def _prefix(page):
    return f"t{page.soup.find('input', attrs={'name': 'team'})['value']}"


def type_in(page, typed):
    """Into the team whose tab is open. Cards laid with no word of cards left means that none are."""
    if "melded" in typed and not shown(page, "left") and not any(name.startswith("left") for name in typed):
        typed = typed | {"left": 0}
    return page.fill({f"{_prefix(page)}-{name}": value for name, value in typed.items()})


def shown(page, name):
    return page.value(f"{_prefix(page)}-{name}")


def save(page, typed=None):
    return type_in(page, typed or {}).press(page.texts("[data-save]")[0])


def enter(phone, game, typed, round_number=1, team=1):
    return save(count_page(phone, game, round_number, team), typed)


def just(total):
    return {"just_total": True, "total": total}


def alerts(page):
    return " ".join(page.texts("[role=alert]"))


def new_game_page(phone, club, teams=("Ada Ben", "Cleo Dev"), shape=None, link="New game"):
    """Filled in, and not yet sent. A team is a list of names, or one string of them."""
    teams = [team.split() if isinstance(team, str) else team for team in teams]
    page = visit(phone, club.get_absolute_url()).follow(link)
    page = page.fill({"shape": shape or "-".join(str(len(team)) for team in teams)}).press("Change the table")
    seats = {f"seat-{at}-{seat}": name for at, team in enumerate(teams, 1) for seat, name in enumerate(team, 1)}
    return page.fill(seats)


def send(page, values):
    """Saves with fields that no person can type into: those that a script writes, or that an older page had."""
    for name, value in values.items():
        attributes = {"type": "hidden", "name": f"{_prefix(page)}-{name}", "value": str(value)}
        page.soup.select_one("[data-count]").append(page.soup.new_tag("input", attrs=attributes))
    return save(page)

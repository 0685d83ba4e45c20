"""A long list of games, a page at a time."""

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import QueryDict

from scorekeeper.models import Game
from scorekeeper.queries import loading

GAMES_A_PAGE = 20


def paged(asked: QueryDict, games: QuerySet[Game]) -> dict[str, object]:
    page = Paginator(games, GAMES_A_PAGE).get_page(asked.get("page"))
    return {"page": page, "games": loading.load_all(page)}

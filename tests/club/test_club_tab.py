"""The Club tab."""

from datetime import date

from django.urls import reverse

from scorekeeper.services import players, seasons
from tests import made_up
from tests.night import nights
from tests.pages import visit


def test_the_tab_counts_the_club_and_leads_to_each_champion(owner, club):
    closed = []
    for year in range(2020, 2024):
        nights.finish(made_up.game(owner, ("Ada", "Ben"), day=date(year, 5, 1)), owner, 900, 500)
        terms = seasons.Terms(f"Summer {year}", date(year, 4, 1), date(year, 9, 1))
        closed.insert(0, seasons.save(season=None, terms=terms, by=owner))
        seasons.close(season=closed[0], closed=True, by=owner)
    players.save(player=None, name="Hal", guest=True, retired=False, by=owner)
    page = visit(made_up.phone(club, "viewer"), "/").follow("Club")
    assert page.texts(".club li") == ["2 regulars", "4 games", "2020 first game"]
    assert page.texts(".champions a") == [f"{season} ★ Ada" for season in closed]
    assert [link["href"] for link in page.soup.select(".champions a")] == [
        reverse("champion", args=[season.id]) for season in closed
    ]

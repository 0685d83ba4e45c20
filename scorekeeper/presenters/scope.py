"""Which games a standings page is about."""

from urllib.parse import urlencode

from django.http import Http404, QueryDict

from scorekeeper.models import Member
from scorekeeper.queries import seasons
from scorekeeper.queries.standings import Standings, current_season

ALL_TIME = "all"


def scope(query: QueryDict, member: Member) -> tuple[Standings, dict[str, object]]:
    """The season asked for, or today's, or all time. Also gives what every such page needs."""
    every, asked = seasons.of_club(member.club), query.get("season")
    season = next((each for each in every if each.id == asked), None) if asked else current_season(member.club, every)
    if asked and asked != ALL_TIME and season is None:
        raise Http404
    standings = Standings(member.club, season, query.get("by", ""))
    link = urlencode({"season": season.id if season else ALL_TIME})
    return standings, {"member": member, "standings": standings, "seasons": every, "scope": link}

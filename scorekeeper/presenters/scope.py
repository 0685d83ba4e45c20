"""Which games a standings page is about, and how they are ranked."""

from urllib.parse import urlencode

from django.http import Http404, QueryDict

from rules.standings import WAYS
from scorekeeper.models import Member
from scorekeeper.queries import seasons
from scorekeeper.queries.standings import Standings, current_season

ALL_TIME = "all"
_LATEST_SEASONS = 4


def scope(query: QueryDict, member: Member) -> tuple[Standings, dict[str, object]]:
    """The season asked for, or today's, or all time. Also gives what every such page needs.

    Its links end in `scope`. A ranking that was chosen goes with them, and otherwise each season has its own.
    """
    every, asked = seasons.of_club(member.club), query.get("season")
    season = next((each for each in every if each.id == asked), None) if asked else current_season(member.club, every)
    if asked and asked != ALL_TIME and season is None:
        raise Http404
    by = query.get("by", "")
    standings = Standings(member.club, season, by)
    chosen = {"season": season.id if season else ALL_TIME} | ({"by": by} if by in WAYS else {})
    return standings, {
        "member": member,
        "standings": standings,
        "latest_seasons": every[:_LATEST_SEASONS],
        "earlier_seasons": every[_LATEST_SEASONS:],
        "ways": WAYS,
        "way": WAYS[standings.ranking.by],
        "own_way": WAYS[standings.own_way],
        "chosen": chosen,
        "scope": urlencode(chosen),
    }

"""Every address that answers a GET, with the queries that give it most to do. A test holds that none is missing."""

from typing import NamedTuple

from rules.standings import WAYS


class Visit(NamedTuple):
    path: str
    """Its names in braces are filled in for each club."""
    status: int | tuple[int, ...] = 200
    corrected: bool = False
    """It keeps an answer while the games stay the same, so an old game is corrected before each request."""
    stranger: bool = False
    whole: bool = False
    """Asked for as a program asks, so the reply is the finished work, and never a page that shows its progress."""


def _under(start: str, *ends: str, corrected: bool = False) -> list[Visit]:
    return [Visit(start + end, corrected=corrected) for end in ends]


_CLUB, _LAST = "/clubs/{club}/", "page=100000"
_ALL, _WHAT_IF = "?season=all", "/rules/{rules}/versions/1/what-if/?every_set=on"

VISITS = [
    *_under("/", "healthz", "service-worker.js", "scripts/old.js", "offline/", "pad/", "pad/clubs/", "join/"),
    Visit("/clubs/new/"),
    Visit("/", 302),
    Visit("/join/{secret}/", stranger=True),
    Visit("/start/used/", 404, stranger=True),
    *_under(_CLUB, "", f"?{_LAST}", "about/", "seasons/", corrected=True),
    *_under(_CLUB, "find/", "find/?q=night", f"find/?q=a+night&{_LAST}", "deleted/", "history/", f"history/?{_LAST}"),
    *_under(_CLUB, "new-game/", "paper-game/", "nights/", f"nights/?{_LAST}", "games/load/", "screen/"),
    *_under(_CLUB, "details/", "links/scorer/replace/", "leave/", "delete/", "seasons/new/"),
    *_under(_CLUB, "rules/", "rules/first/", "rules/new/classic/", "rules/load/"),
    *_under(_CLUB, "imports/", "imports/{import}/", "players/"),
    *_under(_CLUB + "players/merge/?player={player}&into=", "{rival}", "{newcomer}"),
    *_under(_CLUB + "standings/", "", "?season={closed}", f"share/{_ALL}&by=rating", corrected=True),
    *_under(_CLUB + "standings/", *(f"{_ALL}&by={way}" for way in WAYS), corrected=True),
    *_under(_CLUB + "standings/", *(f"{page}/{_ALL}" for page in ("partners", "head-to-head", "records", "games"))),
    *_under(_CLUB + "standings/", f"records/{_ALL}&by=rating", f"head-to-head/{_ALL}&by=rating", corrected=True),
    Visit(_CLUB + "standings/games/?season=all&player={player}&against={rival}&" + _LAST),
    *_under("/players/{player}/", "", _ALL, f"{_ALL}&by=rating", corrected=True),
    *_under("/players/{player}/", "edit/", "delete/"),
    Visit("/players/{newcomer}/delete/"),
    *_under("/seasons/{season}/", "edit/", "close/"),
    *_under("/seasons/{closed}/", "close/", "champion/", corrected=True),
    *_under("/rules/{rules}/", "", "blank-sheet/", "edit/", "download/", "versions/?a=1&b=2"),
    *_under("/rules/{rules}/versions/1/", "", f"?{_LAST}"),
    *_under("/games/{finished}/", "", "result/", "history/"),
    *_under("/games/{running}/", "", "invite/", "paper/", "options/", "substitute/"),
    *_under("/games/{running}/rules/", "", "change/", "confirm/", "move/eleven/"),
    *_under("/games/{running}/rounds/", "3/", "4/count/", "4/teams/1/opening/", "4/teams/1/counting/"),
    Visit("/games/{running}/history/{event}/undo/?asked_at={revision}"),
    *_under("/nights/{tonight}/", "", "here/", "here/add/", "set-up/", "wishes/", "seats/", "screen/", "slips/"),
    *_under("/nights/{tonight}/print/", "seating/?game=all", "slips/?game=all"),
    *_under("/nights/{night}/", "", "results/", "results/share/"),
    Visit("/nights/{tonight}/draw/", 302),
    # The clubs' games are under both versions, which differ. Asking for the whole ends what the first reply began.
    Visit(_WHAT_IF, (200, 202)),
    Visit(_WHAT_IF, whole=True),
    *(Visit(f"{_CLUB}{name}", whole=True) for name in ("games.csv", "games.xlsx", "club.json")),
    *(Visit(f"{_CLUB}standings.{kind}{_ALL}", whole=True) for kind in ("csv", "xlsx")),
    *(Visit("/nights/{night}/results." + kind, whole=True) for kind in ("csv", "xlsx")),
]

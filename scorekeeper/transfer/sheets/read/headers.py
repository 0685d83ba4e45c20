"""What a column's heading suggests that it holds. Its cells have the last word."""

import re
from functools import lru_cache

from scorekeeper.transfer.sheets.read.answers import IGNORE
from scorekeeper.transfer.sheets.read.cells import STATISTICS

EXPORTED = ("Date", "Game", "Round", "Team", "Score", "Player 1", "Player 2")
"""How the games export begins."""
NAMING = ("side", "partner", "one of the sides", "rival")
"""The roles of columns that name players."""

_FILLER = {"no", "nr", "num", "number", "id", "of", "the"}
_PHRASES = {
    "date": "day|played|played on|when|night|game night|game day|datum|fecha",
    "game": "game|match|gm",
    "round": "round|hand|deal|rd|rnd",
    "side": "team|teams|side|player|players|name|names|pair|couple|partners|partnership|team name|player name|who",
    "rival": "opponent|opponents|against|versus|vs|winner|winners|loser|losers|winning team|losing team|"
    "home team|away team|opp|opposing team|other team",
    "table": "table|tbl|week|session|month",
    "partner": "partner|teammate|team mate|partner name",
    "season": "season",
    "friendly": "friendly",
    "guests": "guests",
    "note": "notes|note|comment|comments|remark|remarks|memo|game notes|game note",
    "summary": "rank|games|games played|wins|won|lost|losses|tied|average|avg|games won",
    IGNORE: "dealer|year|place|margin|difference|diff|lead|opening|minimum|index|row|time|location|result|"
    "min meld|minimum meld|opening meld|to open|substitutes|pot|prize|fee|dues|paid|minutes|mins|duration|"
    "length|attendance|target|goal|won by|head count|headcount|player count|highest|lowest",
}
_ROLES = {phrase: role for role, phrases in _PHRASES.items() for phrase in phrases.split("|")}
_NOT_SCORED = re.compile(r"\b(unnamed|to open|to meld|needed|required|minimum|diff|difference|margin|spread)\b")
_RUNNING = r"running|cumulative|cumul|cum|so far|to date|sub ?totals?|balance"
_SCORE = r"scores?|points|pts"
_PENALTY = r"penalt(?:y|ies)|deduct(?:ed|ions?)?|minus|less|left(?:over)?|in hand|unplayed|black (?:threes?|3 ?s?)"
_BOOKS = r"books?|canastas?|clean|dirty|reds|blacks|naturals?|mixed|base|bonus(?:es)?"
_PART = (
    rf"{_BOOKS}|{_PENALTY}|cards?|count|meld(?:s|ed)?|(?:red )?(?:threes?|3 ?s)|red 3|(?:went |going |go )?out|"
    r"wilds?|foot|extras?|adjust(?:ments?)?|cut|plus|handicap"
)
_WHOSE = r"round|hand|game|match|grand|team|player|net|my|our|own|for|this|scored|overall|per"
_OF_OTHERS = rf"{STATISTICS}|previous|target|goal"
SCORE_WORDS = re.compile(r"scores?|points|\bpts\b", re.IGNORECASE)


@lru_cache(maxsize=1024)
def phrase(heading: str) -> str:
    """ "GameNo." is "game"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:100])
    words = re.findall(r"[^\W\d_]+|\d+", re.sub(r"\(.*?\)", "", spaced).casefold())
    return " ".join(word for word in words if word not in _FILLER)


def _says(words: str, heading: str) -> bool:
    return bool(re.search(rf"\b(?:{words})\b", phrase(heading)))


@lru_cache(maxsize=1024)
def role_of(heading: str) -> str:
    """Empty for a heading that is not known, which in a wide sheet is a side's name."""
    words = phrase(heading)
    if _NOT_SCORED.search(words) or (heading.strip() and not words):
        return IGNORE
    if re.fullmatch(r"(after )?(round|hand|deal|r|rd|rnd) \d+( score| points| pts| total)?", words):
        return "one round"
    if re.fullmatch(
        r"((game|week|night) \d+|(first|second|third|\d (st|nd|rd|th)) game)( score| points| total)?", words
    ):
        return "one game"
    if re.fullmatch(r"((team|side|player|name|pair|partner|p) (\d|[a-h]) ?){1,2}( name)?", words):
        return "one of the sides"
    if re.fullmatch(r"(opponent|opp|winner|loser) (\d|[a-h]|name)|\w+ opponent", words):
        return "rival"
    if re.search(rf"\b({_RUNNING})\b", f"{words} {heading[:100].casefold()}"):
        return "running"
    if _says("totals?|tot|final", heading):
        return "total"
    if SCORE_WORDS.search(words):
        return "score"
    return "date" if _says("date", heading) else _ROLES.get(words, "")


def is_plain(heading: str) -> bool:
    """It names a whole score, and no part of one: "Round total", but not "Card total"."""
    return bool(re.fullmatch(rf"(?:(?:{_WHOSE}|{_SCORE}|totals?|tot|final) ?)+", phrase(heading)))


def is_part(heading: str) -> bool:
    return _says(_PART, heading)


def is_penalty(heading: str) -> bool:
    return _says(_PENALTY, heading)


def is_of_books(heading: str) -> bool:
    return _says(_BOOKS, heading)


def is_countable(heading: str) -> bool:
    """It names things, and not their points."""
    return _says(r"books?|canastas?|clean|dirty|naturals?|mixed|threes?|3 ?s|wilds?", heading) and not _says(
        _SCORE, heading
    )


def is_of_a_rival(heading: str) -> bool:
    return _says(r"opp\w*|against|their|losers?|losing|away|other team|other side|vs|versus|allowed|conceded", heading)


def is_of_the_winner(heading: str) -> bool:
    return _says(r"winners?|winning", heading)


def is_a_statistic(heading: str) -> bool:
    """Such as "High score". "Max's score" is a player's."""
    only_known = re.fullmatch(
        rf"(?:(?:{_OF_OTHERS}|{_WHOSE}|{_SCORE}|{_PART}|totals?|winning|season) ?)+", phrase(heading)
    )
    return bool(only_known) and _says(_OF_OTHERS, heading) and not re.match(r"(?i)(max|min)\b", heading)


def owner(heading: str) -> str:
    """ "Ada's score" and "Ada running total" are Ada's."""
    return _without(rf"\bpts\.|{_SCORE}|(?<![a-z])(?:totals?|tot|final|{_RUNNING})(?![a-z])", heading)


def owner_of_a_part(heading: str) -> str:
    """ "Ada books" and "Ada R2" are Ada's."""
    return _without(rf"(?<![a-z])(?:{_PART}|(?:round|hand|rd|r) ?\d+|round|hand|game)(?![a-z])", owner(heading))


def round_in(heading: str) -> int | None:
    found = re.search(r"(?:^|\b(?:round|hand|deal|rnd|rd|r) )(\d{1,3})\b", phrase(heading))
    return int(found[1]) if found else None


def _without(words: str, heading: str) -> str:
    rest = re.sub(words, "", heading, flags=re.IGNORECASE).replace("()", "").strip(" _-:")
    return re.sub(r"^\((.*)\)$|['’]s$", r"\1", rest)

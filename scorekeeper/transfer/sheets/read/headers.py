"""What a column's header says that it holds."""

import re
from functools import lru_cache

FIELDS = ("date", "game", "round", "side", "score")
"""What a person can tell us that a column is."""
IGNORE = "ignore"
REMARKS = ("Substitutes", "Note")
"""The games export's last columns, which are only for people to read."""

_FILLER = {"no", "nr", "num", "number", "id", "of", "the"}
_PHRASES = {
    "date": "day|played|played on|when|night|game night|game day|datum|fecha",
    "game": "game|match",
    "round": "round|hand|deal|rd|rnd",
    "side": "team|teams|side|player|players|name|names|pair|couple|partners|partnership|team name|player name|who",
    "rival": "opponent|opponents|against|versus|vs|winner|winners|loser|losers|winning team|losing team|"
    "home team|away team",
    "sitting": "table|week|session",
    "partner": "partner",
    "season": "season",
    "friendly": "friendly",
    "guests": "guests",
    "summary": "rank|games|games played|wins|won|lost|losses|tied|average",
    IGNORE: "notes|note|comment|comments|dealer|year|place|margin|difference|diff|lead|"
    "opening|minimum|meld|index|row|time|location|result|min|min meld|minimum meld|opening meld|to open|went out",
}
_ROLES = {phrase: role for role, phrases in _PHRASES.items() for phrase in phrases.split("|")}
_NOT_SCORED = re.compile(
    r"\b(running|cumulative|unnamed|so far|to open|to meld|needed|required|minimum|diff|difference|margin)\b"
)
SCORE_WORDS = re.compile(r"scores?|points|\bpts\b", re.IGNORECASE)


@lru_cache(maxsize=512)
def role_of(header: str) -> str:
    """Empty for a header that is not known, which in a wide sheet is a side's name."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:100])
    words = re.findall(r"[^\W\d_]+|\d+", re.sub(r"\(.*?\)", "", spaced).casefold())
    phrase = " ".join(word for word in words if word not in _FILLER)
    if _NOT_SCORED.search(phrase) or (header.strip() and not phrase):
        return IGNORE
    if re.fullmatch(r"(round|hand|r|rd) \d+( score| points)?", phrase):
        return "one round"
    if re.fullmatch(r"(team|side|player|name|pair|partner) (\d|[a-h])", phrase):
        return "one of the sides"
    if {"total", "totals", "final"} & set(words):
        return "total"
    if SCORE_WORDS.search(phrase):
        return "score"
    return "date" if "date" in words else _ROLES.get(phrase, "")

"""The findings that a phone raises by itself, as sentences with blanks. It gets them beside its price list."""

_BELOW = "Round {round} opens at {minimum}, and you have {worth} on the table."
_NEVER = {"books": "You have {books}, but 0 on the table.", "out": "You went out, but 0 on the table."}
_LAY = {
    "points": "Enter the points of all the cards you laid, those in books too.",
    "both": "Tap each meld that you laid, and enter the points of the cards in your other books.",
    "melds": "Tap each book and meld that you laid.",
}
_BLANK = {"blank": "Nothing is on the table.", "opened": "You were marked as opened, but nothing is on the table."}
_FILL = {
    "points": "Enter the points of the cards laid, unless you never opened.",
    "melds": "Tap each book and meld that you laid, unless you never opened.",
}

SAYINGS = {
    "below_opening points": f"{_BELOW} Count again, or enter 0 if you never opened.",
    "below_opening melds": f"{_BELOW} Add the piles that are missing, or remove them all if you never opened.",
    **{f"never_opened {claim} {way}": f"{_NEVER[claim]} {_LAY[way]}" for claim in _NEVER for way in _LAY},
    "two_out team": "Only one team goes out in a round, and {name} went out in round {round}. Which was it?",
    "two_out player": "Only one player goes out in a round, and {name} went out in round {round}. Which was it?",
    "books_short": "Going out needs {quota}, and you are short of {short}. Check your books, and who went out.",
    "too_few_points": (
        "The cards in your {books} are worth at least {least}, and you have {laid} on the table. "
        "Count the cards inside your books too."
    ),
    "left_blank points": "Cards left is empty, and you didn't go out. Enter the points still in hands and feet, or 0.",
    "left_blank melds": "No cards are left, and you didn't go out. Count the cards still in hands and feet.",
    **{f"laid_blank {seen} {way}": f"{_BLANK[seen]} {_FILL[way]}" for seen in _BLANK for way in _FILL},
    "cut_noted": (
        "{cut} was noted {times} at the deal, and this count has {counted}. "
        "Choose {noted} under {cut}, unless the note was wrong."
    ),
}
"""By a finding's code, and then the case that it is said in."""


def say(case: str, **blanks: object) -> str:
    return SAYINGS[case].format(**blanks)

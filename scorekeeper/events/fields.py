"""Types that events share with the club export."""

from typing import Annotated

from pydantic import AfterValidator, Field

from rules import limits
from rules.reading import Name, Whole, whole


def _id(text: str) -> str:
    if not (len(text) == 12 and text.isascii() and text.isalnum()):
        raise ValueError("must be an id of 12 letters and digits")
    return text


Id = Annotated[str, AfterValidator(_id)]
Serial = Annotated[int, whole(0, 10**9), Whole]
RoundNumber = Annotated[int, whole(1, limits.ROUNDS), Whole]
Position = Annotated[int, whole(0, limits.SIDES - 1)]
Dealer = Annotated[int, whole(0, limits.SIDES * limits.PLAYERS_IN_A_SIDE), Whole]
Doubts = Annotated[tuple[Name, ...], Field(max_length=200)]
Points = Annotated[int, Field(strict=True)]

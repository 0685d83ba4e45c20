"""A player's colour. It comes from their id, so it outlasts a change of name and travels in an export."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator

from scorekeeper.models.keys import new_id

# As many as theme.css has `own-` classes.
COLOURS = 12


def colour_of(player_id: str) -> int:
    return zlib.crc32(player_id.encode()) % COLOURS


def ids_in_spare_colours(taken: Iterable[str]) -> Iterator[str]:
    """Ids for newcomers, each in the colour that the fewest have. By chance alone, partners would often match."""
    worn = Counter(map(colour_of, taken))
    while True:
        spare = min(range(COLOURS), key=worn.__getitem__)
        worn[spare] += 1
        yield next(each for each in iter(new_id, None) if colour_of(each) == spare)

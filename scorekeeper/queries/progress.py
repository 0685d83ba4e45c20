"""How a long read says how far it has come."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Progress = Callable[[int, int], None]
"""Is told how many are done, and of how many. It may raise, to stop the work."""

_Item = TypeVar("_Item")


def unwatched(done: int, total: int) -> None:
    pass


def watched(items: Iterable[_Item], total: int, progress: Progress, done: int = 0) -> Iterator[_Item]:
    for at, item in enumerate(items, done):
        progress(at, total)
        yield item

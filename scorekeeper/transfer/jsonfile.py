"""Reads the JSON of a profile or game file."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import IO, TypeVar

from rules import limits
from rules.reading import Fault, Unreadable
from scorekeeper.failure import Failure
from scorekeeper.transfer.text import decode

T = TypeVar("T")
_USUAL_SLIPS = "JSON has straight double quotes, no comments, and no comma after a last entry"


def _refuse(cause: str) -> Unreadable:
    return Unreadable(Fault((), cause))


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """JSON lets a repeated key win silently, which would lose a number."""
    found = dict(pairs)
    if len(found) < len(pairs):
        key, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        raise _refuse(f"the key {key[:60]!r} is given twice in one object")
    return found


def must_fit(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise _refuse(f"the file is larger than the limit of {most_bytes // 2**20} MB")


def load(file: IO[bytes], most_bytes: int = limits.FILE_BYTES) -> object:
    """Raises Unreadable."""
    must_fit(len(data := file.read(most_bytes + 1)), most_bytes)
    if (text := decode(data)) is None:
        raise _refuse("the file is not text; save it as UTF-8 JSON")
    if not text.strip():
        raise _refuse("the file is empty")
    try:
        return json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        near = " ".join(text[max(error.pos - 12, 0) : error.pos + 12].split())
        raise _refuse(f"line {error.lineno}, column {error.colno}: not JSON, near {near!r}; {_USUAL_SLIPS}") from None
    except RecursionError:
        raise _refuse("the file nests its lists or objects too deeply") from None
    except ValueError:
        raise _refuse("the file holds a number that is far too long") from None


def read_path(path: str, reader: Callable[[object], T]) -> T:
    """Raises Failure, with the file's name before each cause."""
    try:
        with Path(path).open("rb") as file:
            return reader(load(file))
    except OSError as error:
        raise Failure(f"{path}: {error.strerror}") from None
    except Unreadable as error:
        raise Failure("\n".join(f"{path}: {fault}" for fault in error.faults)) from None

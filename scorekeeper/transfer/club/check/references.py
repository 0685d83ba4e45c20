"""Faults in how an export's records name things: once too often, or by an id that the file lacks."""

from collections.abc import Container, Hashable, Iterable, Iterator

from rules.reading import Fault, Place


def repeats(what: str, values: Iterable[tuple[Place, Hashable]]) -> Iterator[Fault]:
    seen = set()
    for place, value in values:
        if value in seen:
            yield Fault(place, f"repeats the {what} {value!r}")
        seen.add(value)


def dangling(place: Place, what: str, wanted: str | None, known: Container[str]) -> Iterator[Fault]:
    if wanted is not None and wanted not in known:
        yield Fault(place, f"the file has no {what} with the id {wanted}")

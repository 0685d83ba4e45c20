"""Random ids, and the keys by which names are compared."""

import secrets
from collections.abc import Sequence
from itertools import count

from django.db import models

from rules import limits
from rules.names import folded, name_key, visible

__all__ = ["ID_LENGTH", "Public", "folded", "name_key", "new_id", "new_secret", "told_apart", "visible"]

ID_LENGTH = 12
# No vowels, so that an id never spells a word, and nothing that is easily misread.
_ALPHABET = "bcdfghjkmnpqrstvwxz23456789"


def _random(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def new_id() -> str:
    return _random(ID_LENGTH)


def new_secret() -> str:
    return _random(24)


def told_apart(names: Sequence[str]) -> list[str]:
    """The first release took names that differ only by unseen characters. All but the plainest get a number."""
    taken = {"", *map(name_key, names)}
    kept, found = {""}, list(names)
    for at in sorted(range(len(names)), key=lambda at: (folded(names[at]) != name_key(names[at]), names[at])):
        if name_key(names[at]) in kept:
            start = visible(names[at])[: limits.NAME - 6] if name_key(names[at]) else "Unnamed"
            found[at] = next(name for number in count(2) if name_key(name := f"{start} ({number})") not in taken)
        taken.add(key := name_key(found[at]))
        kept.add(key)
    return found


class Public(models.Model):
    """A row whose id shows in URLs and exports."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)

    class Meta:
        abstract = True

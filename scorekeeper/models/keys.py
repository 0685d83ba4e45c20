"""Random ids, and the keys by which names are compared."""

import re
import secrets
import unicodedata
from collections.abc import Sequence
from itertools import count

from django.db import models

from rules import limits

ID_LENGTH = 12
# No vowels, so that an id never spells a word, and nothing that is easily misread.
_ALPHABET = "bcdfghjkmnpqrstvwxz23456789"
_LOOKALIKES = str.maketrans("’‘ʼ`", "''''")
# Soft hyphens, zero-width spaces, direction marks, fillers, and the two non-characters that no workbook can hold.
_UNSEEN = re.compile(
    r"[\xad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u3164\ufeff\uffa0"
    r"\ufff9-\ufffb\ufffe\uffff]"
)
# Joiners and variation selectors shape emoji and some scripts, so a name keeps them and only its key does not.
_SHAPING = re.compile(r"[\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def _random(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def new_id() -> str:
    return _random(ID_LENGTH)


def new_secret() -> str:
    return _random(24)


def folded(name: str) -> str:
    """The same for "Zoë", " ZOË" and that name typed on another keyboard. Stored fingerprints depend on it."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().translate(_LOOKALIKES).split())


def visible(text: str) -> str:
    """Without the characters that show nothing, which come along with text that is copied from a chat or a page."""
    return " ".join(_UNSEEN.sub("", text).split())


def name_key(name: str) -> str:
    """One key for all the names that a reader would take for the same. SQLite folds only ASCII."""
    return folded(_SHAPING.sub("", visible(name)))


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

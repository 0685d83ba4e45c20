"""Random ids, and the keys by which names are compared."""

import secrets
import unicodedata

from django.db import models

ID_LENGTH = 12
# No vowels, so that an id never spells a word, and nothing that is easily misread.
_ALPHABET = "bcdfghjkmnpqrstvwxz23456789"
_LOOKALIKES = str.maketrans("’‘ʼ`", "''''")


def _random(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def new_id() -> str:
    return _random(ID_LENGTH)


def new_secret() -> str:
    return _random(24)


def name_key(name: str) -> str:
    """One key for "Zoë", " ZOË" and the same name typed on another keyboard. SQLite folds only ASCII."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().translate(_LOOKALIKES).split())


class Public(models.Model):
    """A row whose id shows in URLs and exports."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)

    class Meta:
        abstract = True

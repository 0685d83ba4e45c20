"""When two names are the same name."""

import re
import unicodedata

_LOOKALIKES = str.maketrans("’‘ʼ`", "''''")
# Soft hyphens, zero-width spaces, direction marks, fillers, and the two non-characters that no workbook can hold.
_UNSEEN = re.compile(
    r"[\xad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u3164\ufeff\uffa0"
    r"\ufff9-\ufffb\ufffe\uffff]"
)
# Joiners and variation selectors shape emoji and some scripts, so a name keeps them and only its key does not.
_SHAPING = re.compile(r"[\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def folded(name: str) -> str:
    """The same for "Zoë", " ZOË" and that name typed on another keyboard. Stored fingerprints depend on it."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().translate(_LOOKALIKES).split())


def visible(text: str) -> str:
    """Without the characters that show nothing, which come along with text that is copied from a chat or a page."""
    return " ".join(_UNSEEN.sub("", text).split())


def name_key(name: str) -> str:
    """One key for all the names that a reader would take for the same. SQLite folds only ASCII."""
    return folded(_SHAPING.sub("", visible(name)))

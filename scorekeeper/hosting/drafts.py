"""Files that are written beside their place, so that a failure leaves the old one as it was."""

import os
import re
import secrets
import shutil
import socket
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

_A_DAY = 24 * 60 * 60
_OURS = re.compile(r"\.scorekeeper-(?P<machine>[0-9a-f]{8})-(?P<process>\d{1,9})-\w+\.unfinished")
_OF_THE_FIRST_RELEASE = re.compile(r"\.\w{8}\.unfinished(-wal|-shm|-journal)?|\.restoring-\w{8}")


def _machine() -> str:
    """A shared folder may hold another machine's drafts, whose process ids mean nothing here."""
    return f"{zlib.crc32(socket.gethostname().encode()):08x}"


def clear_abandoned(folder: Path) -> None:
    """Removes what a process left when it was killed."""
    for path in folder.glob(".*"):
        ours = _OURS.fullmatch(path.name)
        if not (ours or _OF_THE_FIRST_RELEASE.fullmatch(path.name)):
            continue
        with suppress(OSError):
            has_ended = ours and ours["machine"] == _machine() and not psutil.pid_exists(int(ours["process"]))
            if has_ended or path.stat().st_mtime < time.time() - _A_DAY:
                shutil.rmtree(path) if path.is_dir() else path.unlink()


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """A private folder, which goes afterwards. If its process is killed, the next one in that place clears it."""
    clear_abandoned(folder)
    scratch = folder / f".scorekeeper-{_machine()}-{os.getpid()}-{secrets.token_hex(4)}.unfinished"
    # On Windows a mode would shut out the folder's other users, and the finished file would keep that.
    scratch.mkdir(mode=0o777 if os.name == "nt" else 0o700)
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def whole_or_not_at_all(target: Path, mode: int = 0o600) -> Iterator[Path]:
    """Gives a file to write, which takes the target's place once it is complete."""
    with scratch_in(target.parent) as scratch:
        (draft := scratch / "draft").touch(mode)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)

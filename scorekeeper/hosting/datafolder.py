"""The folder that holds the database, the secret key and the prepared static files."""

import os
import secrets
import sys
import tempfile
from pathlib import Path

import platformdirs

from scorekeeper.failure import Failure

VARIABLE = "SCOREKEEPER_DATA"
DATABASE = "scorekeeper.sqlite3"
SAFE_ON_A_MAC = "PRAGMA fullfsync=ON"
"""A Mac's ordinary sync leaves a write in the drive's own cache. Other systems ignore this."""
_STORE_PYTHONS = "PythonSoftwareFoundation.*"


def path() -> Path:
    if given := os.environ.get(VARIABLE):
        return Path(given).expanduser().absolute()
    usual = platformdirs.user_data_path("scorekeeper", appauthor=False)
    return on_windows(Path.home(), usual) if sys.platform == "win32" else usual


def on_windows(home: Path, in_app_data: Path) -> Path:
    """Outside AppData, where the Microsoft Store's Python keeps what it writes in its own package, and deletes it
    when it is uninstalled. The first release's folder is used while it has the scores, whichever Python is running."""
    new = home / "scorekeeper-data"
    in_packages = in_app_data.parent.glob(f"Packages/{_STORE_PYTHONS}/LocalCache/Local/scorekeeper/{DATABASE}")
    old = [in_app_data, *(file.parent for file in sorted(in_packages, key=lambda file: -file.stat().st_mtime))]
    return next((each for name in (DATABASE, "secret-key") for each in (new, *old) if (each / name).exists()), new)


def warning() -> str:
    """For whoever starts the server. Empty if the folder is in a safe place."""
    # Windows redirects each file by itself, so the folder alone may look safe.
    folder = (path() / DATABASE).resolve().parent
    if not any(part.match(f"Packages/{_STORE_PYTHONS}") for part in folder.parents):
        return ""
    return (
        f"Uninstalling the Microsoft Store's Python would delete {folder}\n"
        f"To keep your scores safe, stop Scorekeeper, move that folder to {Path.home()} and name it scorekeeper-data."
    )


def cannot_write(error: OSError) -> Failure:
    return Failure(f"can't write to the data folder {path()} ({error.strerror}); set {VARIABLE} to another folder")


def prepare() -> Path:
    try:
        path().mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path()).close()
    except OSError as error:
        raise cannot_write(error) from None
    return path()


def secret_key() -> str:
    if given := os.environ.get("SCOREKEEPER_SECRET_KEY"):
        return given
    file = path() / "secret-key"
    try:
        if not (file.exists() and file.stat().st_size):
            file.touch(mode=0o600)
            file.write_text(secrets.token_urlsafe(48))
        return file.read_text()
    except OSError as error:
        raise cannot_write(error) from None

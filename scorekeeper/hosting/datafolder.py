"""The folder that holds the database, the secret key and the prepared static files."""

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs

from scorekeeper.failure import Failure

VARIABLE = "SCOREKEEPER_DATA"


def path() -> Path:
    given = os.environ.get(VARIABLE)
    return Path(given).expanduser().absolute() if given else platformdirs.user_data_path("scorekeeper", appauthor=False)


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

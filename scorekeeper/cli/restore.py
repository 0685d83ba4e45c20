"""`scorekeeper restore`: replaces the whole server with a backup."""

import logging
import sqlite3
from argparse import Namespace
from pathlib import Path

from django.db import Error

from scorekeeper.failure import Failure
from scorekeeper.hosting import startup
from scorekeeper.hosting.backups.restoring import restore


def run(options: Namespace) -> int:
    startup.start_django()
    # The driver logs the rest of a batch that was given up, which says nothing that the failure doesn't.
    logging.getLogger("psycopg").setLevel(logging.ERROR)
    try:
        kept = restore(Path(options.file))
    except OSError as error:
        raise Failure(f"{error.filename or options.file}: {error.strerror}") from None
    except (Error, sqlite3.Error, ValueError) as error:
        raise Failure(f"can't restore into {startup.database_name()} ({startup.cause(error)})") from None
    print(f"Restored {options.file} into {startup.database_name()}.")
    if kept:
        print(f"What it replaced is kept in {kept}")
    return 0

"""`scorekeeper backup`: copies the whole server to one file."""

import sqlite3
from argparse import Namespace
from pathlib import Path

from django.db import Error

from scorekeeper.failure import Failure
from scorekeeper.hosting import startup
from scorekeeper.hosting.backups.making import back_up


def run(options: Namespace) -> int:
    startup.start_django()
    try:
        back_up(Path(options.file))
    except OSError as error:
        raise Failure(f"{options.file}: {error.strerror}") from None
    except (Error, sqlite3.Error) as error:
        raise Failure(f"can't back up {startup.database_name()} ({startup.cause(error)})") from None
    print(f"Backed up {startup.database_name()} to {options.file}.")
    print("It holds every club's join links, so keep it private.")
    return 0

"""A throwaway PostgreSQL server on 127.0.0.1. To run a command with DATABASE_URL set to one:

python -m tests.hosting.postgresql python -m pytest
"""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from tests.hosting.programs import PATIENCE, NotInstalled, free_port, running


def _programs():
    if os.name != "posix":
        raise NotInstalled("these tests start PostgreSQL only on Linux and macOS")
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    if not found[-1]:
        raise NotInstalled("PostgreSQL is not installed (on Debian: apt install postgresql)")
    if not find_spec("psycopg"):
        raise NotInstalled("psycopg is not installed (pip install -e '.[postgres]')")
    return Path(found[-1]).resolve().parent


@contextmanager
def server():
    """Gives the URL of its `postgres` database."""
    programs, port, password = _programs(), free_port(), secrets.token_hex(12)
    with tempfile.TemporaryDirectory(prefix="scorekeeper-postgresql-") as scratch:
        folder, options = Path(scratch), {"cwd": scratch}
        (folder / "password").write_text(password)
        # PostgreSQL refuses to run as root.
        if os.geteuid() == 0:
            options["user"] = "postgres"
            for each in (folder, folder / "password"):
                shutil.chown(each, "postgres")
        make = "-D data -U scorekeeper --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync"
        subprocess.run(
            [programs / "initdb", *make.split()], check=True, stdout=subprocess.DEVNULL, timeout=PATIENCE, **options
        )
        serve = f"-D data -h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync=off"
        log = folder / "log"
        with running(
            [programs / "postgres", *serve.split()],
            log=log,
            ready=lambda: "ready to accept connections" in log.read_text(),
            stop=signal.SIGINT,
            **options,
        ):
            yield f"postgresql://scorekeeper:{password}@127.0.0.1:{port}/postgres"


def ask(url, statement):
    """The rows that it gives, if any."""
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else []


def new_database(url):
    name = f"scores_{secrets.token_hex(4)}"
    ask(url, f"CREATE DATABASE {name}")
    return f"{url.rpartition('/')[0]}/{name}"


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with server() as url:
            status = subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": url})
    except NotInstalled as missing:
        sys.exit(str(missing))
    sys.exit(status)

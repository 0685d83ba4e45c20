"""The `scorekeeper` command, run in this process. `real_server.run` is for tests in which the process is the point."""

import io
import os
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from unittest.mock import patch

from django.db import connections
from django.db.utils import load_backend

from scorekeeper import settings
from scorekeeper.cli import main
from scorekeeper.hosting import datafolder, deployment, locks, startup
from tests.real_server import environment


def call(*words):
    """On the test's own database, if it has one."""
    with patch.object(startup, "open_database", lambda: None):
        return _captured(words)


def run(*words, data, env=None):
    """On a data folder, or the database that `env` names. The test needs the `any_database` fixture."""
    with (
        patch.dict(os.environ, environment(data, DJANGO_ALLOW_ASYNC_UNSAFE="1", **(env or {})), clear=True),
        patch.object(startup, "start_django", datafolder.prepare),
        patch.object(locks, "_held", []) as held,
        _connected(deployment.postgresql() or settings.SQLITE | {"NAME": data / datafolder.DATABASE, "TEST": {}}),
    ):
        try:
            return _captured(words)
        finally:
            for lock in held:
                lock.close()


def _captured(words):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        try:
            status = main([str(word) for word in words])
        except SystemExit as stopped:
            status = stopped.code
    return CompletedProcess(words, status, out.getvalue(), err.getvalue())


@contextmanager
def _connected(database):
    (database,) = connections.configure_settings({"default": database}).values()
    own = connections["default"]
    connections["default"] = other = load_backend(database["ENGINE"]).DatabaseWrapper(database)
    try:
        yield
    finally:
        connections["default"] = own
        other.close()

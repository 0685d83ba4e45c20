"""What starting PostgreSQL and starting nginx have in common."""

import os
import re
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

PATIENCE = 120


class NotInstalled(Exception):
    """Says what is missing, and how to get it."""


@contextmanager
def needed():
    try:
        yield
    except NotInstalled as missing:
        (pytest.fail if os.environ.get("TEST_SERVERS") == "required" else pytest.skip)(str(missing))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


@contextmanager
def running(command, *, log, ready, stop, **options):
    """Gives the process once `ready()` is true, and afterwards ends it with the signal `stop`."""
    with log.open("ab") as output:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, **options)
    try:
        deadline = time.monotonic() + PATIENCE
        while not ready():
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command[0]} did not start:\n{log.read_text()}")
            time.sleep(0.05)
        yield process
    finally:
        process.send_signal(stop)
        try:
            process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def documented(language):
    """The configuration that docs/hosting.md gives for copying."""
    page = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    (block,) = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    return block

"""Running `scorekeeper`, as a command or as a server, on a throwaway data folder."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmark.report import Failed

HOST = "127.0.0.1"
_PATIENCE = 600
_SHARED_KEY = os.urandom(32).hex()


@dataclass(frozen=True)
class Store:
    """Where one process keeps its data."""

    folder: Path
    postgres: str | None = None

    def environment(self) -> dict[str, str]:
        """The caller's own settings are left out, so that real scores are never touched."""
        theirs = ("SCOREKEEPER_", "DJANGO_", "DATABASE_URL")
        kept = {name: value for name, value in os.environ.items() if not name.startswith(theirs)}
        ours = {"SCOREKEEPER_DATA": str(self.folder), "PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1"}
        shared = {"DATABASE_URL": self.postgres, "SCOREKEEPER_SECRET_KEY": _SHARED_KEY} if self.postgres else {}
        return kept | ours | shared


@dataclass(frozen=True)
class Finished:
    output: str
    seconds: float
    peak_memory: int


@dataclass(frozen=True)
class Server:
    pid: int
    port: int


def peak_memory(pid: int) -> int:
    """Resident bytes: the highest so far where the system keeps that, and otherwise the present figure."""
    with suppress(OSError):
        if found := re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text()):
            return int(found[1]) * 1024
    with suppress(psutil.Error):
        used = psutil.Process(pid).memory_info()
        return int(getattr(used, "peak_wset", used.rss))
    return 0


@contextmanager
def _started(store: Store, *arguments: str) -> Iterator[tuple[subprocess.Popen[bytes], Path]]:
    with tempfile.TemporaryDirectory(dir=store.folder.parent, ignore_cleanup_errors=True) as scratch:
        log = Path(scratch, "log")
        with log.open("wb") as output:
            process = subprocess.Popen(
                [sys.executable, "-m", "scorekeeper", *arguments],
                env=store.environment(),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        try:
            yield process, log
        finally:
            process.terminate()
            try:
                process.wait(15)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


def command(store: Store, *arguments: str) -> Finished:
    began, peak = time.perf_counter(), 0
    with _started(store, *arguments) as (process, log):
        while process.poll() is None:
            if time.perf_counter() - began > _PATIENCE:
                raise Failed(f"scorekeeper {arguments[0]} took over {_PATIENCE} seconds")
            peak = max(peak, peak_memory(process.pid))
            time.sleep(0.01)
        seconds, output = time.perf_counter() - began, log.read_text("utf-8", "replace")
    if process.returncode:
        raise Failed(f"scorekeeper {arguments[0]} failed:\n{output}")
    return Finished(output, seconds, peak)


@contextmanager
def serving(store: Store) -> Iterator[Server]:
    deadline = time.monotonic() + _PATIENCE
    with _started(store, "serve", "--host", HOST, "--port", "0") as (process, log):
        while "Ctrl-C stops it." not in (output := log.read_text("utf-8", "replace")):
            if process.poll() is not None or time.monotonic() > deadline:
                raise Failed(f"the server did not start:\n{output}")
            time.sleep(0.05)
        yield Server(process.pid, int(re.findall(r"is at http://\S+:(\d+)/", output)[0]))

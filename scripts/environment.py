"""Makes `.venv` and installs the pinned dependencies, for the scripts beside this file. Standard library only."""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)


def stop(cause: str) -> NoReturn:
    print(f"scorekeeper: {cause}", file=sys.stderr)
    raise SystemExit(2)


def _works(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def prepare(extra: str = "") -> None:
    """Installs only when the dependencies have changed, so later starts need no network."""
    if sys.version_info < OLDEST:
        stop(f"Python 3.11 or later is needed, and this is {sys.version.split()[0]}; get it from python.org")
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")) + bytes(ROOT)
    stamp = VENV / f"installed-{extra}-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if stamp.exists() and _works(PYTHON, "-c", ""):
        return
    if not _works(PYTHON, "-m", "pip", "--version"):
        if not _works(sys.executable, "-c", "import venv, ensurepip"):
            stop("this Python has no venv module; on Debian or Ubuntu, run: sudo apt install python3-venv")
        if not _works(sys.executable, "-m", "venv", "--clear", VENV):
            stop(f"can't make {VENV}; move Scorekeeper to a folder that you can write to")
    print("Setting up in .venv. This takes a minute, at first and after an upgrade.", file=sys.stderr, flush=True)
    install = [str(PYTHON), "-m", "pip", "install", "-c", "constraints.txt", "-e", f".[{extra}]" if extra else "."]
    done = subprocess.run(install, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode:
        print(done.stderr[-2000:], file=sys.stderr)
        stop("the install failed, as shown above; it needs the internet this once")
    for old in VENV.glob(f"installed-{extra}-*"):
        old.unlink()
    stamp.touch()


def hand_over(*arguments: str) -> NoReturn:
    """Runs the environment's Python in this process's place."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        # Windows has no true exec. Ctrl-C reaches the child too, which stops by itself.
        signal.signal(signal.SIGINT, lambda *_: None)
        raise SystemExit(subprocess.call(command))
    os.execv(command[0], command)

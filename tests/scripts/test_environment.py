"""The two scripts, run from a copy, so that the real `.venv` is never touched and nothing is downloaded."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for Python is a shell script")


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "my clone"
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    return folder


def run(clone, script, *words, env=None):
    command = [sys.executable, clone / "scripts" / script, *words]
    return subprocess.run(command, cwd=clone.parent, env=os.environ | (env or {}), capture_output=True, text=True)


def stand_in(clone, install="exit 0"):
    """A `.venv` whose Python prints its arguments, and notes each install."""
    python = clone / ".venv/bin/python"
    python.parent.mkdir(parents=True, exist_ok=True)
    python.write_text(
        f'#!/bin/sh\nif [ "$3" = install ]; then echo "$*" >> installs; {install}; fi\nprintf "%s|" "$@"\n'
    )
    python.chmod(0o755)


def installs(clone):
    return (clone / "installs").read_text().splitlines()


@pytest.mark.parametrize("script", ["run.py", "test.py"])
def test_a_python_without_venv_gets_one_line(clone, tmp_path, script):
    (tmp_path / "ensurepip.py").write_text("raise ImportError")
    done = run(clone, script, env={"PYTHONPATH": str(tmp_path)})
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert "python3-venv" in line
    assert not (clone / ".venv").exists()


def test_an_old_python_gets_one_line(clone, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 9, 6)")
    done = run(clone, "run.py", env={"PYTHONPATH": str(tmp_path)})
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    assert "Python 3.11 or later" in line


@needs_a_shell
@pytest.mark.parametrize(
    ("script", "module", "wanted"), [("run.py", "scorekeeper", "."), ("test.py", "pytest", ".[test]")]
)
def test_a_script_installs_the_pinned_versions_and_passes_its_arguments_on(clone, script, module, wanted):
    stand_in(clone)
    assert run(clone, script, "--json", "K K K 2").stdout == f"-m|{module}|--json|K K K 2|"
    assert installs(clone) == [f"-m pip install -c constraints.txt -e {wanted}"]


@needs_a_shell
def test_it_installs_again_only_when_the_pins_change(clone):
    stand_in(clone)
    run(clone, "run.py")
    assert (run(clone, "run.py").stderr, len(installs(clone))) == ("", 1)
    (clone / "constraints.txt").write_text("")
    run(clone, "run.py")
    assert len(installs(clone)) == 2


@needs_a_shell
def test_a_failed_install_is_shown_and_tried_again_next_time(clone):
    stand_in(clone, install="echo no network >&2; exit 1")
    done = run(clone, "run.py")
    assert (done.returncode, done.stdout) == (2, "")
    assert "no network" in done.stderr
    stand_in(clone)
    assert (run(clone, "run.py").returncode, len(installs(clone))) == (0, 2)

"""Data folders to back up and restore, driven through the commands."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from tests import commands

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1"
BACKUP, EXPORT = FORMAT_1 / "server.backup", FORMAT_1 / "club.json"
FROM_THE_FUTURE = (
    "INSERT INTO django_migrations (app, name, applied) VALUES ('scorekeeper', '9999_later', '2030-01-01')"
)


def ask(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


def changed_backup(path, *statements):
    shutil.copyfile(BACKUP, path)
    for statement in statements:
        ask(path, statement)
    return path


@dataclass
class Server:
    data: Path
    env: dict = field(default_factory=dict)

    @property
    def file(self):
        return self.data / "scorekeeper.sqlite3"

    def kept(self, why):
        return sorted(self.data.glob(f"backups/{why}-*"))

    def run(self, *words):
        return commands.run(*words, data=self.data, env=self.env)

    def do(self, *words):
        done = self.run(*words)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def refusal(self, *words):
        done = self.run(*words)
        assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
        return done.stderr

    def export(self, club="Thursday"):
        self.do("export", self.data / "club.json", "--club", club)
        return json.loads((self.data / "club.json").read_bytes())

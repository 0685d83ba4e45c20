"""The files that each release left, in a folder for its format. They are made up, and are never written again."""

import json

import pytest

from tests.hosting.backups.servers import FORMAT_1

FORMAT_2 = FORMAT_1.with_name("format-2")
FORMATS = (FORMAT_1, FORMAT_2)
each_format = pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)


def frozen(name, folder=FORMAT_1):
    return json.loads((folder / name).read_bytes())


def joined_database(folder):
    """The backup that the folder's `phone.json` goes with."""
    return folder / ("joined.backup" if folder == FORMAT_1 else "server.backup")

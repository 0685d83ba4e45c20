"""The first release's files."""

import json

from tests.hosting.backups.servers import FORMAT_1


def frozen(name):
    return json.loads((FORMAT_1 / name).read_bytes())

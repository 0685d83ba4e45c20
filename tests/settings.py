"""The product's settings, with a throwaway data folder and static files served from the source.

With DATABASE_URL they run on that PostgreSQL server, in a database of their own.
"""

import atexit
import os
import shutil
import tempfile

_FOLDER = tempfile.mkdtemp(prefix="scorekeeper-tests-")
atexit.register(shutil.rmtree, _FOLDER, ignore_errors=True)
os.environ["SCOREKEEPER_DATA"] = _FOLDER
for _name in ("SCOREKEEPER_URL", "SCOREKEEPER_OPEN_SIGNUP"):
    os.environ.pop(_name, None)
# Playwright keeps an event loop in the main thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from scorekeeper.settings import *  # noqa: E402, F403
from scorekeeper.settings import DATABASES, STATIC_ROOT, STORAGES  # noqa: E402

STATIC_ROOT.mkdir()
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that the live server's threads each get a connection as they do in use.
    DATABASES["default"]["TEST"] = {"NAME": f"{_FOLDER}/test.sqlite3"}
else:
    # Two runs can share a server. A connection kept by a thread would stop the database being dropped at the end.
    DATABASES["default"] |= {"TEST": {"NAME": f"test_scorekeeper_{os.getpid()}"}, "CONN_MAX_AGE": 0}

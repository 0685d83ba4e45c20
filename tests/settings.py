"""The product's settings, with a throwaway data folder and static files served from the source."""

import atexit
import os
import shutil
import tempfile

_FOLDER = tempfile.mkdtemp(prefix="scorekeeper-tests-")
atexit.register(shutil.rmtree, _FOLDER, ignore_errors=True)
os.environ["SCOREKEEPER_DATA"] = _FOLDER
# Playwright keeps an event loop in the main thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from scorekeeper.settings import *  # noqa: E402, F403
from scorekeeper.settings import DATABASES, STATIC_ROOT, STORAGES  # noqa: E402

STATIC_ROOT.mkdir()
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
# A file, so that the live server's threads each get a connection as they do in use.
DATABASES["default"]["TEST"] = {"NAME": f"{_FOLDER}/test.sqlite3"}

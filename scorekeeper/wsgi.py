"""The entry point for `manage.py runserver` and other WSGI servers."""

from scorekeeper.hosting import startup

application = startup.application()

"""Starts Django, and brings the database and the static files up to date."""

import os
from typing import Any

import django
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, connection

from scorekeeper import datafolder
from scorekeeper.failure import Failure


def open_database() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.settings"
    django.setup()
    try:
        call_command("migrate", verbosity=0, interactive=False)
    except DatabaseError as error:
        raise Failure(f"can't open the database {connection.settings_dict['NAME']} ({error})") from None


def application() -> Any:
    open_database()
    try:
        call_command("collectstatic", verbosity=0, interactive=False, clear=True, ignore_patterns=["django_htmx/ext"])
    except OSError as error:
        raise datafolder.cannot_write(error) from None
    return get_wsgi_application()

"""How the environment says that Scorekeeper is run: at home or hosted, on SQLite or PostgreSQL."""

import os
import re
from importlib import import_module
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import dj_database_url

from scorekeeper.failure import Failure

DATABASE = "DATABASE_URL"
_URL = re.compile(r"https://(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(:(?P<port>[0-9]{1,5}))?/?")
_LONGEST_DATABASE_NAME = 63


def _given(variable: str) -> str:
    return os.environ.get(variable, "").strip()


def public_url() -> str:
    """As a browser writes an origin, with no slash at the end. Empty in home mode."""
    if not (given := _given("SCOREKEEPER_URL")):
        return ""
    found = _URL.fullmatch(given.lower())
    port = int(found["port"] or 443) if found else 0
    try:
        readable = bool(urlsplit(given).hostname)
    except ValueError:
        readable = False
    if not (found and readable and 0 < port <= 65535):
        raise Failure("SCOREKEEPER_URL must be https:// and a host name with no path, like https://scores.example.org")
    return f"https://{found['host']}" + ("" if port == 443 else f":{port}")


def open_signup() -> bool:
    return _given("SCOREKEEPER_OPEN_SIGNUP") == "1"


def proxy(listening_on: str) -> str:
    """The one address whose word is taken for who the visitor is."""
    given = _given("SCOREKEEPER_PROXY") or ("::1" if ":" in listening_on else "127.0.0.1")
    try:
        return str(ip_address(given))
    except ValueError:
        raise Failure("SCOREKEEPER_PROXY must be the proxy's IP address, like 10.0.0.2") from None


def postgresql() -> dict[str, Any] | None:
    """Django's settings for it. No message repeats the URL, which may hold a password."""
    if not (given := _given(DATABASE)):
        return None
    malformed = Failure(f"{DATABASE} must look like postgresql://USER:PASSWORD@HOST:PORT/NAME, with symbols %-encoded")
    if not given.startswith(("postgres://", "postgresql://")):
        raise malformed
    try:
        # A connection is kept between requests and tried before each, so one that was dropped is replaced unseen.
        found = dict[str, Any](dj_database_url.parse(given, conn_max_age=600, conn_health_checks=True))
    except ValueError:
        raise malformed from None
    # A bare slash in a password pushes the rest of it into the name, which messages do show.
    if not 0 < len(found["NAME"]) <= _LONGEST_DATABASE_NAME or "@" in found["NAME"]:
        raise malformed
    try:
        import_module("psycopg")
    except ImportError:
        raise Failure(f"{DATABASE} needs psycopg; install Scorekeeper again with its [postgres] extra") from None
    return found | {"OPTIONS": {"connect_timeout": 10} | found.get("OPTIONS", {})}

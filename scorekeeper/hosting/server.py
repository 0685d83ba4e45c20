"""Listens on a port and serves with waitress."""

import errno
import gc
import logging
import socket
import sys
from contextlib import suppress
from typing import Any

from waitress.server import create_server

from scorekeeper.failure import Failure
from scorekeeper.hosting import slow_work, uploads

# Each phone keeps a connection or two open. Windows can wait on only 512 sockets.
MOST_CONNECTIONS = 500 if sys.platform == "win32" else 1000
THREADS = 4 + slow_work.PLACES
# Phones at a table ask every few seconds. A browser opens six connections, and the idle ones would shut others out.
IDLE_SECONDS = 15
# A save gives way at every database call, and beside slow work waits this long each time. Python's own is 0.005.
SWITCH_SECONDS = 0.0005
# A connection may need a second file, for a static file or a long body. The database and the logs need the spare ones.
_FILES_A_CONNECTION, _SPARE_FILES = 2, 64


def listen(host: str, port: int) -> socket.socket:
    """Takes the port before anything else is done, so that a second copy fails before it touches the data."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            other = port + 1 if port < 65535 else 8000
            raise Failure(f"port {port} is busy; stop the other Scorekeeper, or add --port {other}") from None
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise Failure(f"can't listen on {host}, port {port} ({cause}); check --host and --port") from None


def allow_open_files(wanted: int) -> int:
    """Raises the process's limit as far towards `wanted` as the system lets it, and returns how far that is."""
    if sys.platform == "win32":
        return wanted
    import resource

    now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= now < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if most < 0 else min(wanted, most), most))
    now, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return wanted if now < 0 else min(now, wanted)


def connections_that_fit() -> int:
    """Further phones wait to be accepted. A Mac allows a process 256 open files unless it asks for more."""
    files = allow_open_files(MOST_CONNECTIONS * _FILES_A_CONNECTION + _SPARE_FILES)
    return max((files - _SPARE_FILES) // _FILES_A_CONNECTION, 2 * THREADS)


def _forwarding(proxy: str | None) -> dict[str, Any]:
    if proxy is None:
        # Left in, so that a visitor who came through a proxy is not taken for someone at home.
        return {"clear_untrusted_proxy_headers": False}
    return {
        "trusted_proxy": proxy,
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
        "clear_untrusted_proxy_headers": True,
    }


def serve(application: Any, listener: socket.socket, proxy: str | None = None) -> None:
    """Returns on Ctrl-C. A request from `proxy` may say who the visitor is, and that they came by HTTPS."""
    # A short queue is normal when a whole club saves at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # What start-up made stays for good, and walking it again would hold a request up now and then.
    gc.collect()
    gc.freeze()
    sys.setswitchinterval(SWITCH_SECONDS)
    server = create_server(
        application,
        sockets=[listener],
        connection_limit=connections_that_fit(),
        threads=THREADS,
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=1,
        asyncore_use_poll=True,
        max_request_body_size=uploads.MOST_BODY_BYTES,
        ident="",
        **_forwarding(proxy),
    )
    server.channel_class = uploads.Channel  # type: ignore[union-attr]
    server.run()

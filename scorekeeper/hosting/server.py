"""Listens on a port and serves with waitress."""

import errno
import gc
import logging
import socket
import sys
from typing import Any

from waitress.server import create_server

from scorekeeper.failure import Failure
from scorekeeper.hosting.turns import InTurns

MOST_BODY_BYTES = 21 * 2**20
# Each phone keeps a connection or two open. Windows can wait on only 512 sockets.
MOST_CONNECTIONS = 500 if sys.platform == "win32" else 1000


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
    create_server(
        InTurns(application),
        sockets=[listener],
        connection_limit=MOST_CONNECTIONS,
        asyncore_use_poll=True,
        max_request_body_size=MOST_BODY_BYTES,
        ident="",
        **_forwarding(proxy),
    ).run()

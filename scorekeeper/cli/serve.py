"""`scorekeeper serve`: prepares everything, says where to go, and serves."""

import io
import os
import signal
import sys
import tempfile
import threading
import webbrowser
from argparse import Namespace

import segno

from scorekeeper.hosting import addresses, datafolder, deployment, server, startup


def run(options: Namespace) -> int:
    # Being stopped by the system unwinds like Ctrl-C, so the demo's folder goes too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if not options.demo:
        return _serve(options)
    with tempfile.TemporaryDirectory(prefix="scorekeeper-demo-", ignore_cleanup_errors=True) as folder:
        os.environ[datafolder.VARIABLE] = folder
        os.environ.pop(deployment.DATABASE, None)
        return _serve(options)


def _serve(options: Namespace) -> int:
    public = deployment.public_url()
    wanted = options.host or ("127.0.0.1" if public else "0.0.0.0")
    proxy = deployment.proxy(wanted) if public else None
    with server.listen(wanted, options.port) as listener:
        application = startup.application()
        from scorekeeper.transfer.sheets import background

        background.finish_undoing()
        if options.demo:
            from scorekeeper.cli import demo

            demo.build()
            print("This demo's club, players and scores are made up, and are thrown away when it stops.")
        host, port = listener.getsockname()[:2]
        if proxy:
            _announce_hosted(public, addresses.url(host, port), proxy, demo=options.demo)
        else:
            path = _announce(host, port)
            if _can_open_a_browser():
                here = addresses.url("127.0.0.1" if addresses.is_everywhere(host) else host, port) + path
                threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        server.serve(application, listener, proxy)
    return 0


def _can_open_a_browser() -> bool:
    """With no screen, a text browser would take over the terminal."""
    has_screen = sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    return bool(has_screen) and sys.stdin.isatty() and sys.stdout.isatty()


def _store() -> str:
    found = deployment.postgresql()
    return f"the PostgreSQL database {found['NAME']}" if found else str(datafolder.path())


def _announce_hosted(public: str, here: str, proxy: str, *, demo: bool) -> None:
    """A service's output is kept in a log, so no real club's link is printed."""
    from scorekeeper.queries import clubs
    from scorekeeper.services import first_club

    print(f"Scorekeeper is at {here}/ for the proxy at {proxy}, which serves it as {public}/")
    print(f"Scores are kept in {_store()}")
    if demo and (club := clubs.last_used()):
        print(f"Owner link for {club.name}:\n  {public}{clubs.links(club)[0].get_absolute_url()}")
    elif deployment.open_signup():
        print("Sign-up is open: any visitor may start a club.")
    elif link := first_club.link():
        print(f"Open this link to start the first club. It works once:\n  {public}{link.get_absolute_url()}")
    else:
        print("`scorekeeper links` prints each club's links.")
    print("Ctrl-C stops it.")


def _announce(host: str, port: int) -> str:
    """Prints the addresses and the QR code. Returns the path that this machine's own browser should open."""
    from scorekeeper.models import Role
    from scorekeeper.queries import clubs

    base, *others = addresses.reachable(host, port)
    print(f"Scorekeeper is at {base}/")
    for other in others:
        print(f"         also at {other}/")
    if addresses.is_loopback(base):
        print("Only this computer can open that address, so phones can't join.")
    if (before := addresses.remember(base)) not in (None, base):
        print(f"The address has changed: it was {before}/ last time. Phones must scan the code again.")
    print(f"Scores are kept in {_store()}")
    if warning := datafolder.warning():
        print(warning)
    if club := clubs.last_used():
        paths = {link.role: link.get_absolute_url() for link in clubs.links(club)}
        print(f"\nOwner link for {club.name}; keep it to yourself:\n  {base}{paths[Role.OWNER]}")
        print(f"\nThe table scans this to keep score:\n  {base}{paths[Role.SCORER]}")
    else:
        paths = {Role.OWNER: "/", Role.SCORER: "/"}
        print("\nOpen that address, or scan this, to start your club:")
    _print_qr(base + paths[Role.SCORER])
    print("Leave this window open while you play. Ctrl-C stops it.")
    return paths[Role.OWNER]


def _print_qr(url: str) -> None:
    code = io.StringIO()
    segno.make(url, micro=False, error="l").terminal(code, compact=True, border=2)
    # The blocks stand for the light squares, so a light terminal needs its colours set. Windows' is dark.
    start, end = ("\x1b[97;40m", "\x1b[0m") if sys.stdout.isatty() and sys.platform != "win32" else ("", "")
    for line in code.getvalue().splitlines():
        print(f"  {start}{line}{end}")

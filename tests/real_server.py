"""The real `scorekeeper serve`, in a process of its own on 127.0.0.1."""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from bs4 import BeautifulSoup

SCOREKEEPER = (sys.executable, "-m", "scorekeeper")
PATIENCE = 120
_READY = "Ctrl-C stops it."


@dataclass
class Server:
    process: subprocess.Popen
    data: Path
    log: Path

    @property
    def output(self):
        """All that it has printed so far, errors included."""
        return self.log.read_text(encoding="utf-8", errors="replace")

    @property
    def url(self):
        """With no slash at the end."""
        return re.search(r"is at (http://\S+)/", self.output)[1]

    @property
    def port(self):
        return urlsplit(self.url).port

    @property
    def first_link(self):
        """The one that starts a hosted server's first club."""
        return re.search(r"https://\S+/start/\S+", self.output)[0]

    @property
    def links(self):
        """The owner and scorer links that it printed, or nothing before there is a club."""
        return dict(zip(("owner", "scorer"), re.findall(r"http://\S+/join/\S+", self.output), strict=False))


def environment(data, **more):
    """The caller's own Scorekeeper settings are left out, so that a test never touches real scores."""
    ours = ("SCOREKEEPER_", "DJANGO_", "DATABASE_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | {"SCOREKEEPER_DATA": str(data), "PYTHONIOENCODING": "utf-8"} | more


def run(*args, data, env=None):
    """Runs a command to its end."""
    env = environment(data, **(env or {}))
    return subprocess.run(
        [*SCOREKEEPER, *map(str, args)], env=env, capture_output=True, encoding="utf-8", timeout=PATIENCE
    )


@contextmanager
def real_server(data=None, *, port=0, args=(), env=None, command=SCOREKEEPER):
    """Gives a Server that is ready for requests, and stops it afterwards. With no `data`, the folder is a new one."""
    with tempfile.TemporaryDirectory(prefix="scorekeeper-server-", ignore_cleanup_errors=True) as scratch:
        data, log = Path(data or Path(scratch, "data")), Path(scratch, "log")
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*command, "serve", "--host", "127.0.0.1", "--port", str(port), *args],
                env=environment(data, **(env or {})),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        try:
            server = Server(process, data, log)
            _wait_for(server)
            yield server
        finally:
            _stop(process)


def _wait_for(server):
    deadline = time.monotonic() + PATIENCE
    while _READY not in server.output:
        if server.process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"The server did not start:\n{server.output}")
        time.sleep(0.05)


def _stop(process):
    process.terminate()
    try:
        process.wait(PATIENCE)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Visitor:
    """A phone with cookies and no scripts. An answer of 400 or more raises HTTPError."""

    def __init__(self):
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

    def get(self, url, form=None):
        """The response, with its body as `text` and as a parsed `page`."""
        with self._opener.open(url, None if form is None else urlencode(form).encode(), PATIENCE) as response:
            response.text = response.read().decode(errors="replace")
        if response.headers.get_content_type() == "text/html":
            response.page = BeautifulSoup(response.text, "html.parser")
        return response

    def submit(self, url, **typed):
        """Opens a page, and posts its form back to it."""
        shown = self.get(url)
        hidden = {field["name"]: field.get("value", "") for field in shown.page.select("form input[type=hidden]")}
        return self.get(shown.url, hidden | typed)

"""Checks that a command that starts Scorekeeper, given as the arguments, serves its pages with their styles."""

import sys
import tempfile
from contextlib import chdir
from urllib.parse import urljoin

from tests.real_server import Visitor, real_server


def check(command):
    with tempfile.TemporaryDirectory() as away, chdir(away), real_server(command=command, args=["--demo"]) as server:
        phone = Visitor()
        club = phone.submit(server.links["owner"])
        game = phone.get(urljoin(club.url, club.page.select_one("a[href^='/games/']")["href"]))
        tags = [tag for shown in (club, game) for tag in shown.page.select("link[href], script[src]")]
        files = {phone.get(server.url + path).headers.get_content_type() for path in map(_path, tags)}
        assert {"text/css", "text/javascript"} <= files, files
    print("The club page and a scoreboard are served with their styles and scripts.")


def _path(tag):
    return tag.get("href") or tag["src"]


if __name__ == "__main__":
    check(sys.argv[1:])

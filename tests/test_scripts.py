"""The scripts are ES modules, served as static files."""

import json
import posixpath
import re
from functools import cache
from urllib.parse import urljoin

import pytest
from django.template import Context, Template
from django.urls import reverse

from scorekeeper import waiting
from scorekeeper.hosting import assets, jobs
from tests import made_up
from tests.pages import visit
from tests.real_server import Visitor, real_server
from tests.routes import PARAMETERS, address
from tests.slow_work import AS_A_BROWSER
from tests.transfer.imports.sheets import TWO_GAMES, upload

SCRIPTS = {f"/static/{name}": path for name, path in assets.static_files().items() if name.startswith("scripts/")}
OURS = "script[src^='/static/scripts/']"


def imports(url, text):
    return {posixpath.normpath(urljoin(url, each)) for each in re.findall('^import .* from "(.*)";', text, re.M)}


def test_the_pages_load_every_script_and_each_after_those_that_it_imports(club, game, monkeypatch):
    phone, used = made_up.phone(club, "owner"), set()
    pages = [visit(phone, address(name, game)) for name in PARAMETERS if not name.startswith("export")]
    monkeypatch.setattr(waiting, "GAMES_WITHOUT_PROGRESS", 0)
    monkeypatch.setattr(jobs, "ask", lambda asker, what, work: jobs.Job(asker, what, 0))
    pages.append(visit(phone, reverse("export-club", args=[club.id]), **AS_A_BROWSER))
    for page in [*pages, upload(phone, club, TWO_GAMES)]:
        loads = [script["src"] for script in page.soup.select(OURS)]
        for at, script in enumerate(loads):
            assert imports(script, SCRIPTS[script].read_text(encoding="utf-8")) <= set(loads[:at]), (page.url, script)
        used |= set(loads)
    assert used == set(SCRIPTS)


def test_a_phone_keeps_all_that_the_pad_and_a_games_pages_load_and_nothing_else(club, game, owner):
    made_up.count(game, owner, 1, 0, 1000)
    phone = made_up.phone(club)
    names = ("pad", "game", "count", "opening", "round", "game-rules")
    pages = [visit(phone, address(name, game)) for name in names]
    tags = [tag for page in pages for tag in page.soup.select("[src], link[rel=stylesheet], link[rel=icon]")]
    loaded = {tag.get("src") or tag["href"] for tag in tags}
    texts = {url: assets.static_files()[url.removeprefix("/static/")].read_text(encoding="utf-8") for url in loaded}
    assert {each for url, text in texts.items() for each in imports(url, text)} <= loaded
    assert [url for url, text in texts.items() if re.search(r"@import|\b(import|url)\(", text)] == []
    kept = phone.get(reverse("pad-clubs")).json()
    assert kept["rules"] and "/static/" not in json.dumps(kept["rules"])
    assert set(kept["files"]) == loaded
    assert json.loads(re.search("{.*}", phone.get(reverse("service-worker")).text)[0])["files"] == kept["files"]


def test_the_longest_chain_of_imports_can_be_given_its_hashes_in_any_order():
    @cache
    def links(script):
        return 1 + max(map(links, imports(script, SCRIPTS[script].read_text(encoding="utf-8"))), default=0)

    assert max(map(links, SCRIPTS)) < assets.Storage.max_post_process_passes


@pytest.mark.slow
def test_a_script_imports_another_by_the_name_that_the_page_loads_and_may_keep():
    with real_server() as server:
        loads = [script["src"] for script in Visitor().get(server.url).page.select("script[type=module]")]
        replies = {script: Visitor().get(server.url + script) for script in loads}
    imported = {each for script, reply in replies.items() for each in imports(script, reply.text)}
    assert imported and imported <= set(loads)
    assert all("immutable" in reply.headers["Cache-Control"] for reply in replies.values())


def test_the_first_releases_scripts_may_not_be_kept(club):
    assert made_up.phone(club).get("/scripts/older.js")["Cache-Control"] == "no-store"


def test_the_url_and_static_tags_are_djangos_own():
    drawn = Template("{% url 'game' game_id='abc' %} {% static 'icon.svg' as icon %}{{ icon }}").render(Context())
    assert drawn == "/games/abc/ /static/icon.svg"

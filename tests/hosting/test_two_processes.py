"""Two processes with a data folder each, one PostgreSQL, and nginx with TLS in front."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from scorekeeper.services.rate_limits import WRONG_LINKS
from tests.hosting import nginx
from tests.hosting.phone import Phone
from tests.hosting.postgresql import ask
from tests.hosting.programs import PATIENCE, free_port
from tests.pages import visit
from tests.real_server import real_server
from tests.table.scoring import just, save


@pytest.fixture
def site(has_nginx, database, tmp_path):
    """Both processes are started at once, on an empty database."""
    https, http, folder = free_port(), free_port(), tmp_path / "nginx"
    url = f"https://{nginx.HOST}:{https}"
    env = {"SCOREKEEPER_URL": url, "DATABASE_URL": database, "SCOREKEEPER_SECRET_KEY": "made-up-for-a-test-" * 3}
    with ExitStack() as stack:
        with ThreadPoolExecutor() as pool:
            starts = [pool.submit(stack.enter_context, real_server(tmp_path / name, env=env)) for name in "ab"]
        apps = [start.result() for start in starts]
        nginx.certify(folder)
        stack.enter_context(nginx.proxy(folder, https=https, http=http, apps=[app.port for app in apps]))
        yield SimpleNamespace(
            url=url,
            apps=apps,
            http=http,
            folder=folder,
            first_link=apps[0].first_link,
            phone=lambda **headers: Phone(https, folder / "fullchain.pem", headers),
        )


def start_club(site, phone):
    """Gives the club's address and its links."""
    page = visit(phone, site.first_link).fill({"Club name": "Thursday"}).press("Start the club")
    club = re.match(r".*/clubs/\w+/", page.url)[0]
    fields = visit(phone, f"{club}about/").soup.select("input[readonly]")
    return club, {field["aria-label"].split()[0].lower(): field["value"] for field in fields}


def stop(app):
    app.process.terminate()
    app.process.wait(PATIENCE)


def saves_by_port(site):
    log = (site.folder / "scorekeeper.log").read_text()
    return Counter(map(int, re.findall(r'"POST /games/\S+/count/" 302 .*:(\d+) [^:\n]*$', log, re.MULTILINE)))


def test_two_processes_started_at_once_migrate_once_and_print_the_same_first_link(site, database):
    applied = Counter(name for (name,) in ask(database, "SELECT name FROM django_migrations"))
    assert applied["0001_initial"] == 1
    assert set(applied.values()) == {1}
    assert site.apps[0].first_link == site.apps[1].first_link
    assert [file for app in site.apps for file in app.data.glob("*.sqlite3")] == []


def test_a_game_is_played_across_both_processes_and_goes_on_when_one_stops(site):
    ada, cleo = site.phone(), site.phone()
    club, links = start_club(site, ada)
    assert links["scorer"].startswith(f"{site.url}/join/")
    visit(cleo, links["scorer"]).press("Join the club")
    page = visit(ada, club).follow("New game").fill({"shape": "1-1"}).press("Change the table")
    game = page.fill({"seat-1-1": "Ada", "seat-2-1": "Cleo"}).press("Start game").url.partition("#")[0]

    def play(number):
        # Five requests a round, and nginx takes turns, so each phone's saves go to each process.
        for team, phone in enumerate((ada, cleo), 1):
            save(visit(phone, f"{game}rounds/{number}/count/?team={team}"), just(1000 * team + 100 * number))
        return visit(cleo, game)

    play(1)
    play(2)
    assert set(saves_by_port(site)) == {app.port for app in site.apps}
    stop(site.apps[0])
    play(3)
    assert play(4).texts("[data-total]") == [f"{1100 + 1200 + 1300 + 1400:,}", f"{2100 + 2200 + 2300 + 2400:,}"]
    assert visit(ada, game).texts("[data-total]") == ["5,000", "9,000"]
    assert "Cleo win" in visit(ada, game).text


def test_cookies_are_secure_and_plain_http_is_sent_to_https(site):
    phone = site.phone()
    club, _ = start_club(site, phone)
    assert {"scorekeeper_form", "scorekeeper_phone"} <= set(phone.cookies)
    assert all(cookie["secure"] for cookie in phone.cookies.values() if cookie.value)
    page = visit(phone, club)
    assert page.response["Strict-Transport-Security"].startswith("max-age=31536000")
    stylesheet = site.url + page.soup.select_one("link[rel=stylesheet]")["href"]
    assert [phone.get(stylesheet).status_code for _ in site.apps] == [200, 200]
    plain = Phone(site.http).get(f"http://{nginx.HOST}/offline/")
    assert (plain.status_code, plain["Location"]) == (301, f"https://{nginx.HOST}/offline/")


def test_no_log_holds_a_clubs_link_even_when_both_processes_are_down(site):
    _, links = start_club(site, site.phone())
    phone = site.phone(Referer=links["owner"])
    assert visit(phone, links["scorer"]).press("Join the club").status == 200
    Phone(site.http).get(links["viewer"])
    for app in site.apps:
        stop(app)
    assert [phone.get(url).status_code for url in (links["owner"], site.first_link)] == [502, 502]
    proxy_logs = "".join(log.read_text() for log in site.folder.glob("*.log"))
    assert '"GET /join/-" 502' in proxy_logs
    assert site.first_link.split("/")[-2] not in proxy_logs
    logs = proxy_logs + "".join(app.output for app in site.apps)
    assert [role for role, url in links.items() if url.split("/")[-2] in logs] == []


def test_both_processes_share_one_limit_whatever_address_a_visitor_claims(site, database):
    phones = [site.phone(**{"X-Forwarded-For": f"192.0.2.{at}"}) for at in range(WRONG_LINKS.most + 2)]
    statuses = [phone.get(f"{site.url}/join/wrong{at}/").status_code for at, phone in enumerate(phones)]
    assert statuses == [404] * WRONG_LINKS.most + [429] * 2
    assert ask(database, "SELECT DISTINCT source FROM scorekeeper_attempt") == [("127.0.0.1",)]


def test_two_people_who_send_the_first_link_at_once_start_one_club(site, database):
    pages = [visit(site.phone(), site.first_link).fill({"Club name": name}) for name in ("Monday", "Friday")]
    with ThreadPoolExecutor() as pool:
        statuses = sorted(page.status for page in pool.map(lambda page: page.press("Start the club"), pages))
    assert statuses == [200, 404]
    assert ask(database, "SELECT count(*) FROM scorekeeper_club") == [(1,)]

import signal
import socket
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from scorekeeper.hosting.server import allow_open_files
from tests.real_server import PATIENCE, Visitor, real_server, run

pytestmark = pytest.mark.slow
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows stops a process without telling it")


@pytest.fixture(scope="module")
def server():
    with real_server() as running:
        yield running


def refusal(data, port=0):
    done = run("--host", "127.0.0.1", "--port", port, data=data)
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    return line


def test_the_health_check_answers(server):
    assert Visitor().get(f"{server.url}/healthz").status == 200


def test_the_first_start_prints_its_address_and_a_code_to_scan(server):
    assert f"Scorekeeper is at http://127.0.0.1:{server.port}/" in server.output
    assert "▄▄▄▄▄" in server.output
    assert "phones can't join" in server.output
    assert "changed" not in server.output
    assert server.links == {}


def test_the_first_page_comes_with_its_styles(server):
    first = Visitor().get(server.url)
    styles = Visitor().get(server.url + first.page.select_one("link[rel=stylesheet]")["href"])
    assert first.url == f"{server.url}/clubs/new/"
    assert styles.headers.get_content_type() == "text/css"
    assert "immutable" in styles.headers["Cache-Control"]


def test_a_restart_keeps_the_club_and_its_phones_and_prints_its_links(tmp_path):
    phone = Visitor()
    with real_server(tmp_path) as first:
        phone.submit(first.url, name="Thursday", time_zone="UTC")
        port = first.port
    with real_server(tmp_path, port=port) as second:
        assert "Thursday" in phone.get(second.url).page.title.text
        assert "Join as an owner" in Visitor().get(second.links["owner"]).text
        assert "Keep score" in Visitor().get(second.links["scorer"]).text
        assert "changed" not in second.output


def test_a_changed_address_is_said(tmp_path):
    with real_server(tmp_path) as first:
        before, port = first.url, first.port
    with socket.create_server(("127.0.0.1", port)), real_server(tmp_path) as second:
        assert f"The address has changed: it was {before}/" in second.output


@needs_signals
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "the system"])
def test_the_demo_prints_an_owner_link_that_works_and_leaves_nothing_behind(tmp_path, stop):
    if stop == signal.SIGINT and signal.getsignal(stop) == signal.SIG_IGN:
        pytest.skip("a shell's background job can't be sent Ctrl-C")
    with real_server(tmp_path / "real", args=["--demo"], env={"TMPDIR": str(tmp_path)}) as demo:
        club = Visitor().submit(demo.links["owner"])
        assert "made up" in club.text
        assert club.page.select("a[href^='/games/']")
        assert [folder.name.startswith("scorekeeper-demo-") for folder in tmp_path.iterdir()] == [True]
        demo.process.send_signal(stop)
        assert demo.process.wait(60) == 0
        assert "Traceback" not in demo.output
    assert list(tmp_path.iterdir()) == []


def test_a_busy_port_gets_one_line_before_any_data_is_touched(server, tmp_path):
    line = refusal(tmp_path / "data", server.port)
    assert f"port {server.port} is busy" in line
    assert "--port" in line
    assert not (tmp_path / "data").exists()


def test_a_data_folder_that_cannot_be_written_gets_one_line(tmp_path):
    # Nobody can make a folder inside a file, whereas permissions would not stop root.
    (tmp_path / "file").touch()
    line = refusal(tmp_path / "file" / "data")
    assert f"can't write to the data folder {tmp_path / 'file' / 'data'}" in line
    assert "SCOREKEEPER_DATA" in line


def test_a_damaged_database_gets_one_line_and_is_left_alone(tmp_path):
    database = tmp_path / "scorekeeper.sqlite3"
    database.write_text("not a database " * 100)
    assert f"can't open the database {database}" in refusal(tmp_path)
    assert database.read_text() == "not a database " * 100


def test_a_second_server_on_the_folder_leaves_the_first_ones_files_alone(server):
    styles = Visitor().get(server.url).page.select_one("link[rel=stylesheet]")["href"]
    written = {path: path.stat().st_mtime_ns for path in (server.data / "static").rglob("*")}
    with real_server(server.data) as second:
        assert [Visitor().get(each.url + styles).status for each in (server, second)] == [200, 200]
    assert {path: path.stat().st_mtime_ns for path in written} == written


def with_open_files(soft, hard):
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))"
    return (sys.executable, "-c", f"{limit}; from scorekeeper.cli import main; main()")


def connected(server, stack):
    return stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)))


def status_of(phone, path):
    phone.request("GET", path)
    reply = phone.getresponse()
    reply.read()
    return reply.status


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
@pytest.mark.parametrize(("hard", "may_raise_it"), [(1024, True), (256, False)])
def test_270_idle_connections_break_nothing_where_a_process_starts_with_256_files(hard, may_raise_it):
    allow_open_files(1024)
    with real_server(command=with_open_files(256, hard)) as server, ExitStack() as first:
        early = connected(server, first)
        assert status_of(early, "/healthz") == 200
        with ExitStack() as idle:
            for _ in range(270):
                connected(server, idle).connect()
            if may_raise_it:
                assert status_of(connected(server, idle), "/healthz") == 200
            # The server accepts a connection at each turn of its loop, and every request turns it.
            paths = ["/clubs/new/", "/static/icon.svg", *["/healthz"] * 20]
            assert {status_of(early, path) for path in paths * 14} == {200}
        assert Visitor().get(f"{server.url}/healthz").status == 200
        assert "Traceback" not in server.output


def test_an_idle_connection_is_closed_for_another_phone_to_use():
    hasty = (
        "from scorekeeper.hosting import server; server.IDLE_SECONDS = 0.1; from scorekeeper.cli import main; main()"
    )
    with real_server(command=(sys.executable, "-c", hasty)) as server, ExitStack() as stack:
        (idle := connected(server, stack)).connect()
        idle.sock.settimeout(PATIENCE / 5)
        assert idle.sock.recv(1) == b""

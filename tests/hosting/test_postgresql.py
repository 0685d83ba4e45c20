"""Real servers, with DATABASE_URL set."""

import socket
from concurrent.futures import ThreadPoolExecutor

from tests.hosting.phone import Phone
from tests.hosting.postgresql import ask
from tests.pages import visit
from tests.real_server import real_server, run

OTHERS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


def test_dropped_connections_are_replaced_with_no_failed_request(database):
    with real_server(env={"DATABASE_URL": database}) as server:
        phone = Phone(server.port)
        before = {phone.get("/healthz").status_code for _ in range(12)}
        assert len(ask(database, f"SELECT pg_terminate_backend(pid, 60000) {OTHERS}")) > 1
        assert before == {phone.get("/healthz").status_code for _ in range(12)} == {200}


def test_taps_that_arrive_together_start_one_club(database):
    env = {"DATABASE_URL": database, "SCOREKEEPER_URL": "https://scores.test", "SCOREKEEPER_OPEN_SIGNUP": "1"}
    with real_server(env=env) as server, ThreadPoolExecutor(4) as pool:
        phone = Phone(server.port, headers={"X-Forwarded-Proto": "https"})
        page = visit(phone, "https://scores.test/clubs/new/").fill({"Club name": "Thursday"})
        assert len(set(pool.map(lambda _: page.press("Start the club").url, range(4)))) == 1
    assert ask(database, "SELECT count(*) FROM scorekeeper_club") == [(1,)]


def test_the_demo_leaves_the_real_database_alone(database):
    with real_server(args=["--demo"], env={"DATABASE_URL": database}) as demo:
        assert "made up" in demo.output
    assert ask(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []


def refusal(url, folder):
    done = run("serve", "--host", "127.0.0.1", "--port", 0, data=folder, env={"DATABASE_URL": url})
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
    assert "hunter2" not in done.stderr
    return done.stderr


def test_a_database_that_is_down_gets_one_line_without_its_password(postgresql_server, tmp_path):
    # Held and not listened on, so the port is nobody else's.
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        port = held.getsockname()[1]
        line = refusal(f"postgresql://ada:hunter2@127.0.0.1:{port}/scores", tmp_path)
    assert "scores" in line
    assert str(port) in line


def test_a_wrong_password_gets_one_line_without_it(database, tmp_path):
    url = f"postgresql://scorekeeper:hunter2@{database.partition('@')[2]}"
    assert "password authentication failed" in refusal(url, tmp_path)

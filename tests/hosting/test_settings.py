"""What the environment turns on, and what it is told when it is wrong."""

import configparser
import logging
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from scorekeeper.cli import main, serve
from scorekeeper.failure import Failure
from scorekeeper.hosting import deployment, server
from scorekeeper.hosting.logs import NoSecrets
from tests.hosting.phone import Phone
from tests.hosting.programs import documented
from tests.real_server import PATIENCE, environment, real_server, run

URL = "https://scores.test"
HOSTED = {"SCOREKEEPER_URL": URL}
BY_HTTPS = {"X-Forwarded-Proto": "https"}


@pytest.mark.slow
def test_hosted_mode_passes_djangos_deployment_check_with_no_warning(tmp_path):
    command = [sys.executable, Path(__file__).parents[2] / "manage.py", "check", "--deploy"]
    done = subprocess.run(command, env=environment(tmp_path, **HOSTED), capture_output=True, timeout=PATIENCE)
    assert b"no issues (0 silenced)" in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("given", "read"),
    [(" HTTPS://Scores.Test/", URL), (f"{URL}:443", URL), ("https://[::1]:8443", "https://[::1]:8443"), ("", "")],
)
def test_the_public_address_is_read_as_a_browser_would_write_it(monkeypatch, given, read):
    monkeypatch.setenv("SCOREKEEPER_URL", given)
    assert deployment.public_url() == read


@pytest.mark.parametrize(
    "given",
    ["scores.test", "http://scores.test", "https://", f"{URL}/pad", f"{URL}:0", f"{URL}:99999", "https://a@b.test"],
)
def test_a_malformed_public_address_gets_one_line(monkeypatch, capsys, given):
    monkeypatch.setenv("SCOREKEEPER_URL", given)
    monkeypatch.setattr(serve.signal, "signal", lambda *_: None)
    assert main(["serve", "--host", "127.0.0.1", "--port", "0"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "SCOREKEEPER_URL must be https://" in line


@pytest.mark.parametrize(
    "given",
    [
        "hunter2",
        "mysql://ada:hunter2@127.0.0.1/scores",
        "postgresql://ada:hunter2@127.0.0.1",
        "postgresql://ada:hunter2@127.0.0.1:port/scores",
        "postgresql://ada:12/hunter2@127.0.0.1/scores",
        "postgresql://ada:hunter2@[::1/scores",
    ],
)
def test_a_malformed_database_url_is_refused_without_its_password(monkeypatch, given):
    monkeypatch.setenv("DATABASE_URL", given)
    with pytest.raises(Failure, match="DATABASE_URL must look like") as refused:
        deployment.postgresql()
    assert "hunter2" not in str(refused.value)


def test_a_command_with_a_malformed_database_url_gets_one_line_and_makes_no_folder(tmp_path):
    done = run("links", data=tmp_path / "data", env={"DATABASE_URL": "scores"})
    assert (done.returncode, len(done.stderr.splitlines()), list(tmp_path.iterdir())) == (2, 1, [])


def test_without_psycopg_the_extra_is_named(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgresql://127.0.0.1/scores")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(Failure, match=r"\[postgres\] extra"):
        deployment.postgresql()


def test_a_proxy_must_be_one_address(monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_PROXY", "*")
    with pytest.raises(Failure, match="SCOREKEEPER_PROXY"):
        deployment.proxy("127.0.0.1")


def test_hosted_mode_listens_on_loopback_unless_told_otherwise(monkeypatch, capsys):
    def listen(host, port) -> socket.socket:
        raise Failure(f"asked for {host}")

    monkeypatch.setenv("SCOREKEEPER_URL", URL)
    monkeypatch.setattr(server, "listen", listen)
    monkeypatch.setattr(serve.signal, "signal", lambda *_: None)
    main(["serve"])
    assert "asked for 127.0.0.1" in capsys.readouterr().err


@pytest.mark.slow
def test_a_hosted_server_answers_only_to_its_name_by_https_and_to_health_checks():
    with real_server(env=HOSTED) as hosted:
        proxied, direct = Phone(hosted.port, headers=BY_HTTPS), Phone(hosted.port)
        statuses = [proxied.get(url).status_code for url in (f"{URL}/", "https://other.test/", "//localhost/", "/")]
        assert statuses == [200, 400, 400, 400]
        assert direct.get(f"{URL}/offline/")["Location"] == f"{URL}/offline/"
        assert direct.get("/healthz").status_code == 200


@pytest.mark.slow
def test_only_the_proxy_is_believed():
    with real_server(env=HOSTED | {"SCOREKEEPER_PROXY": "127.0.0.2"}) as hosted:
        assert Phone(hosted.port, headers=BY_HTTPS).get(f"{URL}/").status_code == 301


@pytest.mark.slow
def test_the_links_command_gives_the_first_club_link_that_the_server_printed():
    with real_server(env=HOSTED) as hosted:
        link = run("links", data=hosted.data, env=HOSTED).stdout.split()[-1]
        assert link.startswith(f"{URL}/start/")
        assert link in hosted.output


@pytest.mark.parametrize("kind", ["join", "start"])
def test_the_log_leaves_out_a_links_secret(kind):
    record = logging.makeLogRecord({"msg": f"Internal Server Error: /{kind}/bcdfghjk/"})
    assert NoSecrets().format(record) == f"Internal Server Error: /{kind}/…/"


def test_the_service_has_an_empty_home_and_not_a_forbidden_one():
    """libpq looks there for certificates, and gives TLS up if it may not look."""
    unit = configparser.ConfigParser(interpolation=None)
    unit.read_string(documented("ini"))
    assert unit["Service"]["ProtectHome"] == "tmpfs"

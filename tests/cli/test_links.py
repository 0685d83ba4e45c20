import json

import pytest

from tests.commands import run
from tests.real_server import Visitor, real_server

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("any_database")]


@pytest.fixture(scope="module")
def server():
    """Still running, with one club called Thursday and two called Family."""
    with real_server() as running:
        phone = Visitor()
        for name in ("Thursday", "Family", "Family"):
            phone.submit(f"{running.url}/clubs/new/", name=name, time_zone="UTC")
        yield running


def links(server, *words):
    return json.loads(run("links", "--json", *words, data=server.data).stdout)


def test_a_club_has_three_links_that_work(server):
    (club,) = links(server, "--club", "thursday")
    assert (list(club), club["club"]) == (["id", "club", "owner", "scorer", "viewer"], "Thursday")
    assert len({club["owner"], club["scorer"], club["viewer"]}) == 3
    for role in ("owner", "scorer", "viewer"):
        assert Visitor().submit(club[role]).url == f"{server.url}/clubs/{club['id']}/"


def test_without_json_each_link_is_named(server):
    lines = run("links", data=server.data).stdout.splitlines()
    assert [line.split()[0] for line in lines[:5]] == ["Thursday", "owner", "scorer", "viewer", "Family"]


def test_a_name_that_two_clubs_share_is_refused_and_an_id_settles_it(server):
    _, first, second = links(server)
    done = run("links", "--club", "Family", data=server.data)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"{first['id']}, {second['id']}" in done.stderr
    assert links(server, "--club", second["id"]) == [second]


def test_an_unknown_club_is_refused_by_name(server):
    done = run("links", "--club", "Friday", data=server.data)
    assert (done.returncode, done.stdout) == (2, "")
    assert "no club called 'Friday'" in done.stderr


def test_before_the_first_club_the_list_is_empty(tmp_path):
    done = run("links", "--json", data=tmp_path)
    assert (done.returncode, json.loads(done.stdout)) == (0, [])

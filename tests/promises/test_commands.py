import json
import shutil
import sys
from importlib.metadata import entry_points

import pytest

from tests.promises.frozen import each_format, frozen
from tests.real_server import Visitor, real_server

FILES = {
    "game.json": '{"sides": [{"players": ["Ada"]}, {"players": ["Ben"]}], "rounds": [[{"total": 900}, {}]]}',
    "profile.json": '{"extends": "classic", "name": "Ours"}',
    "sheet.csv": "Date,Qui,Combien\n3/4/2024,Ada,900\n3/4/2024,Ben,400\n",
}
OTHER_SERVER = """
from wsgiref.simple_server import make_server
from scorekeeper.wsgi import application
server = make_server("127.0.0.1", 0, application)
print(f"It is at http://127.0.0.1:{server.server_port}/ and Ctrl-C stops it.", flush=True)
server.serve_forever()
"""


@each_format
def test_each_released_call_gives_its_status_its_json_keys_and_its_games(empty, tmp_path, monkeypatch, folder):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    empty.do("restore", "server.backup")
    for each in frozen("commands.json", folder):
        done = empty.run(*each["call"])
        assert done.returncode == each["status"], (each, done.stderr)
        if "keys" in each:
            printed = json.loads(done.stdout)
            assert set(each["keys"]) <= set(printed[0] if isinstance(printed, list) else printed), each
        if wanted := each.get("standings"):
            lines = json.loads(empty.do("standings", "--club", wanted["club"], "--json"))
            found = {line["player"]: [line["games"], line["won"], line["points"]] for line in lines}
            assert wanted["players"].items() <= found.items(), each


@pytest.mark.slow
def test_serve_takes_host_port_and_demo():
    with real_server(args=["--demo"]) as server:
        assert {"serve", "--host", "--port", "--demo"} <= set(server.process.args)
        assert "made up" in Visitor().submit(server.links["owner"]).text


def test_the_command_is_where_it_was():
    (command,) = entry_points(group="console_scripts", name="scorekeeper")
    assert (command.value, callable(command.load())) == ("scorekeeper.cli:main", True)


@pytest.mark.slow
def test_another_wsgi_server_can_serve_the_application():
    with real_server(command=(sys.executable, "-c", OTHER_SERVER)) as server:
        first = Visitor().get(server.url)
        styles = Visitor().get(server.url + first.page.select_one("link[rel=stylesheet]")["href"])
        assert (first.url, styles.headers.get_content_type()) == (f"{server.url}/clubs/new/", "text/css")

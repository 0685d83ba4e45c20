"""Which address the table is given. The adapters are made up, and nothing is sent to them."""

import socket
from types import SimpleNamespace

import pytest

from scorekeeper.hosting import addresses


@pytest.fixture
def machine(monkeypatch, tmp_path):
    def with_adapters(down=(), **adapters):
        found = {name: [SimpleNamespace(family=socket.AF_INET, address=at)] for name, at in adapters.items()}
        stats = {name: SimpleNamespace(isup=name not in down) for name in adapters}
        monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
        monkeypatch.setattr("psutil.net_if_stats", lambda: stats)

    monkeypatch.setattr("socket.gethostname", lambda: "Laptop.home")
    monkeypatch.setenv("SCOREKEEPER_DATA", str(tmp_path))
    return with_adapters


def test_the_wifi_comes_first_and_the_local_name_last(machine):
    machine(lo="127.0.0.1", docker0="172.17.0.1", eth0="10.0.0.5", eth1="10.0.1.5", wlan0="192.168.1.20", down=["eth1"])
    hosts = ["192.168.1.20", "10.0.0.5", "laptop.local"]
    assert addresses.reachable("0.0.0.0", 8000) == [f"http://{host}:8000" for host in hosts]


def test_with_no_network_this_computer_can_still_keep_score(machine):
    machine(lo="127.0.0.1")
    assert addresses.reachable("0.0.0.0", 8000) == ["http://127.0.0.1:8000"]


def test_a_page_opened_as_localhost_gives_phones_the_address_on_the_network(machine):
    addresses.remember("http://192.168.1.20:8000")
    assert addresses.for_other_phones("http://localhost:8000") == "http://192.168.1.20:8000"
    assert addresses.for_other_phones("http://laptop.local:8000") == "http://laptop.local:8000"

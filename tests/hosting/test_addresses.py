"""Which address the table is given. The adapters are made up, and nothing is sent to them."""

import socket
import sys
from types import SimpleNamespace

import pytest
from django.test import Client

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


@pytest.mark.parametrize("wifi", ["172.20.10.2", "10.0.0.23"])
@pytest.mark.parametrize("called", ["Wi-Fi", "wlp2s0", "en0", "Ethernet"])
@pytest.mark.parametrize(
    "other",
    [
        {"Tailscale": "100.101.102.103"},
        {"tailscale0": "100.64.0.7"},
        {"NordLynx": "10.5.0.2"},
        {"Ethernet 2": "192.168.56.1"},
        {"VirtualBox Host-Only Network": "192.168.57.1"},
        {"vEthernet (WSL)": "192.168.80.1"},
        {"utun4": "10.0.0.2"},
    ],
)
def test_a_vpn_or_a_virtual_machine_does_not_take_the_wifis_place(machine, called, wifi, other):
    machine(**other, **{called: wifi})
    assert addresses.reachable("0.0.0.0", 8000) == [f"http://{wifi}:8000", "http://laptop.local:8000"]


def test_the_wifi_comes_before_a_cable_and_a_network_of_this_machines_own_comes_last(machine):
    machine(**{"Ethernet 3": "192.168.137.1", "Ethernet": "192.168.1.20", "Wi-Fi": "100.70.0.9"})
    assert addresses.on_the_network() == ["100.70.0.9", "192.168.1.20", "192.168.137.1"]


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for scutil is a shell script")
@pytest.mark.parametrize(
    ("says", "name"), [("echo Adas-MacBook-Air", "adas-macbook-air.local"), ("exit 1", "mac.local")]
)
def test_a_mac_goes_by_its_bonjour_name_and_not_the_one_that_the_router_gave_it(
    db, machine, monkeypatch, tmp_path, says, name
):
    (tmp_path / "scutil").write_text(f'#!/bin/sh\n[ "$*" = "--get LocalHostName" ] && {says}\n')
    (tmp_path / "scutil").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("socket.gethostname", lambda: "Mac.lan")
    machine(en0="192.168.1.20")
    assert addresses.reachable("0.0.0.0", 8000)[-1] == f"http://{name}:8000"
    statuses = [Client().get("/healthz", headers={"host": host}).status_code for host in (name, "other.local")]
    assert statuses == [200, 400]

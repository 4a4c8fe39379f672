"""Addresses for the room, and the words of the form for rules."""

from socket import AF_INET, AF_INET6
from types import SimpleNamespace

import psutil

from replays.messages.options import OPTIONS, PRESET_WORDS
from replays.rules.options import PRESETS, Rules, resolve
from service.runtime.lan_addresses import room

NETWORKS = {
    "lo": (AF_INET, "127.0.0.1"),
    "vEthernet (WSL)": (AF_INET, "172.20.0.1"),
    "Ethernet": (AF_INET, "169.254.3.4"),
    "unplugged": (AF_INET, "10.0.0.2"),
    "six": (AF_INET6, "fe80::1"),
    "WLAN": (AF_INET, "192.168.1.8"),
}


def test_on_every_interface_the_real_network_comes_before_a_virtual_one(monkeypatch):
    addresses = {n: [SimpleNamespace(family=f, address=a)] for n, (f, a) in NETWORKS.items()}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in NETWORKS}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    urls = [address.url for address in room("0.0.0.0", 8000).addresses]
    assert urls == ["http://192.168.1.8:8000", "http://172.20.0.1:8000"]


def test_on_one_interface_only_its_address_is_offered():
    assert [each.url for each in room("fd00::8", 80).addresses] == ["http://[fd00::8]:80"]
    assert room("::1", 80).loopback_only


def test_a_server_on_every_interface_knows_that_it_is_open_to_the_room(start):
    server = start("serve", "--host", "0.0.0.0")
    found = server.http.get(f"http://127.0.0.1:{server.port}/api/v1/room").json()
    assert not found["loopback_only"]
    assert all(each["url"].endswith(f":{server.port}") for each in found["addresses"])


def test_every_preset_and_option_is_explained_and_every_choice_is_a_real_one():
    assert set(PRESET_WORDS) == set(PRESETS)
    assert {"preset", *OPTIONS} == set(Rules.__struct_fields__)
    for key, option in OPTIONS.items():
        for value, _ in option.choices:
            chosen = (value,) if option.kind == "choices" else value
            assert getattr(resolve({key: chosen}), key) == chosen

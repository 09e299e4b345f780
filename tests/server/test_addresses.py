import ifaddr
import pytest
from yarl import URL

from turncoat.server.addresses import Invite, find_addresses


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(**addresses):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug_in


def test_the_home_network_is_chosen_over_containers_and_vpns(adapters):
    adapters(
        lo="127.0.0.1",
        docker0="172.17.0.1",
        tun0="10.8.0.2",
        vboxnet0="192.168.56.1",
        eth0="169.254.3.4",
        wlan0="10.20.0.7",
        eth1=("fe80::1", 0, 2),
    )
    addresses = find_addresses("0.0.0.0", 1307, None)
    invite = Invite("http://10.20.0.7:1307/r/BCDF", "network", addresses.network)
    assert addresses.invite("/r/BCDF") == invite
    assert (addresses.local, len(addresses.network)) == ("http://localhost:1307", 4)


def test_with_no_network_the_invite_says_so(adapters):
    adapters(lo="127.0.0.1")
    assert find_addresses("0.0.0.0", 1307, None).invite().reach == "computer"
    assert find_addresses("::1", 1307, None).invite() == Invite("http://[::1]:1307", "computer")


def test_a_phone_invites_by_the_address_that_works_for_it():
    invite = find_addresses("127.0.0.1", 1307, None).invite("/r/BCDF", URL("http://den.local:80/x"))
    assert invite == Invite("http://den.local/r/BCDF", "network")


def test_a_public_url_is_used_whoever_asks():
    addresses = find_addresses("127.0.0.1", 1307, "https://example.org/games/")
    invite = addresses.invite("/r/BCDF", URL("http://den.local"))
    assert invite == Invite("https://example.org/games/r/BCDF", "anywhere")


@pytest.mark.parametrize(
    "found",
    [
        {"WireGuard Tunnel": "192.168.2.2", "Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.23"},
        {"proton0": "10.2.0.2", "wlp3s0": "172.20.10.2"},
        {"nordlynx": "10.5.0.2", "en0": "172.20.10.2"},
        {"my-office": "192.168.7.2", "enp0s25": "10.0.0.23"},
        {"Hyper-V Virtual Ethernet Adapter": "192.168.80.1", "Realtek PCIe GbE": "10.0.0.23"},
        {"TAP-Windows Adapter V9": "192.168.9.2", "Some Dongle": "10.0.0.23"},
    ],
    ids=lambda found: next(iter(found)),
)
def test_a_real_adapter_is_chosen_over_a_tunnel_by_any_name(adapters, found):
    adapters(**found)
    *_, real = found.values()
    assert find_addresses("0.0.0.0", 1307, None).invite().url == f"http://{real}:1307"


def test_the_hosts_pick_holds_for_as_long_as_the_computer_has_that_address(adapters):
    adapters(wlan0="10.0.0.23", eth0="10.0.1.5")
    addresses, picked = find_addresses("0.0.0.0", 80, None), "http://10.0.1.5"
    assert addresses.invite(picked=picked).url == picked
    assert addresses.invite(asked_at=URL("http://10.0.0.23"), picked=picked).url == picked
    assert addresses.invite(picked="http://elsewhere.example").url == "http://10.0.0.23"
    adapters(wlan0="172.20.10.2")
    assert [addresses.refresh(), addresses.refresh()] == [True, False]
    assert addresses.invite(picked=picked).url == "http://172.20.10.2"


def test_someone_who_comes_through_a_tunnel_is_not_told_the_addresses_behind_it(adapters):
    adapters(wlan0="10.0.0.23")
    invite = find_addresses("0.0.0.0", 80, None).invite(asked_at=URL("http://tunnel.example"))
    assert invite == Invite("http://tunnel.example", "network", ())

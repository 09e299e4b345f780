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
    assert addresses.invite("/r/BCDF") == Invite("http://10.20.0.7:1307/r/BCDF", "network")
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

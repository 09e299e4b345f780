"""The address to give to friends, and how far it reaches."""

from ipaddress import IPv4Address, ip_address
from typing import Literal

import ifaddr
from msgspec import Struct
from yarl import URL

# Interfaces of containers, virtual machines and VPNs, which phones cannot reach.
_VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware"),
    *("hyper-v", "lxc", "lxd", "podman", "cni", "tun", "utun", "tap", "wg", "tailscale", "zt"),
)


class Invite(Struct, frozen=True):
    """A link to share, and from where it can be opened."""

    url: str
    reach: Literal["anywhere", "network", "computer"]


class Addresses(Struct, frozen=True):
    """`local` is for this computer, `network` for phones beside it, and `public` for anyone."""

    local: str
    network: tuple[str, ...] = ()
    public: str | None = None

    def invite(self, path: str = "", asked_at: URL | None = None) -> Invite:
        if self.public:
            return Invite(self.public + path, "anywhere")
        # An address that one phone is using is better evidence than any guess.
        if asked_at is not None and not _is_loopback(asked_at.host or "localhost"):
            return Invite(str(asked_at.origin()) + path, "network")
        if self.network:
            return Invite(self.network[0] + path, "network")
        return Invite(self.local + path, "computer")


def find_addresses(host: str, port: int, public_url: str | None) -> Addresses:
    def url(name: str) -> str:
        return str(URL.build(scheme="http", host=name, port=port))

    public = public_url.rstrip("/") if public_url else None
    if host in ("0.0.0.0", "::", ""):
        return Addresses(url("localhost"), tuple(map(url, network_addresses())), public)
    return Addresses(url(host), () if _is_loopback(host) else (url(host),), public)


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest home network first. Sends no packet."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for ip in adapter.ips:
            address = IPv4Address(ip.ip) if isinstance(ip.ip, str) else None
            if address and not address.is_loopback and not address.is_link_local:
                home = str(address).startswith("192.168.")
                found.append((virtual, not address.is_private, not home, str(address)))
    return [address for *_, address in sorted(found)]


def _is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified

"""The address to give to friends, and how far it reaches."""

import re
from collections.abc import Callable
from ipaddress import IPv4Address, ip_address
from typing import Literal

import ifaddr
from msgspec import Struct
from yarl import URL

# Wi-Fi and Ethernet, as Linux, macOS and Windows name them. A VPN can be called anything, so
# these are preferred to every name that is not known.
_PHYSICAL = re.compile(r"^(wl|en|eth)|wi-?fi|wlan|wireless|ethernet|802\.11|gbe")
# Containers, virtual machines and VPNs, which phones cannot reach. Some say "Ethernet" too.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vbox|vmnet|lxc|lxd|podman|cni|u?tun|tap|wg|zt)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|wireguard|tailscale|zerotier|proton"
)


class Invite(Struct, frozen=True):
    """A link to share, and from where it can be opened.

    `addresses` are all that the server has on its networks, of which the host may pick one.
    """

    url: str
    reach: Literal["anywhere", "network", "computer"]
    addresses: tuple[str, ...] = ()


class Addresses(Struct):
    """`local` is for this computer, `network` for phones beside it, and `public` for anyone.

    A laptop can change networks, and `look` then gives a new `network`.
    """

    local: str
    network: tuple[str, ...] = ()
    public: str | None = None
    look: Callable[[], tuple[str, ...]] | None = None

    def invite(
        self, path: str = "", asked_at: URL | None = None, picked: str | None = None
    ) -> Invite:
        if self.public:
            return Invite(self.public + path, "anywhere")
        in_use = None
        if asked_at is not None and not _is_loopback(asked_at.host or "localhost"):
            in_use = str(asked_at.origin())
        # Someone who comes through a tunnel has no business with the addresses behind it.
        known = self.network if in_use is None or in_use in self.network else ()
        # An address that one phone is using is better evidence than any guess.
        address = picked if picked in known else in_use or next(iter(known), None)
        if address is None:
            return Invite(self.local + path, "computer")
        return Invite(address + path, "network", known)

    def refresh(self) -> bool:
        """Look at the network again, and say whether the address to give out has changed."""
        before = self.invite().url
        if self.look:
            self.network = self.look()
        return self.invite().url != before


def find_addresses(host: str, port: int, public_url: str | None) -> Addresses:
    def url(name: str) -> str:
        return str(URL.build(scheme="http", host=name, port=port))

    def look() -> tuple[str, ...]:
        return tuple(map(url, network_addresses()))

    public = public_url.rstrip("/") if public_url else None
    if host in ("0.0.0.0", "::", ""):
        return Addresses(url("localhost"), look(), public, look)
    return Addresses(url(host), () if _is_loopback(host) else (url(host),), public)


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest home network first. Sends no packet."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            address = IPv4Address(ip.ip) if isinstance(ip.ip, str) else None
            if address and not address.is_loopback and not address.is_link_local:
                # Windows names the hardware in one place, and the connection in the other.
                names = (adapter.nice_name.lower(), ip.nice_name.lower())
                doubts = (
                    # A network with room for one or two addresses is a tunnel's.
                    ip.network_prefix > 30 or any(map(_VIRTUAL.search, names)),
                    not any(map(_PHYSICAL.search, names)),
                    not address.is_private,
                    not str(address).startswith("192.168."),
                )
                found.append((doubts, str(address)))
    return [address for _, address in sorted(found)]


def _is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified

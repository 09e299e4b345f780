"""What every handler shares."""

from collections import Counter

from aiohttp import web
from msgspec import Struct, field

from turncoat.core.refusal import Refusal
from turncoat.server.addresses import Addresses
from turncoat.server.client import Client
from turncoat.server.connection import Connection
from turncoat.server.directory import Directory
from turncoat.server.guards import Network, address_of
from turncoat.server.limits import Allowances, Limits
from turncoat.server.live_room import LiveRoom
from turncoat.store.store import Store


class Site(Struct, frozen=True):
    rooms: Directory
    store: Store
    addresses: Addresses
    client: Client
    limits: Limits
    allowances: Allowances
    proxies: tuple[Network, ...]
    connections: set[Connection] = set()
    sockets_by_address: Counter[str] = field(default_factory=Counter)


SITE = web.AppKey("site", Site)


def asker(request: web.Request) -> str:
    return address_of(request, request.app[SITE].proxies)


async def room_of(request: web.Request, has_token: bool = False) -> LiveRoom:
    """An address that guesses is refused right codes too, or the refusals would sort them for it.

    Its players are not, since they have tokens.
    """
    site, address = request.app[SITE], asker(request)
    if not has_token:
        site.allowances.wrong_codes.check(address)
    try:
        return await site.rooms.find(request.match_info["code"])
    except Refusal as refusal:
        if refusal.reason == "no_such_room":
            site.allowances.wrong_codes.spend(address)
        raise

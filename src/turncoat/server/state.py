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
from turncoat.server.limits import Limits, RateLimits
from turncoat.session.session import Session
from turncoat.store.threaded import ThreadedStore


class AppState(Struct, frozen=True):
    rooms: Directory
    store: ThreadedStore
    addresses: Addresses
    client: Client
    limits: Limits
    rate_limits: RateLimits
    proxies: tuple[Network, ...]
    connections: set[Connection] = set()
    sockets_by_address: Counter[str] = field(default_factory=Counter)


STATE = web.AppKey("site", AppState)


def client_address(request: web.Request) -> str:
    return address_of(request, request.app[STATE].proxies)


async def room_of(request: web.Request, has_token: bool = False) -> Session:
    """The session of the room that a request names.

    An address that has guessed too many codes is refused right ones too, so that it cannot tell
    which were right. Players at that address still get in, by their tokens.
    """
    state, address = request.app[STATE], client_address(request)
    if not has_token:
        state.rate_limits.wrong_codes.check(address)
    try:
        return await state.rooms.find(request.match_info["code"])
    except Refusal as refusal:
        if refusal.reason == "no_such_room":
            state.rate_limits.wrong_codes.spend(address)
        raise

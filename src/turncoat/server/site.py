"""What every handler shares."""

from aiohttp import web
from msgspec import Struct

from turncoat.server.addresses import Addresses
from turncoat.server.client import Client
from turncoat.server.directory import Directory
from turncoat.server.live_room import LiveRoom
from turncoat.store.store import Store


class Site(Struct, frozen=True):
    rooms: Directory
    store: Store
    addresses: Addresses
    client: Client


SITE = web.AppKey("site", Site)


async def room_of(request: web.Request) -> LiveRoom:
    return await request.app[SITE].rooms.find(request.match_info["code"])

"""The web application, put together."""

from aiohttp import web

from turncoat.rooms.shelf import Shelf
from turncoat.server import api, pages, sockets
from turncoat.server.addresses import Addresses
from turncoat.server.client import Client
from turncoat.server.directory import Directory
from turncoat.server.site import SITE, Site
from turncoat.store.database import Database
from turncoat.store.store import Store


def make_app(
    shelf: Shelf, database: Database, addresses: Addresses, client: Client
) -> web.Application:
    """The app takes over the database, and closes it when it stops."""
    store = Store(database)
    rooms = Directory(shelf, store)

    async def close(app: web.Application) -> None:
        await rooms.close()
        await store.close()

    app = web.Application(middlewares=[api.refusals], client_max_size=sockets.LONGEST_MESSAGE)
    app[SITE] = Site(rooms, store, addresses, client)
    app[sockets.CONNECTIONS] = set()
    app.add_routes([*pages.routes, *api.routes, *sockets.routes])
    app.router.add_static("/assets", client.assets)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(sockets.close_all)
    app.on_cleanup.append(close)
    return app


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["X-Content-Type-Options"] = "nosniff"
    if request.path.startswith("/assets/") and response.status == 200:
        # An asset's name holds its hash.
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"

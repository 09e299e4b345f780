"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from aiohttp import web

from turncoat.rooms.shelf import Shelf
from turncoat.server import api, faults, guards, pages, sockets
from turncoat.server.addresses import Addresses
from turncoat.server.client import Client
from turncoat.server.directory import Directory
from turncoat.server.limits import Allowances, Limits
from turncoat.server.site import SITE, Site
from turncoat.store.database import Database
from turncoat.store.store import Store

_SWEEP_SECONDS = 60


def make_app(
    shelf: Shelf,
    database: Database,
    addresses: Addresses,
    client: Client,
    proxies: Sequence[guards.Network] = (),
    limits: Limits | None = None,
) -> web.Application:
    """The app takes over the database, and closes it when it stops."""
    store, limits = Store(database), limits or Limits()
    app = web.Application(
        middlewares=[api.refusals],
        client_max_size=sockets.LONGEST_MESSAGE,
        # No page sends a compressed body, and an idle connection is otherwise kept for an hour.
        handler_args={"auto_decompress": False, "keepalive_timeout": 75},
    )
    rooms = Directory(shelf, store, limits)
    app[SITE] = Site(rooms, store, addresses, client, limits, Allowances(limits), tuple(proxies))
    app.add_routes([*pages.routes, *api.routes, *sockets.routes])
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(sockets.close_all)
    app.cleanup_ctx.extend([_keep_house, sockets.check_pulses])
    return app


async def _keep_house(app: web.Application) -> AsyncIterator[None]:
    site = app[SITE]

    async def sweep() -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            try:
                site.allowances.forget_the_idle()
                await site.rooms.sweep()
            except Exception as error:
                faults.report("Idle rooms could not be put away", error)

    sweeper = asyncio.create_task(sweep())
    yield
    sweeper.cancel()
    await site.rooms.close()
    await site.store.close()


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    # A socket has no use for them.
    if not isinstance(response, web.WebSocketResponse):
        response.headers.update(guards.HEADERS)

"""The web application, put together."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence

from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError

from turncoat.bots.catalog import Catalog
from turncoat.clock import SystemClock
from turncoat.server import api, club_api, guards, pages, sockets
from turncoat.server.addresses import Addresses
from turncoat.server.client import Client
from turncoat.server.directory import Directory
from turncoat.server.limits import Limits, RateLimits
from turncoat.server.state import STATE, AppState
from turncoat.session import faults
from turncoat.store.database import Database
from turncoat.store.threaded import ThreadedStore

_SWEEP_SECONDS = 60


def make_app(
    catalog: Catalog,
    database: Database,
    addresses: Addresses,
    client: Client,
    proxies: Sequence[guards.Network] = (),
    limits: Limits | None = None,
) -> web.Application:
    """The app takes over the database, and closes it when it stops."""
    store, limits, clock = ThreadedStore(database), limits or Limits(), SystemClock()
    logging.getLogger("aiohttp.server").addFilter(_log_without_secrets)
    app = web.Application(
        middlewares=[api.refusals],
        client_max_size=sockets.LONGEST_MESSAGE,
        # No page sends a compressed body, and an idle connection is otherwise kept for an hour.
        handler_args={"auto_decompress": False, "keepalive_timeout": 75},
    )
    rooms = Directory(catalog, store, limits, clock)
    app[STATE] = AppState(
        rooms, store, addresses, client, limits, RateLimits(limits, clock), tuple(proxies)
    )
    app.add_routes([*pages.routes, *api.routes, *club_api.routes, *sockets.routes])
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(sockets.close_all)
    app.cleanup_ctx.extend([_sweep_periodically, sockets.check_heartbeats])
    return app


async def _sweep_periodically(app: web.Application) -> AsyncIterator[None]:
    state = app[STATE]

    async def sweep() -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            try:
                state.rate_limits.forget_idle()
                await state.rooms.sweep()
            except Exception as error:
                faults.report("Idle rooms could not be unloaded", error)

    sweeper = asyncio.create_task(sweep())
    yield
    sweeper.cancel()
    await state.rooms.close()
    await state.store.close()


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    # A socket has no use for them.
    if not isinstance(response, web.WebSocketResponse):
        response.headers.update(guards.HEADERS)


def _log_without_secrets(record: logging.LogRecord) -> bool:
    """Takes over aiohttp's logging of an exception, which would print its message."""
    error = record.exc_info[1] if record.exc_info else None
    # A stranger's bad request, or a lost connection, is nothing for the host to act on.
    if error and not isinstance(error, HttpProcessingError | ConnectionError):
        faults.report("A request failed", error)
    return error is None

"""The WebSocket route. Every message gets an answer, and a bad one changes nothing."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import WSCloseCode, web

from turncoat.core.refusal import Refusal
from turncoat.rooms.departures import PlaceLost
from turncoat.server.connection import HEARTBEAT_SECONDS, Connection
from turncoat.server.guards import check_origin
from turncoat.server.state import STATE, client_address, room_of
from turncoat.session import faults
from turncoat.session.devices import dismiss
from turncoat.session.messages import (
    Hello,
    decode,
    encode,
    refused,
)
from turncoat.session.rate_limit import RateLimit
from turncoat.session.session import Session

routes = web.RouteTableDef()

LONGEST_MESSAGE = 16_384

_HELLO_SECONDS = 15
# A socket that goes on sending after so many refusals for speed is closed.
_MOST_IGNORED_REFUSALS = 200


@routes.get("/api/rooms/{code}/socket", allow_head=False)
async def play(request: web.Request) -> web.WebSocketResponse:
    state, address = request.app[STATE], client_address(request)
    check_origin(request, state.addresses.public)
    state.rate_limits.connections.spend(address)
    if state.sockets_by_address[address] >= state.limits.open_sockets:
        raise Refusal("too_many.pages")
    state.sockets_by_address[address] += 1
    try:
        socket = await _accept(request)
        if request.transport is not None:
            await _serve(request, Connection(socket, request.transport))
        return socket
    finally:
        state.sockets_by_address[address] -= 1
        if not state.sockets_by_address[address]:
            del state.sockets_by_address[address]


async def check_heartbeats(app: web.Application) -> AsyncIterator[None]:
    async def check() -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            for connection in app[STATE].connections:
                connection.check_heartbeat()

    checker = asyncio.create_task(check())
    yield
    checker.cancel()


async def close_all(app: web.Application) -> None:
    for connection in app[STATE].connections:
        connection.close(WSCloseCode.SERVICE_RESTART)


async def _accept(request: web.Request) -> web.WebSocketResponse:
    # Browsers offer compression, whose buffers would multiply a room's memory by ten.
    socket = web.WebSocketResponse(
        compress=False, autoping=False, max_msg_size=LONGEST_MESSAGE, timeout=2
    )
    try:
        await socket.prepare(request)
    except UnicodeError:
        # aiohttp quotes a bad header in its refusal, and fails if the header is not UTF-8.
        raise web.HTTPBadRequest from None
    # They have been sent, and would be held for as long as the socket is open.
    socket.headers.clear()
    return socket


async def _serve(request: web.Request, connection: Connection) -> None:
    state = request.app[STATE]
    state.connections.add(connection)
    try:
        session = await _admit(request, connection)
        try:
            while (data := await connection.receive()) is not None:
                if _allowed(state.rate_limits.messages, connection, data):
                    await session.receive(connection, data)
        finally:
            state.rate_limits.messages.forget(id(connection))
            session.disconnect(connection)
    except Refusal as refusal:
        dismiss(connection, refusal)
    except TimeoutError:
        connection.close(WSCloseCode.POLICY_VIOLATION)
    except ConnectionError:
        pass
    except Exception as error:
        faults.report("A socket failed", error)
        dismiss(connection, Refusal("server_error"))
    finally:
        state.connections.discard(connection)
    await connection.finish()


def _allowed(limit: RateLimit, connection: Connection, data: str | bytes) -> bool:
    try:
        limit.spend(id(connection))
    except Refusal as refusal:
        connection.send(encode(refused(data, refusal)))
        connection.times_too_fast += 1
        if connection.times_too_fast > _MOST_IGNORED_REFUSALS:
            connection.close(WSCloseCode.POLICY_VIOLATION)
        return False
    return True


async def _admit(request: web.Request, connection: Connection) -> Session:
    async with asyncio.timeout(_HELLO_SECONDS):
        first = await connection.receive()
    if first is None:
        raise ConnectionResetError
    hello = decode(first)
    if not isinstance(hello, Hello):
        raise Refusal("malformed.no_hello")
    state = request.app[STATE]
    session = await room_of(request, has_token=hello.token is not None)
    if hello.token is None and session.screens >= state.limits.screens_in_a_room:
        raise Refusal("room_full.screens")
    try:
        session.connect(connection, hello, state.client.build)
    except PlaceLost:
        raise
    except Refusal:
        # A made-up token must not tell a guesser that the code was right.
        state.rate_limits.wrong_codes.spend(client_address(request))
        raise
    return session

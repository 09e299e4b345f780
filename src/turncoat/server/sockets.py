"""The WebSocket route. Every message gets an answer, and a bad one changes nothing."""

import asyncio
from collections.abc import AsyncIterator

import msgspec
from aiohttp import WSCloseCode, web
from msgspec import Struct

from turncoat.core.refusal import Refusal
from turncoat.rooms.audience import Listener, dismiss, encode
from turncoat.rooms.commands import Leave
from turncoat.rooms.departures import TurnedAway
from turncoat.rooms.messages import ClientMessage, Done, Hello, Ping, Pong, Refused, ServerMessage
from turncoat.server import faults
from turncoat.server.connection import PULSE_SECONDS, Connection
from turncoat.server.guards import check_origin
from turncoat.server.limits import Allowance
from turncoat.server.live_room import LiveRoom
from turncoat.server.site import SITE, asker, room_of

routes = web.RouteTableDef()

LONGEST_MESSAGE = 16_384

_HELLO_SECONDS = 15
# A socket that goes on sending after so many refusals for speed is closed.
_MOST_IGNORED_REFUSALS = 200
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
_decode = msgspec.json.Decoder(ClientMessage).decode


class _Identified(Struct):
    id: str


@routes.get("/api/rooms/{code}/socket", allow_head=False)
async def play(request: web.Request) -> web.WebSocketResponse:
    site, address = request.app[SITE], asker(request)
    check_origin(request, site.addresses.public)
    site.allowances.connections.spend(address)
    if site.sockets_by_address[address] >= site.limits.open_sockets:
        raise Refusal("too_many", "Too many pages are open from your network. Close some.")
    site.sockets_by_address[address] += 1
    try:
        socket = await _accept(request)
        if request.transport is not None:
            await _serve(request, Connection(socket, request.transport))
        return socket
    finally:
        site.sockets_by_address[address] -= 1
        if not site.sockets_by_address[address]:
            del site.sockets_by_address[address]


async def check_pulses(app: web.Application) -> AsyncIterator[None]:
    async def check() -> None:
        while True:
            await asyncio.sleep(PULSE_SECONDS)
            for connection in app[SITE].connections:
                connection.check_pulse()

    checker = asyncio.create_task(check())
    yield
    checker.cancel()


async def close_all(app: web.Application) -> None:
    for connection in app[SITE].connections:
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
    site = request.app[SITE]
    site.connections.add(connection)
    try:
        live, member = await _admit(request, connection)
        try:
            while (data := await connection.receive()) is not None:
                if _allowed(site.allowances.messages, connection, data):
                    connection.send(encode(await answer(live, member, data, connection)))
        finally:
            site.allowances.messages.forget(id(connection))
            live.disconnect(connection)
    except Refusal as refusal:
        dismiss(connection, refusal)
    except TimeoutError:
        connection.close(WSCloseCode.POLICY_VIOLATION)
    except ConnectionError:
        pass
    except Exception as error:
        faults.report("A socket failed", error)
        dismiss(connection, Refusal("server_error", "That went wrong on the server."))
    finally:
        site.connections.discard(connection)
    await connection.finish()


def _allowed(allowance: Allowance, connection: Connection, data: str | bytes) -> bool:
    try:
        allowance.spend(id(connection))
    except Refusal as refusal:
        connection.send(encode(Refused(_id_in(data), refusal.reason, str(refusal))))
        connection.times_too_fast += 1
        if connection.times_too_fast > _MOST_IGNORED_REFUSALS:
            connection.close(WSCloseCode.POLICY_VIOLATION)
        return False
    return True


async def _admit(request: web.Request, connection: Connection) -> tuple[LiveRoom, int | None]:
    async with asyncio.timeout(_HELLO_SECONDS):
        first = await connection.receive()
    if first is None:
        raise ConnectionResetError
    hello = _read(first)
    if not isinstance(hello, Hello):
        raise Refusal("malformed", "The first message must be a hello.")
    site = request.app[SITE]
    live = await room_of(request, has_token=hello.token is not None)
    if hello.token is None and live.screens >= site.limits.screens_in_a_room:
        raise Refusal("room_full", "This room is on as many screens as it can be.")
    try:
        return live, live.connect(connection, hello, site.client.build)
    except TurnedAway:
        raise
    except Refusal:
        # A made-up token must not tell a guesser that the code was right.
        site.allowances.wrong_codes.spend(asker(request))
        raise


async def answer(
    live: LiveRoom, member: int | None, data: str | bytes, listener: Listener
) -> ServerMessage:
    try:
        message = _read(data)
        if isinstance(message, Ping):
            return Pong(live.clock())
        if isinstance(message, Hello):
            raise Refusal("malformed", "This socket has already said hello.")
        if member is not None:
            await live.obey(member, message, listener)
        elif not (isinstance(message, Leave) and await live.withdraw_claim(listener)):
            raise Refusal("watching", "Join the room to take part.")
        return Done(message.id)
    except Refusal as refusal:
        return Refused(_id_in(data), refusal.reason, str(refusal))
    except Exception as error:
        faults.report(f"A command failed in room {live.room.code}", error)
        return Refused(_id_in(data), "server_error", "That went wrong on the server.")


def _read(data: str | bytes) -> ClientMessage:
    try:
        message: ClientMessage = _decode(data)
    except _UNREADABLE as error:
        raise Refusal("malformed", f"That message could not be read: {error}.") from None
    return message


def _id_in(data: str | bytes) -> str | None:
    try:
        return msgspec.json.decode(data, type=_Identified).id
    except _UNREADABLE:
        return None

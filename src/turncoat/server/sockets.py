"""The WebSocket route. Every message gets an answer, and a bad one changes nothing."""

import logging

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from msgspec import Struct

from turncoat.core.refusal import Refusal
from turncoat.rooms.audience import dismiss, encode
from turncoat.rooms.messages import ClientMessage, Done, Hello, Ping, Pong, Refused, ServerMessage
from turncoat.server.connection import Connection
from turncoat.server.live_room import LiveRoom
from turncoat.server.site import SITE, room_of

log = logging.getLogger(__name__)
routes = web.RouteTableDef()

CONNECTIONS = web.AppKey("connections", set[Connection])
LONGEST_MESSAGE = 16_384

_HEARTBEAT_SECONDS = 20
_HELLO_SECONDS = 15
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
_decode = msgspec.json.Decoder(ClientMessage).decode


class _Identified(Struct):
    id: str


@routes.get("/api/rooms/{code}/socket")
async def play(request: web.Request) -> web.WebSocketResponse:
    # Browsers offer compression, whose buffers would multiply a room's memory by ten.
    socket = web.WebSocketResponse(
        compress=False, heartbeat=_HEARTBEAT_SECONDS, max_msg_size=LONGEST_MESSAGE, timeout=2
    )
    await socket.prepare(request)
    if request.transport is None:
        return socket
    connection = Connection(socket, request.transport)
    request.app[CONNECTIONS].add(connection)
    try:
        await _converse(request, socket, connection)
    except Refusal as refusal:
        dismiss(connection, refusal.reason, str(refusal))
    except TimeoutError:
        connection.close(WSCloseCode.POLICY_VIOLATION)
    finally:
        request.app[CONNECTIONS].discard(connection)
    await connection.flushed()
    return socket


async def close_all(app: web.Application) -> None:
    for connection in app[CONNECTIONS]:
        connection.close(WSCloseCode.SERVICE_RESTART)


async def _converse(
    request: web.Request, socket: web.WebSocketResponse, connection: Connection
) -> None:
    first = await socket.receive(timeout=_HELLO_SECONDS)
    if first.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
        return
    hello = _read(first.data)
    if not isinstance(hello, Hello):
        raise Refusal("malformed", "The first message must be a hello.")
    live = await room_of(request)
    member = live.connect(connection, hello, request.app[SITE].client.build)
    try:
        async for frame in socket:
            if connection.closing or frame.type is WSMsgType.ERROR:
                break
            connection.send(encode(await answer(live, member, frame.data)))
    finally:
        live.disconnect(connection)


async def answer(live: LiveRoom, member: int | None, data: str | bytes) -> ServerMessage:
    try:
        message = _read(data)
        if isinstance(message, Ping):
            return Pong(live.clock())
        if isinstance(message, Hello):
            raise Refusal("malformed", "This socket has already said hello.")
        if member is None:
            raise Refusal("watching", "Join the room to take part.")
        await live.obey(member, message)
        return Done(message.id)
    except Refusal as refusal:
        return Refused(_id_in(data), refusal.reason, str(refusal))
    except Exception:
        log.exception("A command failed in room %s", live.room.code)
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

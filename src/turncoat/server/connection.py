"""One socket. A room never waits for it: one that stops reading or answering is dropped.

It writes frames straight to the transport. aiohttp sends only from a coroutine, and a task for each
message cost more than the game did. It keeps its own heartbeat, since aiohttp's holds a timer for
each socket and sets it again at each message.
"""

import asyncio
from contextlib import suppress
from functools import lru_cache

from aiohttp import WSCloseCode, WSMsgType, web

MOST_UNSENT_BYTES = 1_000_000
HEARTBEAT_SECONDS = 5
_BEATS_BEFORE_PING, _BEATS_BEFORE_DROP = 5, 7
_CLOSING_SECONDS = 5
_PING_FRAME = b"\x89\x00"


class Connection:
    """A WebSocket as a session's device. It needs `autoping` off, so that it sees each pong."""

    __slots__ = ("_closer", "_silent_beats", "_socket", "_transport", "closing", "times_too_fast")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.closing = False
        self.times_too_fast = 0
        self._socket = socket
        self._transport = transport
        self._closer: asyncio.Task[None] | None = None
        self._silent_beats = 0

    async def receive(self) -> str | bytes | None:
        """The next message, or None once there will be no more."""
        while True:
            kind, data, _ = await self._socket.receive()
            self._silent_beats = 0
            if kind is WSMsgType.PING:
                await self._socket.pong(data)
            elif kind is not WSMsgType.PONG:
                wanted = kind in (WSMsgType.TEXT, WSMsgType.BINARY) and not self.closing
                return data if wanted else None

    def send(self, message: bytes) -> None:
        self._write(_text_frame(message))

    def check_heartbeat(self) -> None:
        """To be called every `HEARTBEAT_SECONDS`."""
        self._silent_beats += 1
        if self._silent_beats == _BEATS_BEFORE_PING:
            self._write(_PING_FRAME)
        elif self._silent_beats == _BEATS_BEFORE_DROP:
            self._drop()

    def close(self, code: WSCloseCode = WSCloseCode.OK) -> None:
        if not self.closing:
            self.closing = True
            self._closer = asyncio.create_task(self._close(code))

    async def finish(self) -> None:
        """Give the last messages a moment. Closing would wait on a stuck peer for ever."""
        closer = self._closer
        if closer is not None:
            await asyncio.wait([closer], timeout=_CLOSING_SECONDS)
        if (closer and not closer.done()) or self._transport.get_write_buffer_size():
            self._transport.abort()

    def _write(self, frame: bytes) -> None:
        transport = self._transport
        # `receive` notices a lost connection, and its caller tells the room.
        if self.closing or self._socket.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self._drop()
        else:
            transport.write(frame)

    def _drop(self) -> None:
        self.closing = True
        self._transport.abort()

    async def _close(self, code: WSCloseCode) -> None:
        with suppress(ConnectionError):
            await self._socket.close(code=code)


# A room sends most of its devices the same message.
@lru_cache(maxsize=1)
def _text_frame(message: bytes) -> bytes:
    """RFC 6455, section 5.2: whole, unmasked and uncompressed."""
    size = len(message)
    if size < 126:
        return b"\x81%c%b" % (size, message)
    if size < 2**16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), message)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), message)

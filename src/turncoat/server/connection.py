"""The sending half of a socket. A room never waits for it: one that stops reading is dropped.

It writes frames straight to the transport. aiohttp sends only from a coroutine, and a task for each
message cost more than the game did.
"""

import asyncio
from contextlib import suppress
from functools import lru_cache

from aiohttp import WSCloseCode, web

MOST_UNSENT_BYTES = 1_000_000
_LAST_WORDS_SECONDS = 5


class Connection:
    __slots__ = ("_closer", "_socket", "_transport", "closing")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.closing = False
        self._socket = socket
        self._transport = transport
        self._closer: asyncio.Task[None] | None = None

    def send(self, message: bytes) -> None:
        transport = self._transport
        # The reading half notices a lost connection, and tells the room.
        if self.closing or self._socket.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self.closing = True
            transport.abort()
        else:
            transport.write(_text_frame(message))

    def close(self, code: WSCloseCode = WSCloseCode.OK) -> None:
        if not self.closing:
            self.closing = True
            self._closer = asyncio.create_task(self._close(code))

    async def finish(self) -> None:
        """Give the last messages a moment. Closing would wait on a stuck peer for ever."""
        closer = self._closer
        if closer is not None:
            await asyncio.wait([closer], timeout=_LAST_WORDS_SECONDS)
        if (closer and not closer.done()) or self._transport.get_write_buffer_size():
            self._transport.abort()

    async def _close(self, code: WSCloseCode) -> None:
        with suppress(ConnectionError):
            await self._socket.close(code=code)


# A room sends most of its listeners the same message.
@lru_cache(maxsize=1)
def _text_frame(message: bytes) -> bytes:
    """RFC 6455, section 5.2: whole, unmasked and uncompressed."""
    size = len(message)
    if size < 126:
        return b"\x81%c%b" % (size, message)
    if size < 2**16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), message)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), message)

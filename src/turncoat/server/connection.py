"""The sending half of a socket. A room never waits for it: one that stops reading is dropped."""

import asyncio
from collections import deque
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

MOST_UNSENT_BYTES = 1_000_000
_LAST_WORDS_SECONDS = 5


class Connection:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.closing = False
        self._socket = socket
        self._transport = transport
        self._unsent: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._code = WSCloseCode.OK
        self._sender: asyncio.Task[None] | None = None

    def send(self, message: bytes) -> None:
        if self.closing:
            return
        if self._unsent_bytes > MOST_UNSENT_BYTES:
            self.closing = True
            self._unsent.clear()
            self._transport.abort()
            return
        self._unsent.append(message)
        self._unsent_bytes += len(message)
        self._start_sending()

    def close(self, code: WSCloseCode = WSCloseCode.OK) -> None:
        self.closing, self._code = True, code
        self._start_sending()

    async def finish(self) -> None:
        """Give the last messages a moment. Closing would wait on a stuck peer for ever."""
        if self._sender is not None:
            await asyncio.wait([self._sender], timeout=_LAST_WORDS_SECONDS)
        if self._sender is not None or self._transport.get_write_buffer_size():
            self._transport.abort()

    def _start_sending(self) -> None:
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        # The reading half notices a lost connection, and tells the room.
        with suppress(ConnectionError):
            while self._unsent:
                message = self._unsent.popleft()
                self._unsent_bytes -= len(message)
                await self._socket.send_frame(message, WSMsgType.TEXT)
            if self.closing:
                await self._socket.close(code=self._code)
        self._sender = None

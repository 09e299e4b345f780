"""One player's socket. It must cost less than the server's end, so it is built on picows."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

_OFFER = {"Sec-WebSocket-Extensions": "permessage-deflate; client_max_window_bits"}


class Wire(WSListener):
    """Gives each message to `hear`, or else keeps it for `read`."""

    # Over every wire: frames from the server with their headers, heartbeats included.
    bytes_heard = 0

    def __init__(self) -> None:
        self.hear: Callable[[bytes], None] | None = None
        self._unread: asyncio.Queue[bytes] = asyncio.Queue()

    @classmethod
    async def open(cls, url: str) -> "Wire":
        wire = cls()
        transport, _ = await ws_connect(
            lambda: wire, url, extra_headers=_OFFER, websocket_handshake_timeout=60
        )
        if "Sec-WebSocket-Extensions" in transport.response.headers:
            raise NotImplementedError("The server accepted compression, which this cannot read.")
        return wire

    def send(self, message: bytes) -> None:
        self._transport.send(WSMsgType.TEXT, message)

    async def read(self, start: bytes) -> bytes:
        """The next message that starts so."""
        while not (message := await self._unread.get()).startswith(start):
            pass
        return message

    def listen(self, hear: Callable[[bytes], None]) -> None:
        self.hear = hear
        with suppress(asyncio.QueueEmpty):
            while True:
                hear(self._unread.get_nowait())

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        size = frame.payload_size
        Wire.bytes_heard += size + (2 if size < 126 else 4 if size < 65_536 else 10)
        if frame.msg_type == WSMsgType.TEXT:
            (self.hear or self._unread.put_nowait)(frame.get_payload_as_bytes())

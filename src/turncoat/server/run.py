"""Taking a port, serving on it, and stopping cleanly."""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

_GRACE_SECONDS = 3


def listen(host: str, port: int) -> socket.socket:
    family, *_ = socket.getaddrinfo(host or "0.0.0.0", port, type=socket.SOCK_STREAM)[0]
    if host == "localhost":
        # Where it names both, IPv4 is the one that every client tries.
        family = socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, dualstack_ipv6=both)


def run(app: web.Application, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    try:
        from uvloop import new_event_loop
    except ImportError:
        from asyncio import new_event_loop  # type: ignore[assignment]
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(app, listener, on_ready))


async def _serve(
    app: web.Application, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    stop = asyncio.Event()
    # Windows has no such handlers; there, Ctrl-C cancels this task.
    with suppress(NotImplementedError):
        for signal_number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(signal_number, stop.set)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_GRACE_SECONDS)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        on_ready()
        await stop.wait()
    finally:
        await runner.cleanup()

"""A stretch of load on every room at once, paced or flat out. A room has one action in flight."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from time import perf_counter, process_time

from msgspec import Struct

from bench.load.players import Players
from bench.load.wire import Wire


class Window(Struct):
    """What the generator saw. `busy` is the share of its own core that it used."""

    seconds: float
    latencies: list[float]
    bytes_heard: int
    busy: float


async def run_window(rooms: Sequence[Players], seconds: float, paced: bool) -> Window:
    latencies: list[float] = []
    began, heard, used = perf_counter(), Wire.bytes_heard, process_time()

    async def once_a_second(room: Players, first: float) -> None:
        for second in range(round(seconds)):
            due = began + first + second
            # One that waited for the room's last is timed from when it was due.
            sent = due
            if (early := due - perf_counter()) > 0:
                await asyncio.sleep(early)
                sent = perf_counter()
            elif perf_counter() > began + seconds + 1:
                # It cannot keep up, which the rate will show.
                return
            if await room.act():
                latencies.append(perf_counter() - sent)

    async def flat_out(room: Players) -> None:
        while (sent := perf_counter()) < began + seconds:
            if await room.act():
                latencies.append(perf_counter() - sent)
            else:
                with suppress(TimeoutError):
                    await asyncio.wait_for(room.wait(), began + seconds - sent)

    await asyncio.gather(
        *(
            once_a_second(room, number / len(rooms)) if paced else flat_out(room)
            for number, room in enumerate(rooms)
        )
    )
    await asyncio.sleep(max(began + seconds - perf_counter(), 0))
    took = perf_counter() - began
    return Window(took, latencies, Wire.bytes_heard - heard, (process_time() - used) / took)

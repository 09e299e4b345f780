"""`python -m bench.load LOAD PORT`: a line in calls the generator, and a line out answers."""

import asyncio
import gc
import sys

import msgspec
import uvloop

from bench.load.generator import Generator, Load
from turncoat.server.run import allow_many_sockets


async def main() -> None:
    generator = Generator(msgspec.json.decode(sys.argv[1], type=Load), int(sys.argv[2]))
    while line := await asyncio.to_thread(sys.stdin.readline):
        name, *arguments = msgspec.json.decode(line)
        result = await getattr(generator, name)(*arguments)
        print(msgspec.json.encode(result).decode(), flush=True)


allow_many_sockets()
# Its own pauses would be counted as the server's latency.
gc.disable()
uvloop.run(main())

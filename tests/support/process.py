"""The real `turncoat` command as a child process, on loopback."""

import asyncio
import re
import sys
from contextlib import asynccontextmanager


class Server:
    def __init__(self, data, *flags, command=(sys.executable, "-m", "turncoat"), **popen):
        self.port = 0
        self.banner = ""
        self._command = [*command, "--host", "127.0.0.1", "--no-browser", "--data", data, *flags]
        self._popen = popen
        self._process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    async def start(self):
        self._process = await asyncio.create_subprocess_exec(
            *self._command,
            *("--port", str(self.port)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            **self._popen,
        )
        printed = await asyncio.wait_for(self._process.stdout.readuntil(b"the server."), 60)
        await self._process.stdout.readline()
        self.banner = printed.decode()
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.banner)[1])

    async def tell(self, line):
        """For a server with a stopped clock: one line in, and one out."""
        self._process.stdin.write(f"{line}\n".encode())
        return (await asyncio.wait_for(self._process.stdout.readline(), 60)).decode().strip()

    async def signal(self, number):
        """For a server that answers a signal with a line."""
        self._process.send_signal(number)
        await asyncio.wait_for(self._process.stdout.readuntil(b"Set\n"), 60)

    async def stop(self, kill=False):
        """The exit code, and all that it printed after its banner."""
        (self._process.kill if kill else self._process.terminate)()
        return await self.ended()

    async def ended(self):
        printed, _ = await self._process.communicate()
        return self._process.returncode, printed.decode()

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None


@asynccontextmanager
async def serving(*arguments, **options):
    server = Server(*arguments, **options)
    try:
        await server.start()
        yield server
    finally:
        if server.running:
            await server.stop(kill=True)

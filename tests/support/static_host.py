"""A host that only hands out files, as GitHub Pages does, under a path of its own."""

from contextlib import asynccontextmanager

from aiohttp import web

PATH = "/some/where/"


class StaticHost:
    def __init__(self, folder):
        self.folder, self.port, self.asked, self.missing = folder, 0, [], None
        self._runner = None

    @property
    def url(self):
        """Browsers trust loopback as they do HTTPS."""
        return f"http://127.0.0.1:{self.port}"

    async def start(self):
        app = web.Application()
        app.router.add_get(PATH + "{file:.*}", self._send)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        await self._runner.cleanup()

    async def _send(self, request):
        name = request.match_info["file"] or "index.html"
        self.asked.append(name)
        if self.missing and name.endswith(self.missing):
            raise web.HTTPNotFound
        # Only the service worker, and never the browser's cache, may stand in for a stopped host.
        return web.FileResponse(self.folder / name, headers={"Cache-Control": "no-cache"})


@asynccontextmanager
async def hosting(folder):
    host = StaticHost(folder)
    await host.start()
    try:
        yield host
    finally:
        await host.stop()

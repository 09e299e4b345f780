"""The routes that a browser opens: the one page, its assets and a room's QR code."""

from io import BytesIO

import segno
from aiohttp import web

from turncoat.server.api import invite_to
from turncoat.server.state import STATE

routes = web.RouteTableDef()


@routes.get("/")
@routes.get("/r/{code}")
@routes.get("/r/{code}/")
@routes.get("/tv/{code}")
@routes.get("/tv/{code}/")
@routes.get("/recap/{link}")
async def page(request: web.Request) -> web.Response:
    return web.Response(
        text=request.app[STATE].client.page(request.rel_url.raw_path),
        content_type="text/html",
        headers={"Cache-Control": "no-cache"},
    )


@routes.get("/assets/{name}")
async def asset(request: web.Request) -> web.FileResponse:
    """One of the client's files, gzipped if the browser allows. No other path can be reached."""
    path = request.app[STATE].client.assets.get(request.match_info["name"])
    if path is None:
        raise web.HTTPNotFound
    # An asset's name holds its hash.
    return web.FileResponse(path, headers={"Cache-Control": "public, max-age=31536000, immutable"})


@routes.get("/api/rooms/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    picture = BytesIO()
    code = segno.make_qr((await invite_to(request)).url, error="m")
    code.save(picture, kind="svg", border=4, dark="#1c120b", light="#fff9ea", omitsize=True)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    if await request.app[STATE].store.check():
        return web.Response(text="ok\n")
    return web.Response(text="cannot save\n", status=503)

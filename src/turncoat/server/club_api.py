"""The JSON routes of clubs. A token is only ever in a request's body."""

import asyncio
from typing import Annotated

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from turncoat.core.refusal import Refusal
from turncoat.rooms.club_actions import ClubAction
from turncoat.server.api import OwnToken, as_json, body_of, bytes_of
from turncoat.server.state import STATE, client_address, room_of
from turncoat.session import club_file
from turncoat.session.clubs import Clubs, code_in
from turncoat.session.files import LARGEST_MB
from turncoat.session.tokens import hash_token, new_token

routes = web.RouteTableDef()

_UPLOAD_SECONDS = 120


class NewClub(Struct):
    token: str
    name: Annotated[str, Meta(max_length=1000)]


class ClubRequest(Struct):
    """A device that is new to a club draws its own `token`. With no `action`, it only looks."""

    token: OwnToken
    action: ClubAction | None = None


@routes.post("/api/rooms/{code}/club")
async def found_club(request: web.Request) -> web.Response:
    wanted = await body_of(request, NewClub)
    clubs = Clubs(await room_of(request))
    return as_json({"link": await clubs.found(wanted.token, wanted.name)}, 201)


@routes.post("/api/clubs")
async def import_club(request: web.Request) -> web.Response:
    state, largest = request.app[STATE], LARGEST_MB * 1_000_000
    if (request.content_length or 0) > largest:
        raise Refusal("bad_file.large", most=LARGEST_MB)
    state.rate_limits.imports.spend(client_address(request))
    data, token = (
        await bytes_of(request.clone(client_max_size=largest + 1), _UPLOAD_SECONDS),
        new_token(),
    )
    # A large file takes seconds to check, and no table should wait for that.
    room, recaps = await asyncio.to_thread(
        club_file.read, data, state.rooms.catalog, hash_token(token)
    )
    room = (await state.rooms.add(room, recaps)).room
    assert room.club is not None
    return as_json({"link": room.code + room.club.secret, "token": token}, 201)


@routes.post("/api/clubs/{link}")
async def ask_club(request: web.Request) -> web.Response:
    clubs, link, asked = await _asked(request)
    if asked.action is not None:
        request.app[STATE].rate_limits.joins.spend(client_address(request))
        await clubs.act(link, asked.token, asked.action)
    return as_json(clubs.page(link, asked.token))


@routes.post("/api/clubs/{link}/export")
async def export_club(request: web.Request) -> web.Response:
    clubs, link, asked = await _asked(request)
    request.app[STATE].rate_limits.rooms_made.spend(client_address(request))
    return as_json(msgspec.Raw(await clubs.export(link, asked.token)))


@routes.post("/api/clubs/{link}/delete")
async def delete_club(request: web.Request) -> web.Response:
    clubs, link, asked = await _asked(request)
    await clubs.delete(link, asked.token)
    request.app[STATE].rooms.forget(clubs.session.room.code)
    return as_json({})


async def _asked(request: web.Request) -> tuple[Clubs, str, ClubRequest]:
    """A wrong link counts as a wrong code, and does not say which half of it was wrong."""
    asked, link = await body_of(request, ClubRequest), request.match_info["link"]
    state, address = request.app[STATE], client_address(request)
    state.rate_limits.wrong_codes.check(address)
    try:
        clubs = Clubs(await state.rooms.find(code_in(link)))
        clubs.club(link)
    except Refusal as refusal:
        if refusal.reason not in ("no_such_room", "no_such_club"):
            raise
        state.rate_limits.wrong_codes.spend(address)
        raise Refusal("no_such_club") from None
    return clubs, link, asked

import pytest

from tests.support.shelf import SHELF
from turncoat.server.addresses import Addresses
from turncoat.server.app import make_app
from turncoat.server.client import Client
from turncoat.store.database import Database


@pytest.fixture
async def web(aiohttp_client, tmp_path):
    addresses = Addresses("http://localhost:1307", ("http://192.168.1.20:1307",))
    return await aiohttp_client(make_app(SHELF, Database(tmp_path), addresses, Client()))


@pytest.fixture
async def room(web):
    """The path of a new room."""
    response = await web.post("/api/rooms", json={"game": "templar"})
    assert response.status == 201
    return f"/api/rooms/{(await response.json())['code']}"

from ipaddress import ip_network

import pytest

from tests.support.catalog import CATALOG
from tests.support.sockets import new_room
from turncoat.server.addresses import Addresses
from turncoat.server.app import make_app
from turncoat.server.client import Client
from turncoat.server.limits import Limits
from turncoat.store.sqlite import SqliteDatabase


@pytest.fixture
def serve(aiohttp_client, tmp_path):
    async def serve(public_url=None, proxies=(), catalog=CATALOG, **limits):
        addresses = Addresses("http://localhost:1307", ("http://192.168.1.20:1307",), public_url)
        networks = [ip_network(proxy) for proxy in proxies]
        app = make_app(
            catalog, SqliteDatabase(tmp_path), addresses, Client(), networks, Limits(**limits)
        )
        return await aiohttp_client(app)

    return serve


@pytest.fixture
async def web(serve):
    return await serve()


@pytest.fixture
async def room(web):
    return await new_room(web)

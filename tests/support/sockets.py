"""A player on a real socket."""

from itertools import count

from tests.support.harness import FakeDevice

_ids = count()


async def new_room(web, game="templar"):
    """Its path."""
    response = await web.post("/api/rooms", json={"game": game})
    assert response.status == 201
    return f"/api/rooms/{(await response.json())['code']}"


class SocketDevice(FakeDevice):
    @classmethod
    async def sit(cls, web, room, name, among="seats"):
        response = await web.post(f"{room}/{among}", json={"name": name})
        assert response.status == 201
        return await cls((await response.json())["token"]).connect(web, room)

    async def connect(self, web, room):
        self.socket = await web.ws_connect(f"{room}/socket", compress=15)
        await self.socket.send_json({"type": "hello", "token": self.token})
        await self.until("welcome", "claiming", "goodbye")
        return self

    async def until(self, *types):
        while True:
            self.send(await self.socket.receive_str(timeout=30))
            if self.last["type"] in types:
                return self.last

    async def ask(self, type, **fields):
        await self.socket.send_json({"type": type, "id": str(next(_ids)), **fields})
        return await self.until("done", "refused")

    async def catch_up(self):
        await self.socket.send_json({"type": "ping"})
        await self.until("pong")

"""What a move costs a session as its audience grows, with no socket and nothing stored."""

import asyncio
import time
from itertools import count
from statistics import median

import msgspec

from bench.tables import heading, row
from turncoat.clock import SystemClock
from turncoat.core.chance import Chance
from turncoat.core.seats import every_seat
from turncoat.registry import CATALOG
from turncoat.rooms.commands import Act, Command, Guess, MoveOn, Start
from turncoat.rooms.log import open_room
from turncoat.session.alarm import LoopAlarm
from turncoat.session.messages import Hello
from turncoat.session.ports import Write
from turncoat.session.session import Session

PLAYERS, MOVES, RUNS = 10, 200, 7


class Nowhere:
    """Both a store and a device."""

    saving = True
    sent = 0

    async def write(self, write: Write) -> None: ...

    async def read_recap(self, link: str) -> None: ...

    def send(self, message: bytes) -> None:
        self.sent += len(message)

    def close(self) -> None: ...


async def costs(people: int) -> tuple[float, float, float]:
    """The milliseconds and bytes of a player's remark, and the milliseconds of a guess."""
    clock, ids = SystemClock(), map(str, count())
    room = open_room("id", "BCDF", "templar", CATALOG)
    session = Session(room, 0, CATALOG, Nowhere(), clock, LoopAlarm(clock))
    devices = [Nowhere() for _ in range(people)]
    for number, device in enumerate(devices):
        token = await session.join(f"Guest {number}", watching=number >= PLAYERS)
        session.connect(device, Hello(token), "")

    async def timed(device: Nowhere, command: Command) -> float:
        message, before, began = msgspec.json.encode(command), session.room, time.process_time()
        await session.receive(device, message)
        assert session.room is not before, "it was refused"
        return 1000 * (time.process_time() - began)

    for command in (Start("a"), MoveOn("b", 1, "0.scene"), MoveOn("c", 1, "1.night")):
        await timed(devices[0], command)
    moves, sent = [], sum(device.sent for device in devices)
    for seat in every_seat(PLAYERS) * (MOVES // PLAYERS):
        prompts = session.room.check_match(1).view(seat).prompts.items()
        name, prompt = next(each for each in prompts if each[1].kind == "stance")
        choice = prompt.sample(Chance(key := next(ids)))
        moves.append(await timed(devices[seat], Act(key, 1, name, choice)))
    sent = sum(device.sent for device in devices) - sent
    suspect = session.room.check_match(1).state.public.hand.seats("monk")[0]
    guesses = [await timed(each, Guess("d", 1, 1, [suspect])) for each in devices[PLAYERS:]]
    return median(moves), sent / MOVES, median(guesses or [0])


def main() -> None:
    heading("Ten players", "People", "A move, ms", "Its bytes", "A guess, ms")
    runs = [{people: asyncio.run(costs(people)) for people in (10, 100)} for _ in range(RUNS)]
    for people in (10, 100):
        row(people, *map(median, zip(*(run[people] for run in runs), strict=True)))

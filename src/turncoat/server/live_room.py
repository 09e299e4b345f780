"""A room in memory, and its one writer. `room` is always a state that has been saved."""

import asyncio
import secrets
import time
from collections.abc import Callable
from hashlib import sha256

from turncoat.core.refusal import Refusal
from turncoat.rooms.audience import Audience, Listener
from turncoat.rooms.commands import Act, Command, Hurry, Propose, Reopen, Start, Vote
from turncoat.rooms.log import Commanded, Entry, Joined, apply
from turncoat.rooms.messages import Hello
from turncoat.rooms.room import Room
from turncoat.rooms.shelf import Shelf
from turncoat.rooms.timekeeper import Timekeeper
from turncoat.server import faults
from turncoat.store import journal
from turncoat.store.database import Write
from turncoat.store.inspection import StoreError
from turncoat.store.store import Store

_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 2.0, 60.0
_COUNT_HEADS = (Reopen, Propose, Vote)


def new_seed() -> str:
    return secrets.token_hex(32)


async def save(store: Store, write: Write) -> None:
    try:
        await store.write(write)
    except StoreError as error:
        faults.log.error("Room %s: %s", write.code, error)
        raise Refusal("not_saved", "The server could not save that. Try again.") from None


class LiveRoom:
    def __init__(
        self,
        room: Room,
        position: int,
        shelf: Shelf,
        store: Store,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.room = room
        self.clock = clock
        self._position = position
        self._shelf = shelf
        self._store = store
        self._writer = asyncio.Lock()
        self._audience = Audience(room, shelf)
        self._timekeeper = Timekeeper(room, shelf, clock(), self._report_bot)
        self._alarm: asyncio.TimerHandle | None = None
        self._ticks: set[asyncio.Task[None]] = set()
        self._retry_in = _RETRY_SECONDS
        self._closed = False

    @property
    def in_use(self) -> bool:
        return len(self._audience) > 0 or self._writer.locked()

    @property
    def present(self) -> frozenset[int]:
        return self._audience.present

    @property
    def screens(self) -> int:
        return self._audience.screens

    async def join(self, name: str, watching: bool) -> str:
        """Admit a person, and return the token that owns their place."""
        token = secrets.token_urlsafe(24)
        async with self._writer:
            await self._commit(Joined(name, _key(token), watching))
        return token

    def connect(self, listener: Listener, hello: Hello, build: str) -> int | None:
        """Welcome a listener, and return its member."""
        token = hello.token
        if token is None and self.room.locked and hello.screen_pass != self.room.screen_pass:
            raise Refusal("locked", "This room is locked. Ask the host to unlock it.")
        member = None if token is None else self.room.owner_of(_key(token)).id
        self._audience.add(listener, member, hello.voice)
        try:
            self._publish()
            self._audience.welcome(listener, build, self.clock())
        except Exception:
            self._audience.discard(listener)
            raise
        return member

    def disconnect(self, listener: Listener) -> None:
        if listener in self._audience and not self._closed:
            self._audience.discard(listener)
            self._publish()

    async def obey(self, member: int, command: Command, listener: Listener | None = None) -> None:
        if isinstance(command, Act):
            command = self._timekeeper.bounded(member, command, self.clock())
        async with self._writer:
            # Its seat may have been moved to another phone while it waited for the lock.
            if listener is not None and listener not in self._audience:
                raise Refusal("bad_token", "This connection no longer holds your place.")
            seed = new_seed() if isinstance(command, Start) else ""
            present = sorted(self._audience.present) if isinstance(command, _COUNT_HEADS) else ()
            fresh = await self._commit(Commanded(member, command, seed, tuple(present)))
            if fresh and isinstance(command, Hurry):
                self._timekeeper.schedule.hurry()
                self._set_alarm()

    async def tick(self) -> None:
        """Make the bot's move or the time-out that is due, if one is."""
        async with self._writer:
            entry = None if self._closed else self._timekeeper.take(self.clock())
            if entry is None:
                self._set_alarm()
                return
            try:
                await self._commit(entry)
                self._retry_in = _RETRY_SECONDS
            except Exception as error:
                # A failure to save has been told already.
                if not (isinstance(error, Refusal) and error.reason == "not_saved"):
                    faults.report(f"Room {self.room.code} could not move on", error)
                self._timekeeper.retry(self.clock())
                self._set_alarm(at_least=self._retry_in)
                self._retry_in = min(2 * self._retry_in, _LONGEST_RETRY_SECONDS)

    async def close(self) -> None:
        """Stop. A last snapshot dates the room's last use, and spares an upgrade its log."""
        self._closed = True
        self._set_alarm()
        async with self._writer:
            await save(self._store, journal.snapshot(self.room, self._position))

    async def _commit(self, entry: Entry) -> bool:
        """Save an entry and then show it. False means that it was a resend."""
        after = apply(self.room, entry, self._shelf)
        if after is self.room:
            return False
        await save(self._store, journal.record(self.room, entry, after, self._position + 1))
        self.room, self._position = after, self._position + 1
        self._audience.discard_departed(after)
        self._publish()
        return True

    def _publish(self) -> None:
        self._timekeeper.observe(self.room, self._audience.present, self.clock())
        self._audience.show(self.room, self._timekeeper.timer)
        self._set_alarm()

    def _report_bot(self, error: Exception) -> None:
        faults.report(f"A bot failed in room {self.room.code}", error)

    def _set_alarm(self, at_least: float = 0.0) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        due = None if self._closed else self._timekeeper.next_time()
        if due is not None:
            delay = max(due - self.clock(), at_least)
            self._alarm = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        task = asyncio.create_task(self.tick())
        self._ticks.add(task)
        task.add_done_callback(self._ticks.discard)


def _key(token: str) -> str:
    return sha256(token.encode()).hexdigest()

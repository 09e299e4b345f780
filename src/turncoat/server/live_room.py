"""A room in memory, and its one writer. `room` is always a state that has been saved."""

import asyncio
import logging
import secrets
import time
import traceback
from collections.abc import Callable
from hashlib import sha256

from turncoat.core.refusal import Refusal
from turncoat.rooms.audience import Audience, Listener
from turncoat.rooms.commands import Act, Command, Hurry, Reopen, Start
from turncoat.rooms.log import Commanded, Entry, Joined, apply
from turncoat.rooms.messages import Hello
from turncoat.rooms.room import Room
from turncoat.rooms.shelf import Shelf
from turncoat.rooms.timekeeper import Timekeeper
from turncoat.store import journal
from turncoat.store.database import StoreError, Write
from turncoat.store.store import Store

log = logging.getLogger(__name__)

_RETRY_SECONDS = 2.0


def new_seed() -> str:
    return secrets.token_hex(32)


async def save(store: Store, write: Write) -> None:
    try:
        await store.write(write)
    except StoreError as error:
        log.error("Room %s: %s", write.code, error)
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
        self._position = self._opened_at = position
        self._shelf = shelf
        self._store = store
        self._writer = asyncio.Lock()
        self._audience = Audience(room, shelf)
        self._timekeeper = Timekeeper(room, shelf, clock(), self._report_bot)
        self._alarm: asyncio.TimerHandle | None = None
        self._ticks: set[asyncio.Task[None]] = set()
        self._closed = False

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
        self._publish()
        self._audience.welcome(listener, build, self.clock())
        return member

    def disconnect(self, listener: Listener) -> None:
        if listener in self._audience and not self._closed:
            self._audience.discard(listener)
            self._publish()

    async def obey(self, member: int, command: Command) -> None:
        if isinstance(command, Act):
            command = self._timekeeper.bounded(member, command, self.clock())
        async with self._writer:
            seed = new_seed() if isinstance(command, Start) else ""
            present = sorted(self._audience.present) if isinstance(command, Reopen) else ()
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
            except Exception as error:
                log.error("Room %s could not move on", self.room.code, exc_info=error)
                self._timekeeper.retry(self.clock())
                self._set_alarm(at_least=_RETRY_SECONDS)

    async def close(self) -> None:
        """Stop, with a last snapshot, so that a later version need not replay this one's log."""
        self._closed = True
        self._set_alarm()
        async with self._writer:
            if self._position != self._opened_at:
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
        # Without its message, which could hold a part of the bot's view.
        where = "".join(traceback.format_tb(error.__traceback__))
        log.error("A bot failed in room %s: %s\n%s", self.room.code, type(error).__name__, where)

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

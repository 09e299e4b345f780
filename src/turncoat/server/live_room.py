"""A room in memory, and its one writer. `room` is always a state that has been saved."""

import asyncio
import secrets
import time
from collections.abc import Callable
from hashlib import sha256

from msgspec.structs import replace

from turncoat.core.refusal import Refusal
from turncoat.rooms import format_1, passes
from turncoat.rooms.audience import Audience, Listener
from turncoat.rooms.commands import Act, Chat, Command, Hurry, Propose, Start
from turncoat.rooms.departures import TurnedAway, farewell_for
from turncoat.rooms.log import (
    Commanded,
    Entry,
    Joined,
    MotionDropped,
    Played,
    SeatClaimed,
    TicketIssued,
    TicketRedeemed,
    apply,
)
from turncoat.rooms.messages import Hello
from turncoat.rooms.room import Occasion, Room
from turncoat.rooms.shelf import Shelf
from turncoat.rooms.timekeeper import Timekeeper
from turncoat.rooms.validation import validated
from turncoat.rooms.views import Clocks
from turncoat.server import faults
from turncoat.server.limits import Allowance, Limits
from turncoat.store import journal
from turncoat.store.database import Write
from turncoat.store.inspection import StoreError
from turncoat.store.store import Store

_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 2.0, 60.0
_USUAL_LIMITS = Limits()


def new_seed() -> str:
    return secrets.token_hex(32)


def new_token() -> str:
    return secrets.token_urlsafe(24)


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
        limits: Limits = _USUAL_LIMITS,
        calendar: Callable[[], float] = time.time,
    ) -> None:
        self.room = room = format_1.upgraded(room)
        self._calendar = calendar
        self._chat = Allowance(limits.chat, "You are typing very fast. Wait a moment.", clock)
        self._motions = Allowance(limits.motions, "The table has been asked a lot. Wait.", clock)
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
        token = new_token()
        async with self._writer:
            await self._commit(Joined(name, _key(token), watching))
        return token

    async def claim(self, member: int) -> str:
        """Ask the table for a member's seat, and return the token that would own it."""
        token = new_token()
        async with self._writer:
            await self._commit_within(self._motions, "claims", SeatClaimed(member, _key(token)))
        return token

    async def withdraw_claim(self, listener: Listener) -> bool:
        """False means that this listener is claiming no seat."""
        async with self._writer:
            if listener is not self._audience.claimant:
                return False
            await self._commit(MotionDropped(self.room.motions_ever))
            return True

    async def issue_ticket(self, token: str) -> str:
        """The secret of a link that moves this token's place."""
        ticket = new_token()
        async with self._writer:
            await self._commit(TicketIssued(self._owner_of(token), _key(ticket)))
        return ticket

    async def redeem_ticket(self, ticket: str, token: str) -> None:
        """Give the ticket's place to this token. Asking again, after a lost answer, is harmless."""
        async with self._writer:
            if not any(person.key == _key(token) for person in self.room.people):
                await self._commit(TicketRedeemed(_key(ticket), _key(token)))

    def connect(self, listener: Listener, hello: Hello, build: str) -> int | None:
        """Welcome a listener, and return its member."""
        room, token = self.room, hello.token
        if token is None:
            member, screen_pass = None, passes.admit_screen(room, hello.screen_pass)
        elif room.claim_key == _key(token):
            self._audience.add_claimant(listener)
            self.publish()
            return None
        else:
            member = self._owner_of(token)
            screen_pass = passes.pass_of(room, member)
        self._audience.add(listener, member, hello.voice, screen_pass)
        try:
            self.publish()
            self._audience.welcome(listener, build, self.clock())
        except Exception:
            self._audience.discard(listener)
            raise
        return member

    def _owner_of(self, token: str) -> int:
        key = _key(token)
        try:
            return self.room.owner_of(key).id
        except Refusal:
            if farewell := farewell_for(self.room, key):
                raise TurnedAway(farewell) from None
            raise

    def disconnect(self, listener: Listener) -> None:
        if listener in self._audience and not self._closed:
            self._audience.discard(listener)
            self.publish()

    async def obey(self, member: int, command: Command, listener: Listener | None = None) -> None:
        if isinstance(command, Act):
            command = self._timekeeper.bounded(member, command, self.clock())
        async with self._writer:
            # Its seat may have been moved to another phone while it waited for the lock.
            if listener is not None and listener not in self._audience:
                raise Refusal("bad_token", "This connection no longer holds your place.")
            # A resend counts once.
            if command.id in self.room.member(member).recent:
                return
            entry = Commanded(member, command, new_seed() if isinstance(command, Start) else "")
            if isinstance(command, Chat | Propose):
                allowance = self._chat if isinstance(command, Chat) else self._motions
                await self._commit_within(allowance, member, entry)
            else:
                await self._commit(entry)
            if isinstance(command, Hurry):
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

    def publish(self) -> None:
        """Bring the clocks and every listener up to date."""
        keeper, now, saving = self._timekeeper, self.clock(), self._store.saving
        keeper.observe(self.room, self._audience.present, now, saving)
        clocks = Clocks(keeper.timer, keeper.motion_clock.deadline, saving)
        self._audience.show(self.room, clocks, now)
        self._set_alarm()

    async def _commit_within(self, allowance: Allowance, key: object, entry: Entry) -> None:
        """Only what is accepted uses up the allowance."""
        allowance.check(key)
        await self._commit(entry)
        allowance.spend(key)

    async def _commit(self, entry: Entry) -> None:
        """Save an entry and then show it."""
        entry = self._dated(validated(self.room, entry))
        after = apply(self.room, entry, self._shelf)
        await save(self._store, journal.record(self.room, entry, after, self._position + 1))
        self.room, self._position = after, self._position + 1
        self._audience.discard_departed(after)
        self.publish()

    def _dated(self, entry: Entry) -> Entry:
        # Most entries are moves or chat, for which the occasion matters only if they end a motion.
        plain = isinstance(entry.command, Act | Chat) if isinstance(entry, Commanded) else False
        if (plain or isinstance(entry, Played)) and self.room.motion is None:
            return entry
        audience = self._audience
        present, claimant = tuple(sorted(audience.present)), audience.claimant is not None
        return replace(entry, when=Occasion(present, claimant, int(self._calendar())))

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

"""Whoever decides a room's next action: the script, or people who answer any open prompt."""

import random
from typing import Protocol

from bench.load import script
from bench.load.ours import OurTable, RefusedError
from bench.load.table import Action, Table
from turncoat.core.chance import Chance


class Players(Protocol):
    async def act(self) -> bool:
        """Make one action and wait for it. False means that none could be made just now."""

    async def wait(self) -> None:
        """Until there may be one."""


class Scripted:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._actions = script.games(table)

    async def act(self) -> bool:
        await self._table.play(next(self._actions))
        return True

    async def wait(self) -> None:
        """The script always has an action."""


class Improvising:
    """They time an action until it is done, since a secret one reaches no other seat."""

    def __init__(self, table: OurTable) -> None:
        self._table = table
        self._playing = False

    async def act(self) -> bool:
        table = self._table
        table.changed.clear()
        if (action := self._choose()) is None:
            return False
        try:
            await table.command(action.seat, **table.message_for(action))
        except RefusedError as refusal:
            # A bot or a timer got there first.
            if str(refusal) not in ("too_late", "not_offered"):
                raise
            return False
        return True

    async def wait(self) -> None:
        await self._table.changed.wait()

    def _choose(self) -> Action | None:
        if not self._playing or self._table.over:
            self._playing = not self._playing
            return Action(0, "start" if self._playing else "reopen")
        seats = enumerate(self._table.seats)
        offered = [(seat, prompt) for seat, each in seats for prompt in each.prompts.values()]
        if not offered:
            return None
        # By kind first, or the talk that is open to all would crowd out the game.
        kind = random.choice(sorted({prompt.kind for _, prompt in offered}))
        seat, prompt = random.choice([each for each in offered if each[1].kind == kind])
        return Action(seat, kind, prompt.sample(Chance(random.randbytes(8))))

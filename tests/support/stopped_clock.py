"""The `turncoat` command with a clock that moves only when a test says, so that none races it.

Each line of input names a step. The clock runs for as long as that step lasts and something is
due, and the step then in play is printed.
"""

import asyncio
import sys

from turncoat.cli.main import main
from turncoat.server import directory
from turncoat.server.live_room import LiveRoom


class StoppedRoom(LiveRoom):
    def __init__(self, *arguments, **options):
        self.now = 0.0
        super().__init__(*arguments, **options, clock=lambda: self.now)
        asyncio.get_running_loop().add_reader(sys.stdin, self._hear)

    def _hear(self):
        self._running = asyncio.create_task(self._run(sys.stdin.readline().strip()))

    def _step(self):
        match = self.room.match
        return match.step.id if match and match.step else "over"

    async def _run(self, step):
        while self._step() == step and (due := self._timekeeper.next_time()) is not None:
            self.now = max(self.now, due)
            await self.tick()
        print(self._step(), flush=True)


if __name__ == "__main__":
    directory.LiveRoom = StoppedRoom
    main()

"""The games on offer. Rooms are handed a shelf, and so never name a game."""

from collections.abc import Iterator

from msgspec import Struct

from turncoat.bots.bot import Bot
from turncoat.core.game import AnyGame
from turncoat.core.refusal import Refusal

DEFAULT_LEVEL = "sharp"


class Box(Struct, frozen=True):
    """A game, with its bots by level."""

    game: AnyGame
    bots: dict[str, Bot]

    def bot(self, level: str = DEFAULT_LEVEL) -> Bot:
        if level not in self.bots:
            raise Refusal("no_such_level", f"There is no such bot. Try {', '.join(self.bots)}.")
        return self.bots[level]


class Shelf:
    def __init__(self, *boxes: Box) -> None:
        self._boxes = {box.game.info.id: box for box in boxes}

    def __getitem__(self, game: str) -> Box:
        if game not in self._boxes:
            raise Refusal("no_such_game", f"There is no such game. Try {', '.join(self._boxes)}.")
        return self._boxes[game]

    def __iter__(self) -> Iterator[Box]:
        return iter(self._boxes.values())

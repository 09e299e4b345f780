"""The games on offer, each with its bots. Rooms are handed a catalog, and so never name a game."""

from collections.abc import Iterator

from msgspec import Struct

from turncoat.bots.bot import Bot
from turncoat.bots.random import random_bot
from turncoat.core.game import AnyGame
from turncoat.core.refusal import Refusal

DEFAULT_LEVEL = "sharp"


class GameEntry(Struct, frozen=True):
    """A game's rules, and its bots by level."""

    game: AnyGame
    bots: dict[str, Bot]

    def bot(self, level: str = DEFAULT_LEVEL) -> Bot:
        if level not in self.bots:
            raise Refusal("no_such_level", known=tuple(self.bots))
        return self.bots[level]


def game_entry(game: AnyGame, casual: Bot, sharp: Bot) -> GameEntry:
    """An entry with every level that a room or the command line may ask for."""
    return GameEntry(game, {"random": random_bot, "casual": casual, "sharp": sharp})


class Catalog:
    def __init__(self, *entries: GameEntry) -> None:
        self._entries = {entry.game.info.id: entry for entry in entries}

    def __getitem__(self, game: str) -> GameEntry:
        if game not in self._entries:
            raise Refusal("no_such_game", known=tuple(self._entries))
        return self._entries[game]

    def __iter__(self) -> Iterator[GameEntry]:
        return iter(self._entries.values())

    def with_game(self, game: AnyGame) -> "Catalog":
        """The same catalog, with these rules in place of those that have the same id."""
        return Catalog(*self, GameEntry(game, self[game.info.id].bots))

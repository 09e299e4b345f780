"""Turncoat from Python: start a match, read a seat's view, act, and write a bot.

These names are kept from release to release. docs/python.md shows them in use.
"""

from collections.abc import Mapping

from turncoat import simulation
from turncoat.bots.bot import Bot, Move, move
from turncoat.core.chance import Chance
from turncoat.core.game import Player
from turncoat.core.match import AnyMatch, Match
from turncoat.core.prompts import Prompt
from turncoat.core.refusal import Refusal
from turncoat.core.seats import Seat
from turncoat.core.state import View
from turncoat.registry import CATALOG

__all__ = [
    "Bot",
    "Chance",
    "Match",
    "Move",
    "Prompt",
    "Refusal",
    "Seat",
    "View",
    "bot",
    "move",
    "simulate",
    "start",
]


def start(
    game: str, players: int, seed: str, rules: Mapping[str, int | str] | None = None
) -> AnyMatch:
    """A new match of `templar` or `traitors`. Seat 0 is the host."""
    CATALOG[game].game.info.under(rules).check_size(players)
    seats = [Player(host=seat == 0) for seat in range(players)]
    return Match.start(CATALOG[game].game, seats, str(seed), rules)


def bot(game: str, level: str = "sharp") -> Bot:
    """One of the game's own bots: `random`, `casual` or `sharp`."""
    return CATALOG[game].bot(level)


def simulate(
    game: str,
    players: int,
    seed: str,
    bots: Bot | None = None,
    opponents: Bot | None = None,
    rules: Mapping[str, int | str] | None = None,
) -> AnyMatch:
    """A match played to its end by `bots`, with `opponents` for the side that hides."""
    return simulation.simulate(
        CATALOG[game].game, players, str(seed), bots or bot(game), opponents, rules
    )

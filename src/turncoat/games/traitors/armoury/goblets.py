"""Poisoned Goblets: drink one and poison another. A poisoned drink scores nothing."""

from typing import Literal, TypeAlias

from msgspec import Struct

from turncoat.core.chance import Chance
from turncoat.core.prompts import Picks, Prompt, offer
from turncoat.core.state import State
from turncoat.games.traitors.challenge import (
    ArmouryGame,
    Beat,
    Choices,
    at_stage,
    beat_for,
    everyone,
    in_the_open,
)

TOASTS = 4
GOBLETS = (1, 2, 3, 4, 5)


class Sip(Struct, frozen=True):
    """What one seat did in a toast, and what it scored. A goblet is known by its worth."""

    drink: int
    poison: int
    antidote: bool
    score: int


class GobletsBoard(Struct, frozen=True, tag="goblets"):
    """The toasts drunk, each by seat."""

    stage: Literal["pour", "drink", "done"] = "pour"
    toasts: tuple[tuple[Sip | None, ...], ...] = ()

    def sips(self, seat: int) -> list[Sip]:
        return [sip for toast in self.toasts if (sip := toast[seat])]

    def has_antidote(self, seat: int) -> bool:
        return not any(sip.antidote for sip in self.sips(seat))


Play: TypeAlias = State[GobletsBoard, None, None]


class Goblets(ArmouryGame[GobletsBoard, None, None]):
    id = "goblets"
    state_type = Play

    def deal(self, players: int, chance: Chance) -> Play:
        return in_the_open(GobletsBoard(), players)

    def beat(self, board: GobletsBoard, players: int) -> Beat | None:
        return beat_for(board.stage, Beat("pour", 25, everyone(players)), Beat("drink", 5))

    def ask(self, seat: int, board: GobletsBoard, hand: None) -> Prompt:
        """`goblets` is the one to drink and then the one to poison."""
        antidote = [False, True] if board.has_antidote(seat) else [False]
        return offer("seal", goblets=Picks(GOBLETS, 2), antidote=antidote)

    def resolve(self, play: Play, choices: Choices, chance: Chance) -> Play:
        board = play.public
        if board.stage == "drink":
            return at_stage(play, "done" if len(board.toasts) == TOASTS else "pour")
        poisoned = {choice["goblets"][1] for choice in choices if choice}

        def sip(goblets: list[int], antidote: bool) -> Sip:
            drink, poison = goblets
            return Sip(drink, poison, antidote, drink if antidote or drink not in poisoned else 0)

        toast = tuple(sip(**choice) if choice else None for choice in choices)
        return play.with_public(GobletsBoard("drink", (*board.toasts, toast)))

    def standing(self, board: GobletsBoard, seat: int) -> tuple[int, int]:
        return sum(sip.score for sip in board.sips(seat)), int(board.has_antidote(seat))

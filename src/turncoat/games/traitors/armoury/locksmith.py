"""The Locksmith: find three runes in order. Each seat's lock is its own, so clues can be public."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from turncoat.core.chance import Chance
from turncoat.core.moves import Moves, offer, picks
from turncoat.core.prompts import Prompt
from turncoat.core.seats import Seat, every_seat
from turncoat.core.state import State
from turncoat.games.traitors.challenge import (
    ArmouryGame,
    Beat,
    Choices,
    Seal,
    at_stage,
    beat_for,
    chosen,
)

RUNES = (0, 1, 2, 3, 4, 5)
TUMBLERS = 3
GUESSES = 6


class Guess(Struct, frozen=True):
    """Runes tried, with how many were in their place and how many belong in another."""

    runes: tuple[int, ...]
    exact: int
    misplaced: int


class LocksmithBoard(Struct, frozen=True, tag="locksmith"):
    """Each turn's guesses, by seat."""

    stage: Literal["guess", "open", "done"] = "guess"
    turns: tuple[tuple[Guess | None, ...], ...] = ()

    def guesses(self, seat: Seat) -> list[Guess]:
        return [guess for turn in self.turns if (guess := turn[seat])]

    def cracked_on(self, seat: Seat) -> int | None:
        exact = [guess.exact if (guess := turn[seat]) else 0 for turn in self.turns]
        return exact.index(TUMBLERS) + 1 if TUMBLERS in exact else None


class LocksmithSecret(Struct, frozen=True, tag="locksmith"):
    locks: tuple[tuple[int, ...], ...]


class TryRunes(Seal, frozen=True):
    """Try three runes, in order."""

    runes: list[int]


Play: TypeAlias = State[LocksmithBoard, None, LocksmithSecret]


def tried(runes: Sequence[int], lock: Sequence[int]) -> Guess:
    exact = sum(rune == right for rune, right in zip(runes, lock, strict=True))
    return Guess(tuple(runes), exact, len(set(runes) & set(lock)) - exact)


class Locksmith(ArmouryGame[LocksmithBoard, None, LocksmithSecret]):
    id = "locksmith"
    state_type = Play
    moves = Moves(TryRunes)

    def deal(self, players: int, chance: Chance) -> Play:
        locks = tuple(
            tuple(chance.of("lock", seat).shuffled(RUNES)[:TUMBLERS])
            for seat in every_seat(players)
        )
        return State(LocksmithBoard(), (None,) * players, LocksmithSecret(locks))

    def beat(self, board: LocksmithBoard, players: int) -> Beat | None:
        picking = tuple(seat for seat in every_seat(players) if not board.cracked_on(seat))
        return beat_for(board.stage, Beat("guess", 30, picking), Beat("open", 4))

    def ask(self, seat: Seat, board: LocksmithBoard, hand: None) -> Prompt:
        return offer(TryRunes(picks(RUNES, TUMBLERS)))

    def resolve(self, play: Play, choices: Choices, chance: Chance) -> Play:
        board = play.public
        if board.stage == "open":
            return at_stage(play, "done")
        tries = chosen(choices, TryRunes, lambda move: move.runes)
        pairs = zip(tries, play.hidden.locks, strict=True)
        turn = tuple(tried(runes, lock) if runes else None for runes, lock in pairs)
        board = LocksmithBoard("guess", (*board.turns, turn))
        over = len(board.turns) == GUESSES or all(map(board.cracked_on, every_seat(len(choices))))
        return play.with_public(replace(board, stage="open") if over else board)

    def standing(self, board: LocksmithBoard, seat: Seat) -> tuple[int, int]:
        spare = GUESSES + 1 - (board.cracked_on(seat) or GUESSES + 1)
        return spare, sum(guess.exact for guess in board.guesses(seat))

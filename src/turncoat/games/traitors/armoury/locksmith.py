"""The Locksmith: find three runes in order. Each seat's lock is its own, so clues can be public."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from turncoat.core.chance import Chance
from turncoat.core.prompts import Picks, Prompt, offer
from turncoat.core.state import State
from turncoat.games.traitors.challenge import ArmouryGame, Beat, Choices, at_stage, beat_for, chosen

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

    def guesses(self, seat: int) -> list[Guess]:
        return [guess for turn in self.turns if (guess := turn[seat])]

    def cracked_on(self, seat: int) -> int | None:
        exact = [guess.exact if (guess := turn[seat]) else 0 for turn in self.turns]
        return exact.index(TUMBLERS) + 1 if TUMBLERS in exact else None


class LocksmithSecret(Struct, frozen=True, tag="locksmith"):
    locks: tuple[tuple[int, ...], ...]


Play: TypeAlias = State[LocksmithBoard, None, LocksmithSecret]


def tried(runes: Sequence[int], lock: Sequence[int]) -> Guess:
    exact = sum(rune == right for rune, right in zip(runes, lock, strict=True))
    return Guess(tuple(runes), exact, len(set(runes) & set(lock)) - exact)


class Locksmith(ArmouryGame[LocksmithBoard, None, LocksmithSecret]):
    id = "locksmith"
    state_type = Play

    def deal(self, players: int, chance: Chance) -> Play:
        locks = tuple(
            tuple(chance.of("lock", seat).shuffled(RUNES)[:TUMBLERS]) for seat in range(players)
        )
        return State(LocksmithBoard(), (None,) * players, LocksmithSecret(locks))

    def beat(self, board: LocksmithBoard, players: int) -> Beat | None:
        picking = tuple(seat for seat in range(players) if not board.cracked_on(seat))
        return beat_for(board.stage, Beat("guess", 30, picking), Beat("open", 4))

    def ask(self, seat: int, board: LocksmithBoard, hand: None) -> Prompt:
        return offer("seal", runes=Picks(RUNES, TUMBLERS))

    def resolve(self, play: Play, choices: Choices, chance: Chance) -> Play:
        board = play.public
        if board.stage == "open":
            return at_stage(play, "done")
        pairs = zip(chosen(choices, "runes"), play.hidden.locks, strict=True)
        turn = tuple(tried(runes, lock) if runes else None for runes, lock in pairs)
        board = LocksmithBoard("guess", (*board.turns, turn))
        over = len(board.turns) == GUESSES or all(map(board.cracked_on, range(len(choices))))
        return play.with_public(replace(board, stage="open") if over else board)

    def standing(self, board: LocksmithBoard, seat: int) -> tuple[int, int]:
        spare = GUESSES + 1 - (board.cracked_on(seat) or GUESSES + 1)
        return spare, sum(guess.exact for guess in board.guesses(seat))

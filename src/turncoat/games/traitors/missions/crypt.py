"""The Whispering Crypt: report your omen of each chest, and a keyholder opens it or leaves it."""

from itertools import pairwise
from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from turncoat.core.chance import Chance
from turncoat.core.moves import Moves, offer, one_of
from turncoat.core.prompts import Prompt
from turncoat.core.seats import Seat, by_seat, every_seat
from turncoat.core.state import State, put
from turncoat.games.traitors.challenge import (
    Beat,
    Choices,
    Mission,
    Seal,
    at_stage,
    beat_for,
    chosen,
)

CHESTS = 6
OMEN_IS_WRONG = 0.25

Omen: TypeAlias = Literal["safe", "trap"]
OPPOSITE: dict[Omen, Omen] = {"safe": "trap", "trap": "safe"}


class CryptChest(Struct, frozen=True):
    """`truth` is null until the keyholder has decided, and `opened` if they never did."""

    keyholder: Seat
    reports: tuple[Omen | None, ...] = ()
    opened: bool | None = None
    truth: Omen | None = None


class CryptBoard(Struct, frozen=True, tag="crypt"):
    """The chests so far. The last is the one in play."""

    stage: Literal["report", "decide", "show", "done"]
    chests: tuple[CryptChest, ...]


class CryptHand(Struct, frozen=True, tag="crypt"):
    """One seat's omens so far."""

    omens: tuple[Omen, ...] = ()


class CryptSecret(Struct, frozen=True, tag="crypt"):
    truths: tuple[Omen, ...]


class ReportOmen(Seal, frozen=True):
    """Say what your omen was."""

    report: Omen


class DecideChest(Seal, frozen=True):
    """The keyholder: open the chest, or leave it."""

    open: bool


Play: TypeAlias = State[CryptBoard, CryptHand, CryptSecret]


class Crypt(Mission[CryptBoard, CryptHand, CryptSecret]):
    id = "crypt"
    state_type = Play
    moves = Moves(ReportOmen, DecideChest)
    open_beats = ("decide",)
    assignments: ClassVar = {
        "wrong-exactly-twice": 0,
        "wrong-twice-running": 0,
        "wrong-on-chest": CHESTS,
        "three-traps-running": 0,
    }

    def deal(self, players: int, chance: Chance) -> Play:
        both: list[Omen] = ["safe", "trap"]
        truths = both * 2 + [chance.of("chest", n).pick(both) for n in range(CHESTS - 4)]
        secret = CryptSecret(tuple(chance.of("order").shuffled(truths)))
        empty = State(CryptBoard("report", ()), (CryptHand(),) * players, secret)
        return _next_chest(empty, chance.of("keyholder").pick(every_seat(players)), chance)

    def beat(self, board: CryptBoard, players: int) -> Beat | None:
        return beat_for(
            board.stage,
            Beat("report", 15, every_seat(players), silent=True),
            Beat("decide", 12, (board.chests[-1].keyholder,), silent=True),
            Beat("show", 3.5, silent=True),
        )

    def ask(self, seat: Seat, board: CryptBoard, hand: CryptHand) -> Prompt:
        if board.stage == "report":
            return offer(ReportOmen(one_of(OPPOSITE)))
        return offer(DecideChest(one_of([True, False])))

    def resolve(self, play: Play, choices: Choices, chance: Chance) -> Play:
        board, chest = play.public, play.public.chests[-1]
        if board.stage == "report":
            chest = replace(chest, reports=chosen(choices, ReportOmen, lambda move: move.report))
            return play.with_public(CryptBoard("decide", put(board.chests, -1, chest)))
        if board.stage == "decide":
            truth = play.hidden.truths[len(board.chests) - 1]
            opened = chosen(choices, DecideChest, lambda move: move.open)[chest.keyholder]
            chest = replace(chest, opened=opened, truth=truth)
            return play.with_public(CryptBoard("show", put(board.chests, -1, chest)))
        if len(board.chests) == CHESTS:
            return at_stage(play, "done")
        return _next_chest(play, Seat((chest.keyholder + 1) % len(choices)), chance)

    def earnings(self, board: CryptBoard) -> int:
        return sum(chest.opened is (chest.truth == "safe") for chest in board.chests) - 2

    def matches(self, board: CryptBoard, seat: Seat, kind: str, k: int) -> bool:
        wrong = mistakes(board, seat)
        if kind == "wrong-exactly-twice":
            return sum(wrong) == 2 and all(chest.reports[seat] for chest in board.chests)
        if kind == "wrong-twice-running":
            return any(map(all, pairwise(wrong)))
        if kind == "wrong-on-chest":
            return wrong[k]
        traps = [chest.reports[seat] == "trap" for chest in board.chests]
        return any(all(traps[start : start + 3]) for start in range(CHESTS - 2))


def mistakes(board: CryptBoard, seat: Seat) -> list[bool]:
    """For each chest whose truth is known, whether the seat reported the opposite."""
    return [c.reports[seat] == OPPOSITE[c.truth] for c in board.chests if c.truth is not None]


def _next_chest(play: Play, keyholder: Seat, chance: Chance) -> Play:
    truth = play.hidden.truths[len(play.public.chests)]
    hands = tuple(
        CryptHand(
            (
                *hand.omens,
                OPPOSITE[truth] if chance.of("omen", seat).happens(OMEN_IS_WRONG) else truth,
            )
        )
        for seat, hand in by_seat(play.private)
    )
    return State(
        CryptBoard("report", (*play.public.chests, CryptChest(keyholder))), hands, play.hidden
    )

"""Moves as types. Each kind of move is a struct, which rules, bots and the client all share.

A move arrives as a raw dict. It is checked against its prompt, and only then read into its struct,
so the rules never see a misspelt field or a value of the wrong type.
"""

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, TypeVar, cast

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import asdict

from turncoat.core.prompts import Elapsed, Number, OneOf, Picks, Prompt, RawChoice, Split, Text

T = TypeVar("T")
IntT = TypeVar("IntT", bound=int)


class Choice(Struct, frozen=True):
    """What a seat chose. A subclass gives its prompt's `kind`, and has the prompt's fields."""

    kind: ClassVar[str]


ChoiceT = TypeVar("ChoiceT", bound=Choice)


class Ready(Choice, frozen=True):
    """Be done with this step."""

    kind = "ready"


def raw(choice: Choice) -> RawChoice:
    """A choice as it is sent and stored."""
    sent: RawChoice = msgspec.to_builtins(choice)
    return sent


class Moves:
    """All the moves of one game or challenge. Those that share a kind differ in their fields."""

    def __init__(self, *moves: type[Choice]) -> None:
        self._by_kind: dict[str, list[type[Choice]]] = {}
        for move in moves:
            self._by_kind.setdefault(move.kind, []).append(move)

    def __iter__(self) -> Iterator[type[Choice]]:
        return (move for moves in self._by_kind.values() for move in moves)

    def read(self, kind: str, choice: RawChoice) -> Choice:
        """The struct for a choice that a prompt of this kind has allowed."""
        moves = self._by_kind[kind]
        if len(moves) > 1:
            moves = [move for move in moves if choice.keys() == {*move.__struct_fields__}]
        return moves[0](**choice)


def offer(move: Choice) -> Prompt:
    """A prompt, from a move whose values say what each may be: `offer(Bid(one_of([1, 2])))`.

    Like `dataclasses.field`, each function below is typed as the value that it stands for. That is
    what lets the type checker hold a prompt to its move. A field that is left unset is not asked.
    """
    fields: dict[str, Any] = asdict(move)
    return Prompt(move.kind, {name: field for name, field in fields.items() if field is not UNSET})


def one_of(options: Iterable[T]) -> T:
    return cast("T", OneOf(tuple(cast("Any", options))))


def picks(options: Iterable[IntT], count: int) -> list[IntT]:
    return cast("list[IntT]", Picks(tuple(options), count))


def split(total: int, parts: int) -> list[int]:
    return cast("list[int]", Split(total, parts))


def within(bounds: Number) -> int:
    return cast("int", bounds)


def elapsed(most: int) -> int:
    return cast("int", Elapsed(0, most))


def text(longest: int) -> str:
    return cast("str", Text(longest))

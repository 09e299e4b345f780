"""What a game asks of those who watch it."""

from msgspec import Struct

from turncoat.core.seats import Seat


class Suspects(Struct, frozen=True):
    """Of these `seats`, so many hold the `role`."""

    role: str
    seats: tuple[Seat, ...]
    count: int = 1


class Mystery(Struct, frozen=True):
    """Each right suspect who is named now scores its `worth`, which falls as more is known."""

    number: int
    suspects: tuple[Suspects, ...]
    worth: int

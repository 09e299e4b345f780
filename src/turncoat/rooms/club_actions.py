"""What a device may ask of a club. The protocol reference is generated from these docstrings."""

from typing import TypeAlias

from msgspec import Struct


class _Action(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Arrive(_Action, frozen=True, tag="arrive"):
    """Come to the club's room: everyone on this device, or only those `who` are listed.

    An empty room begins a new evening after six hours, or at once if asked to begin `anew`.
    """

    who: tuple[int, ...] | None = None
    anew: bool = False


class AskToBe(_Action, frozen=True, tag="ask"):
    """Ask for this device to be a regular's."""

    regular: int


class LetIn(_Action, frozen=True, tag="let_in"):
    """Answer the device that shows this `mark`.

    The club's host decides, or the regular's old device, or else two other regulars.
    """

    regular: int
    mark: int
    agree: bool


class MergeRegulars(_Action, frozen=True, tag="merge"):
    """The club's host: count the games of `regular` as those of the one that they merge `into`."""

    regular: int
    into: int


class NewSeason(_Action, frozen=True, tag="new_season"):
    """The club's host: start the table afresh, `after` this season."""

    after: int


class RemoveName(_Action, frozen=True, tag="remove_name"):
    """A regular, or the club's host: take that name out of the club, its room and its recaps."""

    regular: int


ClubAction: TypeAlias = Arrive | AskToBe | LetIn | MergeRegulars | NewSeason | RemoveName

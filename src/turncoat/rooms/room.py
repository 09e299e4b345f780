"""A room's durable state. It never changes: an entry in its log gives a new room."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from turncoat.core.chance import Chance
from turncoat.core.game import Player
from turncoat.core.match import AnyMatch
from turncoat.core.options import Settings
from turncoat.core.refusal import Refusal
from turncoat.rooms.shelf import DEFAULT_LEVEL

Pace: TypeAlias = Literal["steady", "fast"]
Timers: TypeAlias = Literal["usual", "long", "longest"]
Setting: TypeAlias = Literal["together", "apart"]
MotionKind: TypeAlias = Literal["stand_in", "new_phone", "new_host"]


class Member(Struct, frozen=True, omit_defaults=True):
    """A person, seated or watching, or a seated bot."""

    id: int
    name: str
    crest: int
    # A hash of the token that owns this place. A bot has none.
    key: str | None = None
    preferences: Settings = {}
    # Whether a watcher wants a seat in the next game.
    waiting: bool = False
    # The bot whose seat a watcher takes at the next interval.
    relieves: int | None = None
    games_in_a_row: int = 0
    # Whether a bot is playing this person's seat until they come back.
    stood_in: bool = False
    # How often the table has moved this seat to a new phone.
    moves: int = 0
    # The evening's tally.
    wins: int = 0
    gold: float = 0
    repute: tuple[str, ...] = ()
    # The ids of the latest commands, so that a resend counts once.
    recent: tuple[str, ...] = ()

    @property
    def bot(self) -> bool:
        return self.key is None

    @property
    def played_by_bot(self) -> bool:
        return self.key is None or self.stood_in


class ChatLine(Struct, frozen=True):
    """A typed message. It keeps its writer's name and crest, since writers may leave."""

    number: int
    member: int
    name: str
    crest: int
    text: str


class Relief(Struct, frozen=True):
    """A bot that held `seat` up to and including `step`, so that the record can still name it."""

    seat: int
    step: str
    name: str
    crest: int


class Past(Struct, frozen=True):
    """A finished game. Its recap is at `/recap/LINK`."""

    number: int
    game: str
    winners: tuple[str, ...]
    link: str


class Unmasked(Struct, frozen=True):
    """A player's role in a game that was ended early."""

    name: str
    crest: int
    role: str


class Motion(Struct, frozen=True):
    """What the member `by` has asked the table to do `about` another, and the votes so far.

    `stand_in`: let a bot play for them. `new_phone`: give their seat to `by`, who says that they
    are the same person. `new_host`: make `by` the host in their place.
    """

    number: int
    kind: MotionKind
    by: int
    about: int
    ayes: tuple[int, ...] = ()
    noes: tuple[int, ...] = ()


class Controls(Struct, frozen=True):
    """The host's choices that hold for any game, and can change at any time.

    `timers` may be twice or four times their usual length. When people are `together`, one device
    makes the sounds.
    """

    timers: Timers = "usual"
    setting: Setting = "together"
    hide_code: bool = False
    mute_watchers: bool = False


class Room(Struct, frozen=True):
    id: str
    code: str
    game: str
    rules: Settings
    members: dict[int, Member] = {}
    seats: tuple[int, ...] = ()
    host: int | None = None
    locked: bool = False
    pace: Pace = "steady"
    level: str = DEFAULT_LEVEL
    chat: tuple[ChatLine, ...] = ()
    match: AnyMatch | None = None
    reliefs: tuple[Relief, ...] = ()
    matches_begun: int = 0
    members_ever: int = 0
    controls: Controls = Controls()
    paused: bool = False
    past: tuple[Past, ...] = ()
    unmasked: tuple[Unmasked, ...] = ()
    motion: Motion | None = None
    motions_ever: int = 0

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members.values() if not member.bot]

    @property
    def seated(self) -> list[Member]:
        return [self.members[member] for member in self.seats]

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(
            Player(m.played_by_bot, m.preferences, m.id == self.host, m.repute) for m in self.seated
        )

    @property
    def watchers(self) -> list[Member]:
        return [member for member in self.members.values() if member.id not in self.seats]

    @property
    def screen_pass(self) -> str:
        """Given to whoever is let in, so that a shared screen can return to a locked room."""
        return f"{Chance(self.id).of('screen').below(2**64):016x}"

    def seat_of(self, member: int) -> int | None:
        return self.seats.index(member) if member in self.seats else None

    def member(self, member: int) -> Member:
        if member not in self.members:
            raise Refusal("no_such_member", "That player is no longer in the room.")
        return self.members[member]

    def owner_of(self, key: str) -> Member:
        for member in self.members.values():
            if member.key == key:
                return member
        raise Refusal("bad_token", "Your place here was given up, or moved to another phone.")

    def alone_with_bots(self, member: int) -> bool:
        return [each.id for each in self.seated if not each.bot] == [member]

    def has_the_company_of(self, other: "Room") -> bool:
        """Whether nothing that anyone is shown of a member differs between the two."""
        if self.game != other.game or self.seats != other.seats:
            return False
        if len(self.members) != len(other.members):
            return False
        for new, old in zip(self.members.values(), other.members.values(), strict=True):
            if new is not old and replace(new, recent=old.recent) != old:
                return False
        return True

    def with_member(self, member: Member) -> "Room":
        return replace(self, members=self.members | {member.id: member})

    def check_lobby(self) -> None:
        if self.match is not None:
            raise Refusal("in_play", "That can only be done between games.")

    def check_match(self, number: int) -> AnyMatch:
        if self.match is None or number != self.matches_begun:
            raise Refusal("too_late", "That game has ended.")
        return self.match

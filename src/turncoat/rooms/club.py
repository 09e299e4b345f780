"""A club is a room that is kept: its regulars, and the games that they have played."""

from msgspec import Struct
from msgspec.structs import replace

from turncoat.core.deeds import Deeds
from turncoat.core.refusal import Refusal
from turncoat.core.seats import Seat

SECRET_LENGTH = 32
# A club is in every snapshot of its room, so it is bounded. This is years of weekly play.
MOST_REGULARS, MOST_GAMES = 100, 1000


class Regular(Struct, frozen=True, omit_defaults=True):
    """A person in a club. `key` is that of their device's token, if they have one here.

    A new device that is `asking` to be them is known by its key, and `vouched` for by so many.
    """

    id: int
    name: str
    crest: int
    key: str | None = None
    repute: tuple[str, ...] = ()
    asking: str | None = None
    vouched: tuple[str, ...] = ()


class ClubGame(Struct, frozen=True, array_like=True):
    """A finished game, with the regular in each seat. `at` is in seconds since 1970."""

    link: str
    game: str
    episode: int | str | None
    at: int
    season: int
    regulars: tuple[int | None, ...]
    winners: tuple[Seat, ...]
    deeds: Deeds


class Club(Struct, frozen=True):
    """Its link is the room's code and then its `secret`. `met_at` is when it was last in use."""

    name: str
    secret: str
    host: int
    met_at: int
    regulars: dict[int, Regular] = {}
    regulars_ever: int = 0
    games: tuple[ClubGame, ...] = ()
    season: int = 1

    def regular(self, regular: int) -> Regular:
        if regular not in self.regulars:
            raise Refusal("no_such_member.club")
        return self.regulars[regular]

    def on_device(self, key: str | None) -> list[Regular]:
        return [each for each in self.regulars.values() if key and each.key == key]

    def with_regular(self, regular: Regular) -> "Club":
        return replace(self, regulars=self.regulars | {regular.id: regular})

    def check_host(self, key: str) -> None:
        if self.regulars[self.host].key != key:
            raise Refusal("not_allowed.club_host")

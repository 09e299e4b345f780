"""Founding a club, and keeping it up to date with its room."""

from typing import Any

from msgspec.structs import replace

from turncoat.core.deeds import Deeds
from turncoat.core.game import AnyGame
from turncoat.core.refusal import Refusal
from turncoat.rooms.club import MOST_GAMES, MOST_REGULARS, Club, ClubGame, Regular
from turncoat.rooms.results import recap_of
from turncoat.rooms.room import Context, Member, Room

_FOLLOWED = ("name", "crest", "repute", "key")


def found(room: Room, host: Member, club: Club) -> Room:
    """The new club's `games` name members of the room, whose ids become those of its regulars."""
    if room.club is not None:
        raise Refusal("not_allowed.club_exists")
    if host.id != room.host:
        raise Refusal("not_host")
    played = {regular for game in club.games for regular in game.regulars}
    for person in room.people:
        if person.id in (*room.seats, host.id, *played):
            room = room.with_member(replace(person, regular=person.id))
            club = club.with_regular(_regular(person, person.id))
    return replace(room, club=replace(club, regulars_ever=room.members_ever))


def note_game(room: Room) -> Room:
    """Whoever has played a game in a club's room is one of its regulars."""
    club, match = room.club, room.check_match(room.matches_begun)
    assert club is not None
    for person in room.seated:
        if not person.bot and person.regular is None and len(club.regulars) < MOST_REGULARS:
            regular = _regular(person, club.regulars_ever)
            club = replace(club.with_regular(regular), regulars_ever=regular.id + 1)
            room = room.with_member(replace(person, regular=regular.id))
    regulars = tuple(member.regular for member in room.seated)
    game = club_game(
        match.game, match.recap_link, recap_of(room), regulars, club.met_at, club.season
    )
    return replace(room, club=replace(club, games=(*club.games[1 - MOST_GAMES :], game)))


def club_game(
    game: AnyGame,
    link: str,
    recap: dict[str, Any],
    regulars: tuple[int | None, ...],
    at: int,
    season: int,
) -> ClubGame:
    every, people = (
        game.deeds(recap),
        {seat for seat, each in enumerate(regulars) if each is not None},
    )
    deeds = Deeds(
        tuple(each for each in every.roles if each.seat in people),
        tuple(each for each in every.feats if each.seat in people),
        tuple(each for each in every.bluffs if {each.seat, each.dupe} <= people),
    )
    episode = recap["rules"][game.episodes] if game.episodes else None
    return ClubGame(
        link, game.info.id, episode, at, season, regulars, tuple(recap["winners"]), deeds
    )


def follow_members(before: Room, room: Room, context: Context) -> Room:
    """A regular takes each change of their name, crest, repute or phone in the room."""
    club = room.club
    assert club is not None
    if room.matches_begun != before.matches_begun:
        club = replace(club, met_at=context.at)
    for person in room.people:
        old = before.members.get(person.id)
        if old is None or old is person or person.regular not in club.regulars:
            continue
        changes = {
            f: getattr(person, f) for f in _FOLLOWED if getattr(person, f) != getattr(old, f)
        }
        if changes:
            club = club.with_regular(replace(club.regular(person.regular), **changes))
    return room if club is room.club else replace(room, club=club)


def _regular(person: Member, regular: int) -> Regular:
    return Regular(regular, person.name, person.crest, person.key, person.repute)

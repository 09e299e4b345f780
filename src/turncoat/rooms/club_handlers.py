"""What each action does to a club, from the device whose token has this key."""

from typing import assert_never

from msgspec.structs import replace

from turncoat.bots.catalog import Catalog
from turncoat.core.refusal import Refusal
from turncoat.rooms import club_actions as actions
from turncoat.rooms import club_evening, club_roster
from turncoat.rooms.room import Context, Room


def handle(
    room: Room, key: str, action: actions.ClubAction, catalog: Catalog, context: Context
) -> Room:
    club = room.club
    assert club is not None
    match action:
        case actions.Arrive():
            return club_evening.arrive(room, club, key, action, catalog, context)
        case actions.AskToBe():
            return replace(room, club=club_roster.ask(club, key, action.regular))
        case actions.LetIn():
            return replace(room, club=club_roster.let_in(club, key, action))
        case actions.MergeRegulars():
            club.check_host(key)
            return club_roster.merge(room, club, action)
        case actions.NewSeason():
            club.check_host(key)
            if action.after != club.season:
                raise Refusal("too_late.club")
            return replace(room, club=replace(club, season=club.season + 1))
        case actions.RemoveName():
            return club_roster.remove_name(room, club, key, action.regular, context)
        case _:
            assert_never(action)

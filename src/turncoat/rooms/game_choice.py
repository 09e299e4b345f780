"""Choosing a lobby's game and rules. The settings of each game are kept for its return."""

from msgspec.structs import replace

from turncoat.core.game import GameInfo
from turncoat.core.options import Option, Settings, with_defaults
from turncoat.rooms import seating
from turncoat.rooms.room import Room, Setup


def choose_game(room: Room, info: GameInfo) -> Room:
    room.check_lobby()
    if info.id == room.game:
        return room
    set_aside = dict(room.set_aside)
    kept = set_aside.pop(info.id, Setup())
    set_aside[room.game] = Setup(room.rules, {each.id: each.preferences for each in room.people})
    members = {
        key: replace(member, preferences=_on_offer(info.preferences, kept.preferences.get(key, {})))
        for key, member in room.members.items()
    }
    rules = with_defaults(info.house_rules, _on_offer(info.house_rules, kept.rules))
    room = replace(room, game=info.id, rules=rules, members=members, set_aside=set_aside)
    return seating.fit_table(replace(room, unmasked=()), info.under(rules))


def set_rules(room: Room, changes: Settings, info: GameInfo) -> Room:
    room.check_lobby()
    before = info.under(room.rules)
    # Only to check them. An older room gains no rule that it never had, so its log replays alike.
    with_defaults(info.house_rules, room.rules | changes)
    room = replace(room, rules=room.rules | changes)
    after = info.under(room.rules)
    return room if before == after else seating.fit_table(room, after)


def _on_offer(options: tuple[Option, ...], kept: Settings) -> Settings:
    """A choice can be withdrawn meanwhile, as when an adventure's file is removed."""
    return {each.name: kept[each.name] for each in options if kept.get(each.name) in each.choices}

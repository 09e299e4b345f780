import pytest

from tests.support.harness import FakeDevice, Harness
from turncoat.core.refusal import Refusal

HOST_COMMANDS = {
    "choose_game": {"game": "bell"},
    "set_rules": {"rules": {"points_to_win": 1}},
    "set_pace": {"pace": "fast"},
    "move_seat": {"member": 0, "to": 1},
    "add_bots": {"players": 8},
    "remove": {"member": 0},
    "let_back": {"member": 0},
    "mute": {"member": 0, "muted": True},
    "lock": {"locked": True},
    "hand_over": {"member": 1},
    "start": {},
    "move_on": {"match": 0, "step": "0.scene"},
    "reopen": {"match": 0},
}


def names(members):
    return [member["name"] for member in members]


async def test_the_first_to_sit_is_the_host_and_only_the_host_has_the_controls():
    harness = Harness()
    host, guest = await harness.seat(2, players=7)
    assert guest.table["host"] == host.member
    for command, fields in HOST_COMMANDS.items():
        assert await harness.refused(guest, command, **fields) == "not_host"


async def test_the_host_can_hand_over_but_not_to_a_bot():
    harness = Harness()
    host, guest = await harness.seat(2, players=7)
    assert await harness.refused(host, "hand_over", member=harness.room.seats[-1]) == "not_a_person"
    await harness.do(host, "hand_over", member=guest.member)
    await harness.do(guest, "start")


async def test_when_the_host_leaves_a_person_takes_over_and_an_empty_room_unlocks():
    harness = Harness()
    host, guest = await harness.seat(2, players=7)
    await harness.do(host, "lock", locked=True)
    await harness.do(host, "leave")
    assert guest.table["host"] == guest.member
    await harness.do(guest, "leave")
    newcomer = await harness.join("Newcomer")
    assert newcomer.table["host"] == newcomer.member


async def test_a_game_starts_only_with_enough_players_and_bots_stop_at_the_most():
    harness = Harness()
    (host,) = await harness.seat(1, players=6)
    assert await harness.refused(host, "start") == "table_size"
    assert await harness.refused(host, "add_bots", players=11) == "no_seat"
    await harness.do(host, "add_bots", players=10)
    assert (
        len(set(names(host.table["seats"]))) == len({s["crest"] for s in host.table["seats"]}) == 10
    )


async def test_when_a_seat_is_removed_everyone_else_keeps_their_name_token_and_crest():
    harness = Harness()
    host, leaving, staying = await harness.seat(3)
    before = dict(staying.table["seats"][2])
    await harness.do(host, "remove", member=leaving.member)
    assert (leaving.closed, harness.connect(FakeDevice(staying.token)).table["seats"][1]) == (
        True,
        before,
    )
    with pytest.raises(Refusal, match="has removed you"):
        harness.connect(FakeDevice(leaving.token))


async def test_the_host_orders_the_seats():
    harness = Harness()
    host, _, last = await harness.seat(3)
    await harness.do(host, "move_seat", member=last.member, to=0)
    assert names(host.table["seats"]) == ["Player C", "Player A", "Player B"]
    assert (last.you["seat"], host.you["seat"]) == (0, 1)
    for to in (-1, 3):
        assert await harness.refused(host, "move_seat", member=last.member, to=to) == "no_such_seat"


async def test_house_rules_and_opt_outs_reach_the_game():
    harness = Harness()
    host, guest, _ = await harness.seat(3, players=7)
    await harness.do(host, "set_rules", rules={"points_to_win": 1})
    await harness.do(host, "set_rules", rules={"testimony": "off"})
    assert await harness.refused(host, "set_rules", rules={"points_to_win": 9}) == "bad_setting"
    await harness.do(guest, "prefer", preferences={"be_king": "no"})
    assert host.table["seats"][1]["preferences"] == {"be_king": "no"}
    await harness.do(host, "start")
    assert (host.public["rules"]["points_to_win"], host.public["rules"]["testimony"]) == (1, "off")
    assert host.public["willing"][:3] == [True, False, True]


@pytest.mark.parametrize("command", ["choose_game", "set_rules", "move_seat", "add_bots", "start"])
async def test_the_lobby_cannot_be_changed_in_mid_game(command):
    harness = Harness()
    (host,) = await harness.seat(1, players=7)
    await harness.do(host, "start")
    assert await harness.refused(host, command, **HOST_COMMANDS[command]) == "in_play"


async def test_a_locked_room_admits_nobody_new_but_its_members_return():
    harness = Harness()
    host, guest = await harness.seat(2)
    await harness.do(host, "lock", locked=True)
    for watching in (False, True):
        with pytest.raises(Refusal, match="locked"):
            await harness.join("Stranger", watching)
    with pytest.raises(Refusal, match="locked"):
        harness.connect(FakeDevice())
    assert harness.connect(FakeDevice(guest.token)).you["seat"] == 1


async def test_a_person_takes_a_bots_seat_or_name_before_being_turned_away():
    harness = Harness()
    (host,) = await harness.seat(1, players=10)
    bots_name = host.table["seats"][1]["name"]
    assert (await harness.join(bots_name)).you["seat"] == 9
    assert names(host.table["seats"]).count(bots_name) == 1


async def test_in_a_smaller_game_the_extra_people_watch_and_sit_again_in_a_larger():
    harness = Harness()
    host, *_ = await harness.seat(5, players=7)
    await harness.do(host, "choose_game", game="bell")
    assert names(host.table["seats"]) == ["Player A", "Player B", "Player C"]
    assert names(host.table["watchers"]) == ["Player D", "Player E"]
    assert host.table["rules"] == {"rounds": 2}
    await harness.do(host, "choose_game", game="templar")
    assert (len(host.table["seats"]), host.table["watchers"]) == (5, [])
    assert await harness.refused(host, "choose_game", game="chess") == "no_such_game"


async def test_a_room_holds_a_hundred_people_and_a_crowd_keeps_nobody_from_a_seat():
    harness = Harness()
    for number in range(100):
        await harness.session.join(f"Guest {number}", watching=True)
    with pytest.raises(Refusal, match="full"):
        await harness.session.join("One more", watching=True)
    assert (await harness.join("A player")).you["seat"] == 0


async def test_house_rules_and_preferences_survive_a_look_at_the_other_game():
    harness = Harness()
    host, guest = await harness.seat(2)
    await harness.do(host, "set_rules", rules={"points_to_win": 5})
    await harness.do(guest, "prefer", preferences={"be_king": "no"})
    await harness.do(host, "choose_game", game="traitors")
    await harness.do(host, "set_rules", rules={"style": "parlour"})
    harness.restart()
    host, guest = harness.connect(host), harness.connect(guest)
    await harness.do(host, "choose_game", game="templar")
    assert (host.table["rules"]["points_to_win"], guest.you["preferences"]["be_king"]) == (5, "no")
    await harness.do(host, "choose_game", game="traitors")
    assert host.table["rules"]["style"] == "parlour"


async def test_a_wide_table_seats_those_who_were_waiting_and_the_box_stands_them_up_again():
    harness = Harness("traitors")
    host, *_ = await harness.seat(6)
    for name in ("Seventh", "Eighth"):
        await harness.join(name, watching=True)
    sizes = []
    for table in ("wide", "published"):
        await harness.do(host, "set_rules", rules={"table": table})
        sizes.append((len(host.table["seats"]), len(host.table["watchers"])))
    assert sizes == [(8, 0), (6, 2)]

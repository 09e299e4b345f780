"""Several people on one device: adding them, acting as them, and moving them off and on."""

import pytest

from tests.support.harness import FakeDevice, Harness, Sharer
from turncoat.core.refusal import Refusal


def on(device):
    return [view["id"] for view in (device.you, *device.sharers)]


async def three_and_two():
    """A game of The Traitors, dealt, with members 0 to 2 on one phone and 3 and 4 on another."""
    harness = Harness("traitors")
    first = await harness.join("Ada")
    await harness.share(first, 2)
    second = await harness.join("Dev")
    await harness.share(second, 1)
    await harness.do(first, "start")
    await harness.move_on(first)
    return harness, first, second


async def test_any_device_adds_players_and_everyone_sees_who_shares():
    harness, first, second = await three_and_two()
    assert (on(first), on(second)) == ([0, 1, 2], [3, 4])
    assert [seat["device"] for seat in second.table["seats"]] == [0, 0, 0, 3, 3]
    assert all(seat["present"] for seat in second.table["seats"])
    harness.sleep(first)
    assert [seat["present"] for seat in second.table["seats"]] == [False] * 3 + [True] * 2


async def test_a_sharer_is_checked_as_any_newcomer_is():
    harness = Harness("traitors")
    host, guest = await harness.seat(2)
    assert await harness.refused(guest, "add_sharer", name="player a") == "name_taken"
    assert await harness.refused(guest, "add_sharer", name=" ") == "bad_name"
    await harness.share(guest, 11)
    assert (len(host.table["seats"]), len(host.table["watchers"])) == (6, 7)
    assert await harness.refused(guest, "add_sharer", name="Zed") == "room_full"
    await harness.do(host, "lock", locked=True)
    assert await harness.refused(host, "add_sharer", name="Zed") == "locked"
    await harness.do(host, "lock", locked=False)
    await harness.do(host, "start")
    assert await harness.refused(host, "add_sharer", name="Zed") == "in_play"


async def test_a_device_acts_only_for_its_own_and_is_sent_only_their_secrets():
    harness, first, second = await three_and_two()
    await harness.act(Sharer(second, 4), "ready")
    assert first.public["ready"] == [4]
    ready = {"match": 1, "prompt": first.prompt("ready")}
    assert await harness.refused(Sharer(second, 0), "act", **ready) == "not_allowed"
    assert await harness.refused(Sharer(second, 4), "pause", paused=True) == "not_host"
    await harness.do(Sharer(first, 2), "pause", paused=True)
    roles = [private.role for private in harness.room.match.state.private]
    assert [view["private"]["role"] for view in (second.you, *second.sharers)] == roles[3:]


async def test_a_sharer_moves_to_their_own_phone_and_the_rest_stay():
    harness, first, _ = await three_and_two()
    ticket = await harness.session.issue_ticket(first.token, sharer=0)
    await harness.session.redeem_ticket(ticket, "Ada's own")
    own = harness.connect(FakeDevice("Ada's own"))
    assert (on(own), on(first), first.closed) == ([0], [1, 2], False)
    assert own.table["match"]["public"]["sharers"] == [1, 2, 3, 4]
    assert await harness.refused(Sharer(first, 0), "chat", text="Hello") == "not_allowed"
    with pytest.raises(Refusal, match="not on this device"):
        await harness.session.issue_ticket(first.token, sharer=3)


async def test_a_link_or_a_return_code_moves_the_whole_device():
    harness, first, _ = await three_and_two()
    await harness.session.redeem_ticket(await harness.session.issue_ticket(first.token), "second")
    second = harness.connect(FakeDevice("second"))
    assert (on(second), first.last["farewell"]["cause"]) == ([0, 1, 2], "moved")
    await harness.session.redeem_return_code(second.last["return_code"], "third")
    assert on(harness.connect(FakeDevice("third"))) == [0, 1, 2]


async def test_a_link_moves_a_seat_onto_a_neighbours_phone():
    harness, first, second = await three_and_two()
    ticket = await harness.session.issue_ticket(second.token, sharer=4)
    await harness.session.redeem_ticket(ticket, first.token, share=True)
    assert (on(first), on(second)) == ([0, 1, 2, 4], [3])


async def test_the_table_moves_the_players_of_a_dead_phone_onto_a_neighbours():
    harness, dead, alive = await three_and_two()
    harness.sleep(dead)
    await harness.do(alive, "propose", kind="new_phone", about=1, share=True)
    # Those on the dead phone have no say, and one of the other two is no majority.
    assert (alive.table["motion"]["voters"], on(alive)) == ([3, 4], [3, 4])
    await harness.vote(Sharer(alive, 4))
    assert on(alive) == [1, 3, 4]
    assert on(harness.connect(dead)) == [0, 2]


async def test_a_live_phone_can_refuse_to_give_up_a_sharer():
    harness, first, second = await three_and_two()
    await harness.do(second, "propose", kind="new_phone", about=1, share=True)
    await harness.vote(Sharer(second, 4))
    await harness.vote(Sharer(first, 1), agree=False)
    await harness.wait(60)
    assert (on(first), on(second), second.table["motion"]) == ([0, 1, 2], [3, 4], None)


async def test_one_leaves_or_is_removed_and_the_others_play_on():
    harness, first, second = await three_and_two()
    await harness.do(first, "leave")
    await harness.do(first, "remove", member=3)
    assert (on(first), on(second), first.closed, second.closed) == ([1, 2], [4], False, False)
    await harness.do(first, "let_back", member=3)
    before = harness.room
    harness.restart()
    assert (harness.room, on(harness.connect(second))) == (before, [3, 4])

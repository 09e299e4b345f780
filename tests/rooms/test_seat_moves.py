"""A seat goes to another phone by its owner's link, or by a true majority, and in no other way."""

import json

import pytest

from tests.rooms.test_motions import GAMES, dealt
from tests.rooms.test_party import by_day
from tests.support.harness import FakeDevice, Harness
from turncoat.core.refusal import Refusal
from turncoat.rooms.transfers import TICKET_SECONDS
from turncoat.session.motion_clock import ANSWER_SECONDS, LAPSE_SECONDS

NEW_TOKEN = "n" * 32


def kinds(device):
    return {json.loads(message)["type"] for message in device.received}


async def test_a_lone_players_seat_cannot_be_asked_for_nor_their_game_taken_over():
    harness, (alone,) = await by_day(1, 7)
    harness.sleep(alone)
    stranger, match = await harness.join("Stranger", watching=True), harness.room.match
    assert await harness.refused(stranger, "propose", kind="new_phone", about=0) == "not_allowed"
    with pytest.raises(Refusal, match="Only Player A can move that seat"):
        await harness.claim(alone)
    await harness.wait(3600)
    assert (harness.room.host, harness.room.match) == (alone.member, match)


@pytest.mark.parametrize("from_outside", [False, True])
async def test_one_voice_in_four_moves_nothing_however_long_it_waits(from_outside):
    harness, (fifth, victim, *others) = await by_day(5, 7)
    harness.sleep(victim, *others)
    if from_outside:
        tab = await harness.claim(victim)
    else:
        tab = await harness.join("Tab", watching=True)
        await harness.do(tab, "propose", kind="new_phone", about=victim.member)
    await harness.vote(fifth)
    await harness.wait(LAPSE_SECONDS - 1)
    assert (fifth.table["motion"]["agreed"], fifth.table["motion"]["needed"]) == (1, 3)
    await harness.wait(1)
    assert (fifth.table["motion"], fifth.table["decision"]["carried"]) == (None, False)
    assert harness.connect(victim).you["seat"] == 1


@pytest.mark.parametrize("shrink", ["stand_in", "remove"])
async def test_standing_in_for_sleepers_or_removing_them_does_not_shrink_the_vote(shrink):
    harness, (host, victim, friend, *sleepers) = await by_day(5, 7)
    harness.sleep(victim, *sleepers)
    for sleeper in sleepers:
        if shrink == "remove":
            await harness.do(host, "remove", member=sleeper.member)
        else:
            await harness.do(host, "propose", kind="stand_in", about=sleeper.member)
            await harness.wait(ANSWER_SECONDS)
    assert all(member.played_by_bot for member in harness.room.seated[3:])
    if shrink == "remove":
        with pytest.raises(Refusal, match="Only Player B"):
            await harness.claim(victim)
        return
    await harness.claim(victim)
    for voter in (host, friend):
        await harness.vote(voter)
    await harness.wait(LAPSE_SECONDS)
    assert harness.connect(victim).you["seat"] == 1


async def test_a_claim_from_a_small_lobby_does_not_outlive_the_start_of_a_larger_game():
    harness = Harness("traitors")
    host, victim = await harness.seat(2)
    harness.sleep(victim)
    thief = await harness.claim(victim)
    for name in ("Cleo", "Dev"):
        await harness.join(name)
    await harness.do(host, "start")
    assert (host.table["motion"], thief.last["farewell"]["cause"]) == (None, "refused")


@pytest.mark.parametrize(("game", "players", "rules"), GAMES)
async def test_a_seat_moves_in_a_locked_room_and_the_old_phone_is_told_when_and_who_agreed(
    game, players, rules
):
    harness, (host, lost, *others) = await dealt(game, players, rules)
    await harness.do(host, "lock", locked=True)
    harness.sleep(lost)
    await harness.wait(300)
    new, agreeing = await harness.claim(lost), [host, *others][: (players - 1) // 2 + 1]
    assert new.last["mark"] == host.table["motion"]["mark"]
    assert await harness.refused(new, "chat", text="Let me in") == "watching"
    for count, voter in enumerate(agreeing):
        claim = json.loads(next(m for m in reversed(new.received) if b"claiming" in m))
        assert (new.closed, claim["agreed"]) == (False, count)
        await harness.vote(voter)
    assert (new.closed, kinds(new)) == (True, {"claiming", "refused"})

    harness.restart()
    assert harness.connect(new).you == lost.you
    told = harness.turned_away(lost)
    names = tuple(harness.room.members[voter.member].name for voter in agreeing)
    assert (told.farewell.at, told.farewell.agreed) == (harness.clock.date(), names)
    assert f"at 20:05 UTC. Agreed by: {', '.join(names)}." in str(told)


@pytest.mark.parametrize("old_phone", ["objects", "is dropped", "is silent"])
async def test_a_phone_that_seems_connected_is_asked_and_has_time_to_answer(old_phone):
    harness, (host, owner) = await by_day(2, 7)
    with pytest.raises(Refusal) as taken:
        await harness.join("player b", watching=True)
    assert taken.value.values["member"] == owner.member
    new = await harness.claim(owner)
    await harness.vote(host)
    await harness.wait(20)
    assert (owner.table["motion"]["about"], new.closed) == (owner.member, False)
    if old_phone == "objects":
        await harness.vote(owner, agree=False)
        assert new.last["farewell"]["cause"] == harness.turned_away(new).farewell.cause == "refused"
        return
    if old_phone == "is dropped":
        harness.sleep(owner)
    await harness.wait(5 if old_phone == "is dropped" else ANSWER_SECONDS - 20)
    assert harness.connect(new).you["seat"] == 1
    if old_phone == "is silent":
        assert (owner.last["reason"], owner.last["farewell"]["agreed"]) == ("removed", ["Player A"])


async def test_a_second_phone_asks_afresh_once_the_first_has_gone_and_nobody_is_left_over():
    harness, (host, lost, second, third) = await by_day(4, 7)
    harness.sleep(lost)
    abandoned = await harness.claim(lost)
    await harness.vote(host)
    with pytest.raises(Refusal, match="already deciding"):
        await harness.claim(lost)
    harness.sleep(abandoned)
    new = await harness.claim(lost)
    assert host.table["motion"]["ayes"] == []
    for voter in (second, third):
        await harness.vote(voter)
    await harness.do(host, "reopen", match=1)
    assert harness.connect(new).you["seat"] == 1
    assert len(harness.room.people) == 4
    assert harness.turned_away(abandoned).farewell.cause == "refused"


async def test_a_watcher_who_asked_for_a_seat_is_neither_left_behind_nor_given_another():
    harness, (host, lost) = await by_day(2, 7)
    harness.sleep(lost)
    gone, refused = await harness.join("Gone", True), await harness.join("Refused", True)
    await harness.do(gone, "propose", kind="new_phone", about=lost.member)
    harness.sleep(gone)
    await harness.do(refused, "propose", kind="new_phone", about=lost.member)
    await harness.vote(host, agree=False)
    assert refused.table["decision"] == {
        "number": 2, "kind": "new_phone", "by": refused.member, "about": 1, "carried": False
    }  # fmt: skip
    await harness.do(host, "reopen", match=1)
    assert [watcher["name"] for watcher in host.table["watchers"]] == ["Refused"]


async def test_a_claim_can_be_withdrawn_and_never_holds_up_the_table_for_long():
    harness, (host, lost, _) = await by_day(3, 7)
    await harness.do(await harness.claim(lost), "leave")
    assert host.table["motion"] is None
    assert await harness.refused(harness.connect(FakeDevice()), "leave") == "watching"
    pest = await harness.claim(lost)
    await harness.wait(ANSWER_SECONDS)
    await harness.do(host, "propose", kind="stand_in", about=lost.member)
    assert pest.last["farewell"]["cause"] == "refused"


async def test_an_owner_moves_their_own_seat_by_a_link_that_works_once():
    harness, (old,) = await by_day(1, 7)
    await harness.do(old, "lock", locked=True)
    stale, ticket = [await harness.session.issue_ticket(old.token) for _ in range(2)]
    assert not any(ticket.encode() in write.entry for write in harness.store.writes[1:])
    harness.restart()
    harness.connect(old)
    for _ in range(2):
        await harness.session.redeem_ticket(ticket, NEW_TOKEN)
    new = harness.connect(FakeDevice(NEW_TOKEN))
    assert (new.you, new.table["host"], new.table["seats"][0]["moves"]) == (old.you, 0, 1)
    assert old.last["farewell"] == {
        "cause": "moved", "name": "Player A", "at": harness.clock.date(), "agreed": []
    }  # fmt: skip
    for used in (ticket, stale):
        with pytest.raises(Refusal, match="has been used"):
            await harness.session.redeem_ticket(used, "x" * 32)
    with pytest.raises(Refusal, match="moved to another phone"):
        await harness.session.issue_ticket(old.token)


@pytest.mark.parametrize("end", ["time", "a vote", "removal"])
async def test_a_link_dies_with_time_or_with_the_phone_that_made_it(end):
    harness, (host, owner) = await by_day(2, 7)
    ticket = await harness.session.issue_ticket(owner.token)
    harness.sleep(owner)
    if end == "time":
        await harness.wait(TICKET_SECONDS)
    elif end == "a vote":
        await harness.claim(owner)
        await harness.vote(host)
    else:
        for command in ("remove", "let_back"):
            await harness.do(host, command, member=owner.member)
    with pytest.raises(Refusal, match="too old"):
        await harness.session.redeem_ticket(ticket, NEW_TOKEN)


async def test_moving_a_seat_by_its_link_ends_a_strangers_claim_to_it():
    harness, (host, owner) = await by_day(2, 7)
    thief = await harness.claim(owner)
    await harness.vote(host)
    await harness.session.redeem_ticket(await harness.session.issue_ticket(owner.token), NEW_TOKEN)
    await harness.wait(ANSWER_SECONDS)
    assert thief.last["farewell"]["cause"] == "refused"
    assert harness.connect(FakeDevice(NEW_TOKEN)).you["seat"] == 1

"""A seat goes to another phone by its owner's link, or by a true majority, and in no other way."""

import json

import pytest

from tests.rooms.test_motions import GAMES, dealt
from tests.rooms.test_party import by_day
from tests.support.live import Ear, Hall
from turncoat.core.refusal import Refusal
from turncoat.rooms.motion_clock import ANSWER_SECONDS, LAPSE_SECONDS
from turncoat.rooms.transfers import TICKET_SECONDS

NEW_TOKEN = "n" * 32


def kinds(ear):
    return {json.loads(message)["type"] for message in ear.heard}


async def test_a_lone_players_seat_cannot_be_asked_for_nor_their_game_taken_over():
    hall, (alone,) = await by_day(1, 7)
    hall.sleep(alone)
    stranger, match = await hall.join("Stranger", watching=True), hall.room.match
    assert await hall.refused(stranger, "propose", kind="new_phone", about=0) == "not_allowed"
    with pytest.raises(Refusal, match="Only Player A can move that seat"):
        await hall.claim(alone)
    await hall.wait(3600)
    assert (hall.room.host, hall.room.match) == (alone.member, match)


@pytest.mark.parametrize("from_outside", [False, True])
async def test_one_voice_in_four_moves_nothing_however_long_it_waits(from_outside):
    hall, (fifth, victim, *others) = await by_day(5, 7)
    hall.sleep(victim, *others)
    if from_outside:
        tab = await hall.claim(victim)
    else:
        tab = await hall.join("Tab", watching=True)
        await hall.do(tab, "propose", kind="new_phone", about=victim.member)
    await hall.vote(fifth)
    await hall.wait(LAPSE_SECONDS - 1)
    assert (fifth.table["motion"]["agreed"], fifth.table["motion"]["needed"]) == (1, 3)
    await hall.wait(1)
    assert (fifth.table["motion"], fifth.table["decision"]["carried"]) == (None, False)
    assert hall.connect(victim).you["seat"] == 1


@pytest.mark.parametrize("shrink", ["stand_in", "remove"])
async def test_standing_in_for_sleepers_or_removing_them_does_not_shrink_the_vote(shrink):
    hall, (host, victim, friend, *sleepers) = await by_day(5, 7)
    hall.sleep(victim, *sleepers)
    for sleeper in sleepers:
        if shrink == "remove":
            await hall.do(host, "remove", member=sleeper.member)
        else:
            await hall.do(host, "propose", kind="stand_in", about=sleeper.member)
            await hall.wait(ANSWER_SECONDS)
    assert all(member.played_by_bot for member in hall.room.seated[3:])
    if shrink == "remove":
        with pytest.raises(Refusal, match="Only Player B"):
            await hall.claim(victim)
        return
    await hall.claim(victim)
    for voter in (host, friend):
        await hall.vote(voter)
    await hall.wait(LAPSE_SECONDS)
    assert hall.connect(victim).you["seat"] == 1


async def test_a_claim_from_a_small_lobby_does_not_outlive_the_start_of_a_larger_game():
    hall = Hall("traitors")
    host, victim = await hall.seat(2)
    hall.sleep(victim)
    thief = await hall.claim(victim)
    for name in ("Cleo", "Dev"):
        await hall.join(name)
    await hall.do(host, "start")
    assert (host.table["motion"], thief.last["farewell"]["cause"]) == (None, "refused")


@pytest.mark.parametrize(("game", "players", "rules"), GAMES)
async def test_a_seat_moves_in_a_locked_room_and_the_old_phone_is_told_when_and_who_agreed(
    game, players, rules
):
    hall, (host, lost, *others) = await dealt(game, players, rules)
    await hall.do(host, "lock", locked=True)
    hall.sleep(lost)
    await hall.wait(300)
    new, agreeing = await hall.claim(lost), [host, *others][: (players - 1) // 2 + 1]
    assert new.last["mark"] == host.table["motion"]["mark"]
    assert await hall.refused(new, "chat", text="Let me in") == "watching"
    for count, voter in enumerate(agreeing):
        claim = json.loads(next(m for m in reversed(new.heard) if b"claiming" in m))
        assert (new.closed, claim["agreed"]) == (False, count)
        await hall.vote(voter)
    assert (new.closed, kinds(new)) == (True, {"claiming", "refused"})

    hall.restart()
    assert hall.connect(new).you == lost.you
    told = hall.turned_away(lost)
    names = tuple(hall.room.members[voter.member].name for voter in agreeing)
    assert (told.farewell.at, told.farewell.agreed) == (hall.date(), names)
    assert f"at 20:05 UTC. Agreed by: {', '.join(names)}." in str(told)


@pytest.mark.parametrize("old_phone", ["objects", "is dropped", "is silent"])
async def test_a_phone_that_seems_connected_is_asked_and_has_time_to_answer(old_phone):
    hall, (host, owner) = await by_day(2, 7)
    with pytest.raises(Refusal) as taken:
        await hall.join("player b", watching=True)
    assert taken.value.details == {"member": owner.member}
    new = await hall.claim(owner)
    await hall.vote(host)
    await hall.wait(20)
    assert (owner.table["motion"]["about"], new.closed) == (owner.member, False)
    if old_phone == "objects":
        await hall.vote(owner, agree=False)
        assert new.last["farewell"]["cause"] == hall.turned_away(new).farewell.cause == "refused"
        return
    if old_phone == "is dropped":
        hall.sleep(owner)
    await hall.wait(5 if old_phone == "is dropped" else ANSWER_SECONDS - 20)
    assert hall.connect(new).you["seat"] == 1
    if old_phone == "is silent":
        assert (owner.last["reason"], owner.last["farewell"]["agreed"]) == ("removed", ["Player A"])


async def test_a_second_phone_asks_afresh_once_the_first_has_gone_and_nobody_is_left_over():
    hall, (host, lost, second, third) = await by_day(4, 7)
    hall.sleep(lost)
    abandoned = await hall.claim(lost)
    await hall.vote(host)
    with pytest.raises(Refusal, match="already deciding"):
        await hall.claim(lost)
    hall.sleep(abandoned)
    new = await hall.claim(lost)
    assert host.table["motion"]["ayes"] == []
    for voter in (second, third):
        await hall.vote(voter)
    await hall.do(host, "reopen", match=1)
    assert hall.connect(new).you["seat"] == 1
    assert len(hall.room.people) == 4
    assert hall.turned_away(abandoned).farewell.cause == "refused"


async def test_a_watcher_who_asked_for_a_seat_is_neither_left_behind_nor_given_another():
    hall, (host, lost) = await by_day(2, 7)
    hall.sleep(lost)
    gone, refused = await hall.join("Gone", True), await hall.join("Refused", True)
    await hall.do(gone, "propose", kind="new_phone", about=lost.member)
    hall.sleep(gone)
    await hall.do(refused, "propose", kind="new_phone", about=lost.member)
    await hall.vote(host, agree=False)
    assert refused.table["decision"] == {
        "number": 2, "kind": "new_phone", "by": refused.member, "about": 1, "carried": False
    }  # fmt: skip
    await hall.do(host, "reopen", match=1)
    assert [watcher["name"] for watcher in host.table["watchers"]] == ["Refused"]


async def test_a_claim_can_be_withdrawn_and_never_holds_up_the_table_for_long():
    hall, (host, lost, _) = await by_day(3, 7)
    await hall.do(await hall.claim(lost), "leave")
    assert host.table["motion"] is None
    assert await hall.refused(hall.connect(Ear()), "leave") == "watching"
    pest = await hall.claim(lost)
    await hall.wait(ANSWER_SECONDS)
    await hall.do(host, "propose", kind="stand_in", about=lost.member)
    assert pest.last["farewell"]["cause"] == "refused"


async def test_an_owner_moves_their_own_seat_by_a_link_that_works_once():
    hall, (old,) = await by_day(1, 7)
    await hall.do(old, "lock", locked=True)
    stale, ticket = [await hall.live.issue_ticket(old.token) for _ in range(2)]
    assert not any(ticket.encode() in write.entry for write in hall.store.writes[1:])
    hall.restart()
    hall.connect(old)
    for _ in range(2):
        await hall.live.redeem_ticket(ticket, NEW_TOKEN)
    new = hall.connect(Ear(NEW_TOKEN))
    assert (new.you, new.table["host"], new.table["seats"][0]["moves"]) == (old.you, 0, 1)
    assert old.last["farewell"] == {
        "cause": "moved", "name": "Player A", "at": hall.date(), "agreed": []
    }  # fmt: skip
    for used in (ticket, stale):
        with pytest.raises(Refusal, match="has been used"):
            await hall.live.redeem_ticket(used, "x" * 32)
    with pytest.raises(Refusal, match="moved to another phone"):
        await hall.live.issue_ticket(old.token)


@pytest.mark.parametrize("end", ["time", "a vote", "removal"])
async def test_a_link_dies_with_time_or_with_the_phone_that_made_it(end):
    hall, (host, owner) = await by_day(2, 7)
    ticket = await hall.live.issue_ticket(owner.token)
    hall.sleep(owner)
    if end == "time":
        await hall.wait(TICKET_SECONDS)
    elif end == "a vote":
        await hall.claim(owner)
        await hall.vote(host)
    else:
        for command in ("remove", "let_back"):
            await hall.do(host, command, member=owner.member)
    with pytest.raises(Refusal, match="too old"):
        await hall.live.redeem_ticket(ticket, NEW_TOKEN)


async def test_moving_a_seat_by_its_link_ends_a_strangers_claim_to_it():
    hall, (host, owner) = await by_day(2, 7)
    thief = await hall.claim(owner)
    await hall.vote(host)
    await hall.live.redeem_ticket(await hall.live.issue_ticket(owner.token), NEW_TOKEN)
    await hall.wait(ANSWER_SECONDS)
    assert thief.last["farewell"]["cause"] == "refused"
    assert hall.connect(Ear(NEW_TOKEN)).you["seat"] == 1

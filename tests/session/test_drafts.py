"""An answer that was entered and not given counts when time runs out, and is nobody else's news."""

import pytest

from tests.support.harness import FakeDevice, Harness


@pytest.fixture
async def table():
    """Three people at the first vote."""
    harness = Harness("traitors")
    host, *_ = await harness.seat(3, 4)
    await harness.do(host, "start")
    while not harness.room.match.step.id.endswith(".vote"):
        await (harness.move_on(host) if harness.room.match.step.skippable else harness.wait(1))
    return harness


def ballot(device, **choice):
    whole = {"target": 3, "reason": " Shifty  eyes ", "dagger": False}
    return {"match": 1, "prompt": device.prompt("vote"), "choice": choice or whole}


async def votes_after_the_time_out(table):
    await table.wait(600)
    turned = table.room.match.state.public.rounds[0].votes
    return {vote.seat: (vote.target, vote.reason) for vote in turned if vote.seat < 3}


async def test_a_complete_draft_is_played_and_an_incomplete_one_withdraws_it(table):
    ada, bram, _ = table.devices
    for device in (ada, bram):
        await table.do(device, "draft", **ballot(device))
    await table.do(bram, "draft", **ballot(bram, target=3))
    assert await votes_after_the_time_out(table) == {0: (3, "Shifty eyes")}
    played = table.room
    table.restart()
    assert table.room == played


async def test_a_draft_is_shown_to_nobody_and_saved_nowhere(table):
    ada, *others = table.devices
    before = [len(each.received) for each in others], len(table.store.writes)
    await table.do(ada, "draft", **ballot(ada))
    assert ([len(each.received) for each in others], len(table.store.writes)) == before


async def test_an_answer_that_is_given_overrules_the_draft(table):
    ada = table.devices[0]
    await table.do(ada, "draft", **ballot(ada))
    await table.act(ada, "vote", target=1, reason="", dagger=False)
    assert await votes_after_the_time_out(table) == {0: (1, "")}


async def test_the_draft_of_a_phone_that_has_lost_its_seat_does_not_count(table):
    ada = table.devices[0]
    await table.do(ada, "draft", **ballot(ada))
    await table.session.redeem_ticket(await table.session.issue_ticket(ada.token), "new")
    table.connect(FakeDevice("new"))
    assert await votes_after_the_time_out(table) == {}


async def test_a_draft_needs_an_open_prompt(table):
    ada, watcher = table.devices[0], await table.join("Zoë", watching=True)
    assert await table.refused(ada, "draft", **ballot(ada) | {"prompt": "none"}) == "too_late"
    assert await table.refused(watcher, "draft", **ballot(ada)) == "watching"

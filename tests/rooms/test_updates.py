"""What goes over the wire after the welcome."""

import json

import jsonpatch
import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.live import Ear, Hall
from turncoat.rooms.chat import CHAT_KEPT
from turncoat.rooms.patch import diff

VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.booleans() | st.text("ab", max_size=1),
    lambda inner: (
        st.lists(inner, max_size=3).map(tuple)
        | st.dictionaries(st.text("a/~", max_size=2), inner, max_size=3)
    ),
    max_leaves=10,
)


def plain(value):
    return json.loads(msgspec.json.encode(value))


@given(VALUES, VALUES)
@settings(derandomize=True, database=None, deadline=None, max_examples=300)
def test_a_patch_turns_any_old_value_into_any_new_one(old, new):
    assert jsonpatch.apply_patch([plain(old)], plain(diff((old,), (new,)))) == [plain(new)]


async def test_through_a_whole_match_the_updates_add_up_to_a_fresh_welcome():
    hall = Hall()
    (person,) = await hall.seat(1, players=9)
    screen = hall.connect(Ear())
    await hall.do(person, "prefer", preferences={"role": "benedictine"})
    await hall.do(person, "start")
    while not hall.room.match.over:
        for kind in ("ready", "report"):
            if id := person.prompt(kind):
                prompt = hall.room.match.view(0).prompts[id]
                await hall.act(person, kind, **prompt.sample(hall.room.match.bot_chance(0)))
        await hall.wait(15)
        patched, person = person, hall.connect(Ear(person.token))
        assert (patched.table, patched.you, screen.table) == (
            person.table,
            person.you,
            person.table,
        )


async def test_history_and_chat_are_appended_and_never_resent():
    hall = Hall()
    host, *_ = ears = await hall.seat(7)
    await hall.do(host, "start")
    await hall.move_on(host)
    await hall.move_on(host)
    hand = hall.room.match.state.public.hand
    sizes = set()
    for _ in range(20):
        await hall.act(ears[hand.king], "stance", about=hand.seats("monk")[0], stance="doubt")
        sizes.add(len(ears[hand.king - 1].heard[-1]))
    assert len(sizes) == 1
    for number in range(CHAT_KEPT + 5):
        await hall.do(host, "chat", text=f"Line {number}")
        assert [line["text"] for line in ears[1].last["chat"]] == [f"Line {number}"]
        hall.now += 1
    assert hall.connect(Ear()).chat == ears[1].chat[-CHAT_KEPT:]


async def test_a_resend_counts_once_even_after_a_restart():
    hall = Hall()
    (host,) = await hall.seat(1)
    await hall.do(host, "chat", id="same", text="Once")
    await hall.do(host, "chat", id="same", text="Once")
    hall.restart()
    await hall.do(hall.connect(host), "chat", id="same", text="Once")
    assert len(host.chat) == 1


async def test_what_could_not_be_saved_is_refused_and_shown_to_nobody():
    hall = Hall()
    host, _ = await hall.seat(2, players=7)
    await hall.do(host, "start")
    hall.store.broken = True
    assert await hall.refused(host, "act", match=1, prompt=host.prompt("ready")) == "not_saved"
    hall.now += 10
    await hall.live.tick()
    assert host.public["ready"] == []
    hall.store.broken = False
    await hall.act(host, "ready")
    await hall.wait(10)
    assert len(host.public["ready"]) == 6

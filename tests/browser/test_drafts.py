"""A half-entered answer outlasts a reload, and a complete one counts when time runs out."""

import json
import sqlite3
from contextlib import closing

from playwright.async_api import expect

from tests.browser.challenges import pieces
from tests.browser.party import throw_party
from tests.browser.traitors import OPTIONS, chairs, challenge_on, steps, write_adventure

SPY = """window.sent = []; window.answered = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) {
        sent.push(JSON.parse(data));
        this.addEventListener("message", ({data}) => answered.push(JSON.parse(data).id));
        return send.call(this, data);
    }"""


def taps(*targets):
    async def enter(phone):
        for each in targets:
            await phone.tap(pieces(phone).nth(each) if isinstance(each, int) else each)

    return enter


def slides(label, value):
    return lambda phone: phone.page.get_by_label(label).fill(value)


async def half_a_vote(phone):
    await phone.tap(chairs(phone).first)
    await phone.page.get_by_label("Your reason").fill("Shifty")


SOLDIER = "Send a soldier to tower 5"
# The half that is entered before the reload, and the rest.
HALVES = {
    "witnesses": (taps(0, 1), taps(2, 3, 0)),
    "copyists": (taps(0, 1, 2), taps(3, 4, 5)),
    "towers": (taps(*[SOLDIER] * 5), taps(*[SOLDIER] * 10)),
    "goblets": (taps("Goblet 4"), taps("Goblet 5")),
    "locksmith": (taps("Sun"), taps("Moon", "Eye")),
    "appraiser": (slides("Jewels", "42"), taps()),
    "vote": (half_a_vote, taps()),
}


async def look_of(phone):
    await expect(phone.page.locator(".dock.urgent")).to_be_visible()
    return await phone.page.locator(".stage, .dock").evaluate_all(
        "all => all.map(e => [e.innerHTML, e.querySelector('input')?.value])"
    )


async def draft_held(phone):
    held = """() => { const draft = sent.findLast(({type}) => type === "draft");
        return answered.includes(draft?.id ?? 0) && draft; }"""
    return await (await phone.page.wait_for_function(held)).json_value()


def moves_in(folder):
    with closing(sqlite3.connect(folder / "turncoat.sqlite3")) as database:
        entries = [json.loads(entry) for (entry,) in database.execute("SELECT entry FROM log")]
    return [entry["command"] for entry in entries if entry.get("command", {}).get("type") == "act"]


async def asked_steps(party, wanted, in_words=False):
    """Yields each of `wanted` once, when the host is asked in it."""
    party.script = SPY + (";localStorage['turncoat.inWords'] = true" if in_words else "")
    host, left = await party.host(game="The Traitors"), set(wanted)
    for label in ("The Café Caper", "Fill with 3 bots", "Start the game"):
        await host.tap(label)
    done = {"turning", "murder", "assignment"}
    async for step in steps(party, [host], dull=lambda step: step.partition(".")[2] in done):
        phase = step.partition(".")[2]
        done.difference_update(["mission", "armoury"])
        name = await challenge_on(host) or phase
        if name in left and await host.page.locator(".dock.urgent").count():
            yield name, step, host
            left.remove(name)
            await party.server.tell(step)
        if not left:
            return
        if name not in left and phase in ("mission", "armoury", "vote"):
            done.add(phase)
    assert not left


async def test_an_answer_outlasts_a_reload_and_counts_when_time_runs_out(tmp_path):
    write_adventure(tmp_path, "witnesses towers copyists goblets crypt locksmith candle appraiser")
    async with throw_party(tmp_path / "data", "--adventures", tmp_path, **OPTIONS) as party:
        async for name, step, host in asked_steps(party, HALVES):
            first, rest = HALVES[name]
            await first(host)
            before = await look_of(host)
            await host.page.reload()
            assert await look_of(host) == before, name
            await rest(host)
            draft = await draft_held(host)
            assert draft["choice"], name
            await host.reaches(await party.server.tell(step))
            assert moves_in(tmp_path / "data")[-1] == draft | {"type": "act"}, name
            assert await host.page.get_by_text("Time ran out before you chose").count() == 0


async def test_a_lit_fuse_burns_on_through_a_reload(tmp_path):
    write_adventure(tmp_path, "crypt fuse candle hoard ferry towers watch auction")
    async with throw_party(tmp_path / "data", "--adventures", tmp_path, **OPTIONS) as party:
        async for _, _, host in asked_steps(party, ["fuse"]):
            await host.button("Hold to light").hover()
            await host.page.mouse.down()
            await host.sees("Let go in time")
            # As if the reload took five seconds.
            await host.page.add_init_script(
                "{ const now = Date.now; Date.now = () => now() + 5e3 }"
            )
            await host.page.reload()
            await host.page.mouse.move(0, 0)
            await host.page.mouse.up()
            await host.tap(host.button("Let go in time", exact=False))
            await expect(host.page.locator(".dock.urgent")).to_have_count(0)
            assert moves_in(tmp_path / "data")[-1]["choice"]["held"] >= 5000


async def test_in_words_nothing_is_given_twice(tmp_path):
    write_adventure(tmp_path, "copyists fuse crypt appraiser ferry towers watch auction")
    async with throw_party(tmp_path / "data", "--adventures", tmp_path, **OPTIONS) as party:
        async for name, _, host in asked_steps(party, ["copyists", "fuse", "appraiser"], True):
            if name == "copyists":
                await host.tap("I have it. Hide it")
            before = await look_of(host)
            await host.page.reload()
            assert await look_of(host) == before, name

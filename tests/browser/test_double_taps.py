"""Whole games in which every tap is made twice, 200 ms apart."""

import asyncio
import time

import pytest
from playwright.async_api import expect

from tests.browser.party import NAMES, Phone, throw_party
from tests.browser.templar import play_a_short_match_alone
from tests.browser.test_traitors import recap_in
from tests.browser.traitors import OPTIONS, Beats, steps

FAR_TOUCH = "dispatchEvent(new PointerEvent('pointerdown', {clientX: -999, clientY: -999}))"


class ShakyPhone(Phone):
    """The touches carry their own times, so a slow machine does not draw them apart."""

    SCRIPT = """window.clicks = [];
        document.addEventListener("click", ({target}) => clicks.push(target.textContent), true)"""
    BETWEEN = "0"

    async def touch(self, point, at):
        self.session = getattr(self, "session", None) or await self.page.context.new_cdp_session(
            self.page
        )
        for kind, points, when in (("touchStart", [point], at), ("touchEnd", [], at + 0.01)):
            touch = {"type": kind, "touchPoints": points, "timestamp": when}
            await self.session.send("Input.dispatchTouchEvent", touch)

    async def tap(self, target):
        target = self.button(target) if isinstance(target, str) else target
        if await target.get_attribute("data-repeats"):
            return await super().tap(target)
        await target.tap(trial=True)
        box = await target.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        await self.page.evaluate(f"{FAR_TOUCH}; clicks = []")
        await self.touch(point, began := time.time())
        await self.page.wait_for_function("() => clicks.length")
        await asyncio.sleep(began + 0.2 - time.time())
        await self.page.evaluate(self.BETWEEN)
        await self.touch(point, began + 0.2)
        pressed = await self.page.evaluate(
            f"new Promise(done => setTimeout(() => ({FAR_TOUCH}, done(clicks)), 20))"
        )
        assert len(pressed) == 1, f"A double tap pressed {pressed}"
        return None


async def test_a_match_of_templar_intrigue(tmp_path):
    async with throw_party(tmp_path, reduced_motion="reduce", pictures=False) as party:
        party.phone = ShakyPhone
        await play_a_short_match_alone(party)


async def test_the_hosts_ready_does_not_end_the_night_nor_a_seat_speak(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        party.phone = ShakyPhone
        host, guest = await party.host(), await party.guest(NAMES[1])
        for label in ("Fill with 5 bots", "Start the game", "Deal me in"):
            await host.tap(label)
        await guest.tap("Deal me in")
        await party.server.tell("0.scene")
        await host.tap("I know my role")
        await expect(host.button("Go on without them")).to_be_visible()
        await guest.tap("I know my role")
        await party.server.tell("1.night")
        await host.tap(host.page.locator(".place:not(.mine)").last)
        await expect(host.page.locator(".sheet")).to_be_visible()


async def test_a_game_of_the_traitors_on_screen(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        party.phone = ShakyPhone
        host = await party.host(game="The Traitors")
        for label in ("Fill with 3 bots", "Start the game"):
            await host.tap(label)
        async for _ in steps(party, [host], dull=Beats().late):
            pass
        assert all(None not in played["night"] for played in recap_in(tmp_path)["rounds"])


@pytest.mark.soak
async def test_a_game_of_the_traitors_in_the_parlour(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        party.phone = ShakyPhone
        host = await party.host(game="The Traitors")
        await host.tap("As published")
        phones = [host, *[await party.guest(name) for name in NAMES[1:4]]]
        await host.tap("Start the game")
        async for _ in steps(party, phones):
            pass
        recap = recap_in(tmp_path)
        assert all(played["pot_added"] >= 3 and played["murder"] for played in recap["rounds"])
        assert recap["end_game"] == ["faithful", "faithful"]


async def test_two_taps_that_are_not_one_double_tap_are_noticed(tmp_path):
    class TwoThumbs(ShakyPhone):
        BETWEEN = FAR_TOUCH

    async with throw_party(tmp_path, **OPTIONS) as party:
        party.phone = TwoThumbs
        phone = await party.open("/")
        with pytest.raises(AssertionError, match="A double tap pressed"):
            await phone.tap("How to play Templar Intrigue")


async def test_quick_taps_count_on_a_neighbour_and_on_a_control_that_repeats(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        party.phone = ShakyPhone
        host = await party.host()
        two, three = [host.button(points) for points in ("2", "3")]
        await three.scroll_into_view_if_needed()
        box, at = await three.bounding_box(), time.time() - 1
        await host.page.evaluate("clicks = []")
        await host.touch({"x": box["x"] - 12, "y": box["y"] + 20}, at)
        await expect(two).to_have_attribute("aria-pressed", "true")
        await host.touch({"x": box["x"] + 8, "y": box["y"] + 20}, at + 0.1)
        await expect(three).to_have_attribute("aria-pressed", "true")

        for label in ("Fill with 6 bots", "Start the game", "Deal me in"):
            await host.tap(label)
        await party.server.tell("0.scene")
        await expect(host.button("I know my role")).to_be_visible()
        box, at = await host.button("Hold to see your role").bounding_box(), time.time()
        await host.page.evaluate("clicks = []")
        for after in (0, 0.1):
            await host.touch({"x": box["x"] + 20, "y": box["y"] + 20}, at + after)
        await host.page.wait_for_function("() => clicks.length === 2")

"""What decides which build a browser runs, and the remote. The soak has a real old Chromium."""

from playwright.async_api import expect

from tests.browser import tours
from tests.browser.access import CUT_OFF, TEXT_SIZES, unreadable
from tests.browser.party import SMALL_TELEVISION, throw_party
from tests.browser.traitors import OPTIONS

OLD = "CSS.supports = () => false"
FETCHED = "performance.getEntries().map(({name}) => name).join()"


async def test_an_old_browser_gets_the_legacy_build_and_a_phone_does_not(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        async for _, phone, _ in tours.early_end(party):
            old = await party.open(f"/tv/{party.code}", SMALL_TELEVISION, OLD)
            await old.sees("The cards were")
            await expect(old.page.locator(".screen")).to_have_count(1)
            assert "legacy-Screen" in await old.page.evaluate(FETCHED)
            assert "legacy" not in await phone.page.evaluate(FETCHED)
            assert await old.page.evaluate(CUT_OFF) == []
            assert unreadable(await old.page.evaluate(TEXT_SIZES)) == []


async def test_one_that_is_older_still_gets_a_sentence(tmp_path):
    async with throw_party(tmp_path) as party:
        oldest = await party.open("/", SMALL_TELEVISION, f"{OLD}; delete Promise.allSettled")
        await expect(oldest.page.get_by_role("heading")).to_contain_text("too old for Turncoat")


TOWARDS = """target => {
    const [from, to] = [document.activeElement, target].map(each => each.getBoundingClientRect());
    if (target === document.activeElement) return null;
    if (to.top >= from.bottom || document.activeElement === document.body) return "Down";
    return to.bottom <= from.top ? "Up" : to.left > from.left ? "Right" : "Left"; }"""


async def steer(screen, target):
    for _ in range(12):
        if not (arrow := await target.evaluate(TOWARDS)):
            return
        await screen.page.keyboard.press(f"Arrow{arrow}")
    raise AssertionError(f"The arrows do not reach {target}")


async def test_a_remote_finds_the_room_and_turns_the_sound_on(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        await party.host()
        screen = await party.open("/", SMALL_TELEVISION)
        await steer(screen, screen.page.get_by_label("Room code"))
        await screen.page.keyboard.type(party.code)
        for label in ("Show on TV", "Turn sound on", "Mute"):
            await steer(screen, screen.button(label))
            await screen.page.keyboard.press("Enter")
        await screen.sees("Unmute")

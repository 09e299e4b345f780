"""Every screen of both games, on the smallest phone, at 200% text, and on the shared screen."""

import gzip

import pytest
from playwright.async_api import expect

from tests.browser import tours
from tests.browser.access import assert_accessible, faults
from tests.browser.party import LAPTOP, throw_party
from tests.browser.traitors import OPTIONS


async def test_every_screen_of_templar_intrigue(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        async for name, phone, screen in tours.templar(party):
            print(name)
            await assert_accessible(phone, *filter(None, [screen]))


@pytest.mark.soak
async def test_every_screen_of_a_seat_changing_hands(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        async for name, phone, screen in tours.seats(party):
            print(name)
            await assert_accessible(phone, *filter(None, [screen]))


@pytest.mark.soak
async def test_the_lobby_after_an_early_end(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        async for _, phone, screen in tours.early_end(party):
            await assert_accessible(phone, screen)


async def test_the_checks_find_a_planted_fault(tmp_path):
    async with throw_party(tmp_path) as party:
        phone = await party.open("/", LAPTOP)
        await phone.sees("Play now with bots")
        await phone.page.evaluate(
            """const button = document.createElement("button");
            document.querySelector("main").append(button);
            button.style.cssText = "flex: none; width: 200vw; height: 20px" """
        )
        found = " ".join(await faults(phone))
        assert all(each in found for each in ("button-name", "small target", "sideways scroll"))


async def press(phone, name):
    """Tabs until the focus is on something that has these words, and presses Enter."""
    await expect(phone.page.locator(f"button:enabled:has-text('{name}')").first).to_be_visible()
    for _ in range(60):
        if name in await phone.page.evaluate(
            "document.activeElement.matches('button') ? document.activeElement.textContent : ''"
        ):
            return await phone.page.keyboard.press("Enter")
        await phone.page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard cannot reach {name}")


async def test_a_whole_hand_by_keyboard_alone_and_no_secret_is_announced_unasked(tmp_path):
    async with throw_party(tmp_path, pictures=False) as party:
        phone = await party.open("/", LAPTOP)
        page = phone.page
        await phone.sees("Your name")
        await page.keyboard.press("Tab")
        await page.keyboard.type("Ada\n")
        for name in ("Fill with 6 bots", "Grandmaster", "Fast"):
            await press(phone, name)
        await page.evaluate(
            """window.heard = new Set();
            new MutationObserver(() => document
                .querySelectorAll("[aria-live], [role=status], [role=alert], [role=log]")
                .forEach(region => heard.add(region.textContent)))
                .observe(document.body, {subtree: true, childList: true, characterData: true})"""
        )
        await press(phone, "Start the game")
        # The focus follows the turn by itself.
        await expect(phone.button("Deal me in")).to_be_focused()
        await page.keyboard.press("Enter")
        await expect(phone.button("I know my role")).to_be_focused()
        assert not any("Grandmaster" in words for words in await page.evaluate("[...heard]"))
        told = (
            "() => [...heard].some(words => words.includes('Hold your card to see who you are.'))"
        )
        await page.wait_for_function(told)
        await press(phone, "Hold")
        await expect(
            page.get_by_role("status").filter(has_text="You are the Grandmaster")
        ).to_be_visible()
        await press(phone, "I know my role")
        await expect(page.locator(".secret")).to_have_count(0)

        for call, confirm in (("Testify", "Seal it"), ("Who is the Archivist", "Answer")):
            await expect(page.locator(".dock.urgent")).to_contain_text(call, timeout=60_000)
            await expect(page.locator(".picking .place:enabled").first).to_be_visible()
            await press(phone, await page.locator(".place:enabled bdi").first.inner_text())
            await press(phone, confirm)
        await press(phone, "Next hand")
        await phone.sees("Hand 2. Night falls")


async def test_the_first_page_is_at_most_100_kb_and_each_game_is_loaded_when_needed(tmp_path):
    async with throw_party(tmp_path) as party:
        phone = await party.open("/")
        await phone.sees("Play now with bots")

        async def loaded():
            urls = await phone.page.evaluate("performance.getEntries().map(({name}) => name)")
            wanted = [url for url in urls if url.endswith((".js", ".css"))]
            fetch = "urls => Promise.all(urls.map(async url => (await fetch(url)).text()))"
            return await phone.page.evaluate(fetch, sorted(set(wanted)))

        first = await loaded()
        assert 10_000 < sum(len(gzip.compress(each.encode())) for each in first) <= 100_000
        assert not any("Benedictine" in each or "Blindfolds on" in each for each in first)
        await phone.tap("How to play Templar Intrigue")
        await phone.sees("A loyal Monk")
        assert not any("Blindfolds on" in each for each in await loaded())

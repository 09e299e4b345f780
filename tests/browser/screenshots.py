"""The README's pictures, from real games: python -m tests.browser.screenshots FOLDER"""

import asyncio
import sys
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.async_api import expect

from tests.browser.party import TELEVISION, throw_party
from tests.browser.templar import open_places
from tests.browser.traitors import STOPPED_CLOCK, steps

TALL_PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}


async def templar(party, folder):
    async def snap(after):
        await king.page.wait_for_timeout(after)
        return await king.page.screenshot()

    king = await party.host(device=TALL_PHONE)
    for label in ("Fill with 6 bots", "Knight", "Fast", "Start the game", "Deal me in"):
        await king.tap(label)
    async with king.holding("Hold to see your role"):
        yield await snap(1800)
    for label in ("Room", "End this game", "Yes", "King", "Start the game", "Deal me in"):
        await king.tap(label)
    for label in ("I know my role", "Call testimony", "So be it"):
        await king.tap(label)
    await expect(king.page.locator(".sworn")).to_have_count(4)
    await king.tap("Send a Monk")
    await king.tap(open_places(king, ".azure").first)
    await king.tap(open_places(king, ".gules").first)
    await king.tap("Send")
    yield await snap(7000)
    await king.tap("Judge")
    await king.tap(open_places(king, ".azure").first)
    await king.tap(open_places(king, ".gules").first)
    await king.tap("Give judgement")
    yield await snap(6500)


async def traitors(party, folder):
    phone = await party.host(device=TALL_PHONE, game="The Traitors")
    for label in ("Fill with 3 bots", "Add a bot", "Start the game"):
        await phone.tap(label)
    screen = await party.open(f"/tv/{party.code}", TELEVISION)
    await screen.tap("Turn sound on")
    wanted = [".stowed:nth-of-type(3)", ".evidence-board > :nth-child(3)", ".outcome h2"]
    async for _ in steps(party, [phone]):
        if await phone.page.locator(wanted[0]).count():
            await phone.page.wait_for_timeout(1200)
            yield await phone.page.screenshot()
            if not (wanted := wanted[1:]):
                await screen.page.screenshot(path=folder / "screen.jpg", quality=70, scale="css")
                return


async def side_by_side(party, shots, path):
    page = (await party.open("/healthz", {"viewport": {"width": 1200, "height": 780}})).page
    style = "width: 375px; border-radius: 18px; box-shadow: 0 0 0 3px #6b4526"
    images = (
        f'<img style="{style}" src="data:image/png;base64,{b64encode(s).decode()}">' for s in shots
    )
    frame = "margin: 20px 0; display: flex; justify-content: space-evenly; background: #0d0906"
    await page.goto("about:blank")
    await page.set_content(f'<body style="{frame}">{"".join(images)}')
    await page.screenshot(path=path, quality=82)


async def main(folder):
    for game in (templar, traitors):
        clock = STOPPED_CLOCK if game is traitors else None
        with tempfile.TemporaryDirectory() as data:
            async with throw_party(data, server_options=clock, device_scale_factor=1.5) as party:
                shots = [shot async for shot in game(party, folder)]
                await side_by_side(party, shots, folder / f"{game.__name__}.jpg")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))

"""Plays Templar Intrigue by tapping, from what is on a phone's screen and nothing else."""

import asyncio

from playwright.async_api import expect


def open_places(phone, back=""):
    return phone.page.locator(f".picking .place:enabled:has(.card{back})")


def send_button(phone):
    """On a laptop, the chat has one too."""
    return phone.page.locator("main").get_by_role("button", name="Send", exact=True)


async def tap_player(phone, name):
    await phone.tap(phone.page.locator(f".place:has(.who bdi:text-is('{name}'))"))


async def read_role(phone):
    await expect(phone.page.locator(".secret")).to_have_count(0)
    async with phone.holding("Hold to see your role") as secret:
        return (await secret.locator("h2").inner_text()).split()[-1]


async def everyone_taps(phones, label):
    await asyncio.gather(*(phone.tap(label) for phone in phones))


async def send_monk(king, monk, target):
    await king.tap("Send a Monk")
    await tap_player(king, monk)
    await tap_player(king, target)
    await king.tap(send_button(king))


async def report(inquisitor, role):
    await inquisitor.tap(role)
    await inquisitor.tap("Report")


async def judge(king, monk, templar):
    await king.tap("Judge")
    await tap_player(king, monk)
    await tap_player(king, templar)
    await king.tap("Give judgement")


async def play_as_king(king):
    """One hand against bots, from the night to the verdict."""
    await king.tap("I know my role")
    await king.tap("Send a Monk")
    await king.tap(open_places(king, ".azure").first)
    await king.tap(open_places(king, ".gules").first)
    await king.tap(send_button(king))
    await expect(king.page.locator(".report")).to_have_count(1)
    await king.tap("Judge")
    await king.tap(open_places(king, ".azure").first)
    await king.tap(open_places(king, ".gules").first)
    await king.tap("Give judgement")


async def play_a_short_match_alone(party):
    phone = await party.host()
    for label in ("Fill with 6 bots", "King", "1", "Fast", "Start the game", "Deal me in"):
        await phone.tap(label)
    await play_as_king(phone)
    await phone.sees("win the match")
    return phone

"""How a player who is asked to choose does so, in each on-screen challenge."""

from playwright.async_api import expect


def pieces(phone):
    return phone.page.locator(".playing .piece:enabled")


async def a_button(phone):
    await phone.tap(phone.page.locator(".dock .row .button").first)


async def a_piece(phone):
    await phone.tap(pieces(phone).first)


async def witnesses(phone):
    async with phone.holding("peek") as secret:
        await expect(secret.locator(".feature")).to_have_count(5)
    for feature in ("hat", "mask", "cloak", "object", "pet"):
        await phone.tap(pieces(phone).filter(has=phone.page.locator(f".{feature}")).first)
    await phone.tap("Swear to it")


async def watch(phone):
    marking = await phone.page.locator(".doors.mark").count()
    await a_piece(phone)
    if marking:
        await phone.tap("Lock my marker")


async def goblets(phone):
    await phone.tap("Goblet 4")
    await phone.tap("Goblet 5")
    if await phone.button("Take my antidote").count():
        await phone.tap("Take my antidote")
    await phone.tap("Raise it")


async def towers(phone):
    for worth in [2] * 2 + [5] * 13:
        await phone.tap(f"Send a soldier to tower {worth}")
    await phone.tap("Recall a soldier from tower 2")
    await phone.tap("Send a soldier to tower 4")
    await phone.tap("Attack")


TAPS = {
    "crypt": a_button,
    "ferry": a_piece,
    "goblets": goblets,
    "hoard": a_button,
    "lonely-key": a_piece,
    "towers": towers,
    "watch": watch,
    "witnesses": witnesses,
}

"""How a player who is asked to choose does so, in each on-screen challenge."""

from playwright.async_api import expect


def pieces(phone):
    return phone.page.locator(".playing .piece:enabled")


async def a_button(phone):
    await phone.tap(phone.page.locator(".dock .row .button").first)


async def a_piece(phone):
    await phone.tap(pieces(phone).first)


async def crypt(phone):
    if await phone.button("Open it").count():
        return await phone.tap("Open it")
    async with phone.holding("omen") as secret:
        await expect(secret).to_contain_text("Your omen whispers")
    return await phone.tap("Safe")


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
    await phone.tap("2 at tower 2: recall one")
    await phone.tap("Send a soldier to tower 4")
    await phone.tap("Attack")


async def cauldrons(phone):
    await phone.tap("Say +2")
    await phone.sees("You have told the table")
    await a_piece(phone)


async def copyists(phone):
    async with phone.holding("peek") as secret:
        await expect(secret.locator(".lit")).to_have_count(6)
    for cell in range(6):
        await phone.tap(pieces(phone).nth(cell))
    await phone.tap("Pass it on")


async def locksmith(phone):
    for label in ("Sun", "Moon", "Eye", "Try the lock"):
        await phone.tap(label)


async def appraiser(phone):
    await phone.page.get_by_label("Jewels").fill("42")
    await phone.tap("Guess 42")


async def fuse(phone):
    await phone.button("Hold to light").hover()
    await phone.page.mouse.down()
    await phone.sees("Let go in time")
    await phone.page.mouse.up()


TAPS = {
    "appraiser": appraiser,
    "auction": a_piece,
    "candle": a_button,
    "cauldrons": cauldrons,
    "copyists": copyists,
    "crypt": crypt,
    "ferry": a_piece,
    "fuse": fuse,
    "goblets": goblets,
    "hoard": a_button,
    "kindred": a_piece,
    "locksmith": locksmith,
    "lonely-key": a_piece,
    "towers": towers,
    "watch": watch,
    "witnesses": witnesses,
}


async def candle_in_words(phone):
    await phone.sees("tenths of the tallest")
    await phone.page.get_by_label("When to snuff it").fill("0.5")
    await expect(phone.button("Snuff it")).to_have_count(0)


async def fuse_in_words(phone):
    await phone.sees("It looks like roughly")
    await phone.page.get_by_label("How long do you dare").fill("4.75")
    await phone.tap("Hold for 4.75 seconds")
    await phone.sees("Your choice is sealed")


def read_first(words):
    async def read(phone):
        await expect(phone.page.locator(".reading")).to_contain_text(words)
        await expect(pieces(phone)).to_have_count(0)
        await phone.tap("I have it. Hide it")
        await expect(phone.page.locator(".reading")).to_have_count(0)

    return read


IN_WORDS = {
    "candle": candle_in_words,
    "copyists": read_first("Row 4:"),
    "fuse": fuse_in_words,
    "witnesses": read_first("in shadow"),
}

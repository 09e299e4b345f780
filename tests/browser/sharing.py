"""Plays on a phone that several people share, from what is on its screen and nothing else."""

from playwright.async_api import expect

from tests.browser.party import Phone

# The page's timers are real, so each of these lasts a moment and not ten seconds.
HURRIED = """const usual = setTimeout; window.long = new Map();
    window.setTimeout = (then, ms, ...rest) => {
        const id = usual(() => (long.delete(id), then()), ms, ...rest);
        if (ms > 7000) long.set(id, [then, ms]);
        return id; };
    const clear = clearTimeout; window.clearTimeout = id => (long.delete(id), clear(id));
    window.endTurn = () => [...long].map(([id, [then, ms]]) => (clearTimeout(id), then(), ms));"""
SHOWN = ":not(main[hidden], main[hidden] *)"


class InSight:
    """A page less its flat view, which stays there, hidden, while the phone is held."""

    def __init__(self, page):
        self._page = page

    def __getattr__(self, name):
        return getattr(self._page, name)

    def locator(self, selector, **options):
        return self._page.locator(selector, **options).and_(self._page.locator(SHOWN))

    def get_by_text(self, words):
        return self._page.get_by_text(words).and_(self._page.locator(SHOWN))


class SharedPhone(Phone):
    SCRIPT = f"{Phone.SCRIPT};{HURRIED}"

    def __init__(self, page, device):
        super().__init__(InSight(page), device)
        self.covers = []

    async def add(self, *names):
        await self.tap(self.page.locator(".tile.empty").or_(self.button("Share this phone")).first)
        for name in names:
            await self.page.get_by_label("Their name").fill(name)
            await self.tap("Add")
            await expect(self.page.locator(".sheet .player-list")).to_contain_text(name)
        await self.tap("Done")

    async def named(self):
        """Whom the cover names, if it is up."""
        names = await self.page.locator(".cover h2 bdi").all_inner_texts()
        return names[0] if names else None

    async def take(self):
        await expect(self.page.locator(".cover")).to_be_visible()
        self.covers.append(name := await self.named())
        await self.tap(self.page.locator(".cover .button.gold"))
        await expect(self.page.locator(".cover")).to_have_count(0)
        return name

    async def released(self, name):
        """Waits until the phone is no longer held by this sharer."""
        await expect(self.page.locator(f"main[data-holder='{name}']")).to_have_count(0)

    async def wait_out_the_turn(self):
        """How many seconds that would have taken."""
        await self.page.wait_for_function("() => long.size > 0")
        return round(max(await self.page.evaluate("endTurn()")) / 1000)

"""What every screen must have: no axe-core violation, no sideways scroll, targets of 44 px."""

from contextlib import asynccontextmanager
from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"], selectors: false}))
    .violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 140)}`))"""

SMALL_TARGETS = """[...document.querySelectorAll("button:enabled, input, summary, a.button, a.tab")]
    .filter(e => { const {width, height} = e.getBoundingClientRect();
                   return width && Math.min(width, height) < 43.5; })
    .map(e => `small target: ${e.outerHTML.slice(0, 140)}`)"""

SIDEWAYS = """[document.documentElement, ...document.querySelectorAll(".stage, .sheet-body, .dock")]
    .filter(e => e.scrollWidth > e.clientWidth + 1)
    .map(e => `sideways scroll: ${e.className || e.tagName} by ${e.scrollWidth - e.clientWidth}`)"""

# Nobody scrolls a television.
CUT_OFF = """[...document.querySelectorAll(".screen .stage")]
    .filter(e => e.scrollHeight > e.clientHeight + 3).map(e => `cut off: ${e.className}`)"""


async def layout_faults(phone):
    faults = [await phone.page.evaluate(check) for check in (SMALL_TARGETS, SIDEWAYS, CUT_OFF)]
    return [fault for found in faults for fault in found] + await phone.overflow()


async def faults(phone):
    if not await phone.page.evaluate("'axe' in window"):
        await phone.page.evaluate(AXE.read_text())
    return await phone.page.evaluate(VIOLATIONS) + await layout_faults(phone)


@asynccontextmanager
async def doubled_text(phone):
    """As the browser's own setting does it, which media queries follow too."""
    session = await phone.page.context.new_cdp_session(phone.page)

    async def set_size(pixels):
        await session.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        root = "getComputedStyle(document.documentElement).fontSize"
        await phone.page.wait_for_function(f"() => {root} === '{pixels}px'")

    await set_size(32)
    yield
    await set_size(16)
    await session.detach()


async def assert_accessible(phone, *screens):
    found = await faults(phone)
    async with doubled_text(phone):
        found += [f"at 200%, {fault}" for fault in await layout_faults(phone)]
    for screen in screens:
        found += [f"on the shared screen, {fault}" for fault in await faults(screen)]
    assert not found, "\n".join(found)

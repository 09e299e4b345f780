"""The pocket edition's start from the cache, beside a plain Pyodide's start and import.

Each run is a new Chromium on a profile that has been there before. All its processes are counted.
"""

import asyncio
import gzip
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from aiohttp import web
from playwright.async_api import Playwright, async_playwright

from bench.tables import heading, row
from tools import pocket
from tools.chromium import system_chromium
from tools.node import WEB

RUNS = 7
PLAIN_PAGE = """<script>new Worker("worker.js", {type: "module"}).onmessage =
    () => document.body.append(document.createElement("output"))</script><body>"""
PLAIN_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const sources = fetch("sources.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await sources, "zip");
pyodide.pyimport("turncoat.pocket.pocket");
postMessage("");"""
UNTIL = """([selector, words]) => new Promise(done => {
    const look = () => document.querySelector(selector)?.textContent.includes(words) && done();
    const anything = {subtree: true, childList: true, characterData: true};
    new MutationObserver(look).observe(document, anything);
    look();
})"""
# Where each begins, and what shows that it is done.
STARTS = {
    "Plain Pyodide: start and import": ("plain/index.html", "output", ""),
    "Pocket: a saved game is on screen": ("pocket/index.html{game}", "main[data-step]", ""),
}


def lay_out(site: Path) -> None:
    pocket.build(site / "pocket")
    plain = shutil.copytree(WEB / "node_modules/pyodide", site / "plain")
    pocket.gather(site / "sources")
    shutil.make_archive(str(plain / "sources"), "zip", site / "sources")
    (plain / "index.html").write_text(PLAIN_PAGE)
    (plain / "worker.js").write_text(PLAIN_WORKER)


async def first_visit(playwright: Playwright, profile: Path, url: str) -> str:
    """Fills the caches and starts a game. It returns the game's part of the address."""
    context = await playwright.chromium.launch_persistent_context(
        profile, executable_path=system_chromium()
    )
    page = context.pages[0]
    await page.goto(f"{url}/pocket/index.html")
    await page.evaluate(UNTIL, [".progress", "without a network"])
    await page.get_by_label("Your name").fill("Ada")
    await page.get_by_text("Play now with bots").click()
    await page.evaluate(UNTIL, ["main[data-step]", ""])
    game: str = await page.evaluate("location.search")
    await context.close()
    return game


async def cpu_of(playwright: Playwright, profile: Path, url: str, *done: str) -> float:
    context = await playwright.chromium.launch_persistent_context(
        profile,
        executable_path=system_chromium(),
        args=["--disable-gpu"],
        reduced_motion="reduce",
        viewport={"width": 360, "height": 640},
    )
    assert context.browser is not None
    tools = await context.browser.new_browser_cdp_session()

    async def spent() -> float:
        processes = (await tools.send("SystemInfo.getProcessInfo"))["processInfo"]
        return float(sum(process["cpuTime"] for process in processes))

    # Chromium's own start is no part of either.
    await asyncio.sleep(2)
    before = await spent()
    await context.pages[0].goto(url)
    await context.pages[0].evaluate(UNTIL, done)
    after = await spent()
    await context.close()
    return after - before


async def compare(site: Path) -> None:
    app = web.Application()
    app.router.add_static("/", site)
    await (runner := web.AppRunner(app)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    url, profile = f"http://127.0.0.1:{runner.addresses[0][1]}", site / "profile"
    seconds: dict[str, list[float]] = {name: [] for name in STARTS}
    async with async_playwright() as playwright:
        game = await first_visit(playwright, profile, url)
        for _ in range(RUNS + 1):
            for name, (path, *done) in STARTS.items():
                address = f"{url}/{path.format(game=game)}"
                seconds[name].append(await cpu_of(playwright, profile, address, *done))
    await runner.cleanup()

    heading("From the cache", "Start", "CPU, s", "Least", "Most", "Ratio")
    plain = median(next(iter(seconds.values()))[1:])
    for name, (_, *runs) in seconds.items():
        row(name, median(runs), min(runs), max(runs), f"{median(runs) / plain:.2f}")


def main() -> None:
    with TemporaryDirectory() as scratch:
        lay_out(site := Path(scratch))
        asyncio.run(compare(site))
        files = [path for path in (site / "pocket").rglob("*") if path.is_file()]
        size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
        print(f"\nEvery file, gzipped: {size / 1e6:.2f} MB")

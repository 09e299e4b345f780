"""Back, a lost connection, a turned phone, a translator, and a screen that changes in mid-word."""

import re

from aiohttp import ClientSession
from playwright.async_api import expect

from tests.browser.party import NAMES, TURNED, throw_party
from tests.browser.traitors import OPTIONS, choose_the_traitors
from tests.support.sockets import SocketDevice

WINDOW = {"viewport": {"width": 800, "height": 700}}
BACK = "history.back()"
# As Chrome's translator does it: each run of text is swapped for new elements, now and as it comes.
TRANSLATOR = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
        while (walker.nextNode()) found.push(walker.currentNode);
        for (const node of found) {
            const {parentElement: parent, data} = node;
            if (!data.trim() || !parent.translate || parent.closest("font")) continue;
            const font = Object.assign(document.createElement("font"), {textContent: `«${data}»`});
            parent.insertBefore(font, node);
            node.remove();
        }
    };
    translate();
    setInterval(translate, 50);
}"""


async def test_back_closes_a_sheet_and_asks_before_it_leaves(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        host = await party.host()
        page, sheet = host.page, host.page.locator(".sheet")
        for label in ("Fill with 6 bots", "Start the game", "Rules", "Close", "Chat"):
            await host.tap(label)
        await expect(sheet).to_be_visible()
        await page.evaluate(BACK)
        await expect(sheet).to_have_count(0)
        for _ in range(3):
            await page.evaluate(BACK)
            await host.tap("Stay")
        await page.reload()
        await expect(host.button("Deal me in")).to_be_visible()
        await page.evaluate(BACK)
        await host.tap("Front page")
        await host.tap("How to play Templar Intrigue")
        await page.evaluate(BACK)
        await expect(sheet).to_have_count(0)
        await host.tap(page.locator(".unfinished .tile"))
        await expect(host.button("Deal me in")).to_be_visible()


async def test_a_hidden_code_is_on_no_page_that_a_stream_would_show(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        host, guest = await party.host(), await party.guest(NAMES[1])

        async def shows_code(phone):
            shown = "document.body.innerText + location.href"
            return party.code in await phone.page.evaluate(shown)

        assert await shows_code(host)
        await host.tap("Hidden")
        await host.sees("The code is hidden")
        await host.page.evaluate(BACK)
        await host.sees("Leave this page?")
        assert not await shows_code(host)
        await host.tap("Front page")
        await host.sees("Your unfinished games")
        assert not await shows_code(host)
        await host.tap(host.page.locator(".unfinished .tile"))
        await host.tap(host.button(NAMES[1], exact=False))
        assert not await shows_code(host)
        for label in ("Remove", "Yes"):
            await host.tap(label)
        await guest.sees("The host has removed you")
        assert not await shows_code(guest)
        for label in ("Room", "Leave the room", "Yes"):
            await host.tap(label)
        await host.sees("You are expected")
        assert not await shows_code(host)


async def test_a_lost_connection_shows_in_a_sheet_and_an_unsent_line_is_marked(tmp_path):
    async with throw_party(tmp_path, pictures=False) as party:
        host = await party.host()
        await host.tap("Chat")
        await party.server.stop(kill=True)
        sheet = host.page.locator(".sheet")
        await expect(sheet.get_by_text("Connection lost")).to_be_visible()
        await host.page.get_by_label("Message").fill("Anyone there?")
        await host.tap("Send")
        await expect(sheet.locator(".line")).to_have_text("Anyone there? Not sent yet")
        await party.server.start()
        await expect(sheet.locator(".line")).to_have_text("Ada Anyone there?")
        await expect(sheet.get_by_text("Connection lost")).to_have_count(0)


async def test_a_chat_draft_stays_in_its_own_room_and_house_rules_in_their_own_game(tmp_path):
    async with throw_party(tmp_path, pictures=False) as party:
        host = await party.host()
        first, message = host.page.url, host.page.get_by_label("Message")
        await host.tap("5")
        await choose_the_traitors(host)
        await host.tap(host.page.locator(".game-box", has_text="Templar Intrigue"))
        await expect(host.button("5")).to_have_attribute("aria-pressed", "true")

        await host.tap("Chat")
        await message.fill("I am the Archivist")
        await host.tap("Close")
        await host.page.evaluate(BACK)
        for label in ("Front page", "Start a new room", "Chat"):
            await host.tap(label)
        await expect(message).to_have_value("")
        await host.page.goto(first)
        await host.tap("Chat")
        await expect(message).to_have_value("I am the Archivist")


async def test_the_chat_follows_when_the_phone_is_turned_but_not_when_it_is_scrolled_back(tmp_path):
    async with (
        throw_party(tmp_path, pictures=False) as party,
        ClientSession(party.server.url) as web,
    ):
        host = await party.host()
        talkers = [await SocketDevice.sit(web, f"/api/rooms/{party.code}", n) for n in NAMES[1:4]]
        await host.tap("Chat")
        lines = host.page.locator(".sheet .line")
        for number in range(30):
            await talkers[number % 3].ask("chat", text=f"Line {number} " * 6)
        await expect(lines.nth(29)).to_be_in_viewport()
        await host.page.set_viewport_size(TURNED)
        await talkers[0].ask("chat", text="One more")
        await expect(lines.nth(30)).to_be_in_viewport()

        await host.page.locator(".sheet .lines").evaluate(
            "list => new Promise(done => { list.onscroll = done; list.scrollTop = 0; })"
        )
        await talkers[0].ask("chat", text="And another")
        await expect(lines).to_have_count(32)
        await expect(lines.first).to_be_in_viewport()
        await host.page.get_by_label("Message").fill("Mine")
        await host.tap("Send")
        await expect(lines.nth(32)).to_be_in_viewport()


async def test_typing_goes_on_whatever_the_table_does_and_makes_no_move(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        host, typist = await party.host(), await party.guest(NAMES[1], WINDOW)
        keys, message = typist.page.keyboard, typist.page.get_by_label("Message")
        await typist.tap("Chat")
        await typist.tap(message)
        await keys.type("Wait")
        await choose_the_traitors(host)
        await expect(typist.page.locator("h1:visible")).to_have_text("The Traitors")
        await keys.type(" for")
        for label in ("Fill with 2 bots", "Start the game"):
            await host.tap(label)
        await expect(typist.page.locator(".sheet-page > .button")).to_contain_text("Your turn")
        await keys.type(" me,")
        await host.tap("Room")
        await host.tap(host.button(NAMES[1], exact=False))
        await host.tap(f"Let a bot stand in for {NAMES[1]}")
        await expect(typist.page.locator(".sheet-page > .button")).to_contain_text("Are you there?")
        await keys.type(" please")
        await expect(message).to_have_value("Wait for me, please")
        await host.tap("Withdraw")

        # The field itself can go, and the keys that follow must then press nothing.
        await host.tap("Room")
        await host.tap(host.button(NAMES[1], exact=False))
        await host.tap("Mute their typing")
        await expect(message).to_have_count(0)
        await keys.type(" I am not ready ")
        await typist.tap("Close")
        await expect(typist.button("Deal me in")).to_be_enabled()


async def test_a_translated_page_keeps_up_and_leaves_names_and_codes_alone(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        host, guest = await party.host("Rose"), await party.guest("Wren")
        for phone in (host, guest):
            await phone.page.evaluate(TRANSLATOR)
        await host.tap("«Fill with 5 bots»")
        await expect(host.page.locator(".seating h2")).to_contain_text("«7 of 10 seats»")
        await expect(host.page.locator(".room-code .code")).to_have_text(party.code)
        await expect(host.page.locator(".seating bdi").first).to_have_text("Rose")
        await guest.sees("«Waiting for »Rose« to start the game.»")
        for label in ("«Start the game»", "«Deal me in»"):
            await host.tap(label)
        await guest.tap("«Deal me in»")
        await party.server.tell("0.scene")
        await host.tap("«I know my role»")
        await expect(host.page.locator(".dock-words b")).to_have_text(
            re.compile("^«Waiting for »Wren")
        )


async def test_a_code_and_a_link_work_however_they_were_dressed(tmp_path):
    async with throw_party(tmp_path, pictures=False) as party:
        await party.host()
        for number, link in enumerate([f"/r/{party.code}.", f"/R/{party.code.lower()}/),"]):
            phone = await party.open(link)
            await phone.page.get_by_label("Your name").fill(NAMES[number + 1])
            await phone.tap("Take a seat")
            await expect(phone.page.locator(".room-code .code")).to_have_text(party.code)
            assert phone.page.url == f"{party.url}/r/{party.code}"
        typed = [f"{party.code.lower()}. ", f"Come and play! {party.url}/r/{party.code}"]
        for number, code in enumerate(typed):
            phone = await party.open("/")
            await phone.page.get_by_label("Room code").fill(code)
            await phone.page.get_by_label("Your name").fill(NAMES[number + 3])
            await phone.page.keyboard.press("Enter")
            await expect(phone.page.locator(".room-code .code")).to_have_text(party.code)


async def test_a_proxy_that_refuses_sockets_is_named_and_the_page_goes_in_once_it_stops(tmp_path):
    async with throw_party(tmp_path, pictures=False) as party:
        await party.host()
        refused = """window.Real = WebSocket;
            window.WebSocket = class extends Real { constructor(url) { super(`${url}-no`) } }"""
        phone = await party.open(f"/r/{party.code}", script=refused)
        await phone.page.get_by_label("Your name").fill(NAMES[1])
        await phone.tap("Take a seat")
        await phone.sees("refuses the live connection")
        await phone.page.evaluate("void (window.WebSocket = Real)")
        await expect(phone.page.locator(".room")).to_be_visible()


async def test_when_the_address_changes_each_player_returns_to_their_own_seat(tmp_path):
    async with throw_party(tmp_path, **OPTIONS) as party:
        host, guest = await party.host(), await party.guest(NAMES[1])
        for label in ("Fill with 5 bots", "Locked out", "Start the game"):
            await host.tap(label)
        await expect(guest.button("Deal me in")).to_be_visible()
        await party.server.stop(kill=True)
        party.old_urls.append(party.url)
        party.server.port = 0
        await party.server.start()

        for name, phone in zip(NAMES, (host, guest), strict=False):
            await phone.tap("What can I do?")
            await phone.sees("The server cannot be reached")
            await phone.tap("Show my return code")
            code = await phone.page.get_by_label("Return code").input_value()
            await phone.page.goto(f"{party.url}/r/{party.code}")
            await phone.tap("I have a return code")
            await phone.page.get_by_label("Return code").fill("BBBB BBBB")
            await phone.tap("Back to my seat")
            await phone.sees("That return code is wrong")
            await phone.page.get_by_label("Return code").fill(code.lower())
            await phone.tap("Back to my seat")
            await phone.tap("Room")
            await expect(phone.page.locator(".sheet .tile", has_text="you")).to_contain_text(name)

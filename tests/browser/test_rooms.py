from playwright.async_api import expect

from tests.browser.party import throw_party

MARKUP = "<img src=x>"


async def test_the_lobby_by_tapping(tmp_path):
    async with throw_party(tmp_path) as party:
        host = await party.host()
        await expect(host.page.get_by_label("Link to this room")).to_have_value(
            f"{party.url}/r/{party.code}"
        )
        await host.sees("works only on this network")
        guest = await party.guest("Bram")
        seats = guest.page.locator(".seating .tile bdi")

        await guest.tap("Rather not")
        await host.sees("not King")
        await host.tap("As published")
        await expect(
            guest.page.get_by_role("group", name="Testimony").get_by_text("Off")
        ).to_have_attribute("aria-pressed", "true")
        await host.tap(host.button("Bram", exact=False))
        await host.tap("Move one seat earlier")
        await expect(seats).to_have_text(["Bram", "Ada"])
        await host.tap("Add a bot")
        await expect(seats).to_have_count(3)
        await host.tap(host.page.locator(".seating .tile:not(.empty)").last)
        await host.tap("Remove")
        await expect(seats).to_have_count(2)

        await host.tap("Locked out")
        await host.tap(host.button("Bram", exact=False))
        await host.tap("Remove")
        await host.tap("Yes")
        await guest.sees("The host has removed you")
        await guest.page.goto(f"{party.url}/tv/{party.code}")
        await guest.sees("The host has removed you")
        await guest.page.goto(f"{party.url}/r/{party.code}")
        await guest.sees("The host has removed you")
        await host.tap("Let Bram back in")
        await expect(host.page.locator(".seating .tile bdi")).to_have_text(["Ada", "Bram"])
        await guest.tap("Try again")
        await expect(seats).to_have_text(["Ada", "Bram"])


async def test_a_wrong_code_and_a_taken_name_are_explained(tmp_path):
    async with throw_party(tmp_path) as party:
        await party.host()
        phone = await party.open("/r/AAAA")
        await phone.sees("There is no room with that code")
        await phone.tap("Front page")
        await phone.page.get_by_label("Your name").fill("ada")
        await phone.page.get_by_label("Room code").fill(party.code)
        await phone.tap("Join")
        await phone.sees("Someone here has that name")


async def test_names_and_chat_stay_text_and_fit_the_screen(tmp_path):
    async with throw_party(tmp_path) as party:
        host = await party.host(MARKUP)
        guests = [await party.guest(name) for name in ("W" * 20, "ليلى بنت عبد الله")]
        await host.tap("Chat")
        await host.page.get_by_label("Message").fill(MARKUP + "x" * 400)
        await host.tap("Send")
        await guests[0].tap(guests[0].button("Chat", exact=False))
        await expect(guests[0].page.locator(".chat .line")).to_have_text(
            f"{MARKUP} {MARKUP}{'x' * 400}"
        )
        assert await guests[0].overflow() == []
        for label in (
            "Close",
            "Fill with 4 bots",
            "Start the game",
            "Deal me in",
            "Go on without them",
        ):
            await host.tap(label)
        await expect(guests[0].page.locator(".who bdi", has_text=MARKUP)).to_be_visible()
        await expect(guests[0].page.locator("img")).to_have_count(0)
        await guests[0].page.evaluate("Promise.all(document.getAnimations().map(a => a.finished))")
        assert await guests[0].overflow() == []


async def test_the_front_page_leads_back_to_a_seat_and_the_old_tab_says_so(tmp_path):
    async with throw_party(tmp_path) as party:
        old = await party.host()
        new = await old.page.context.new_page()
        await new.goto(party.url)
        await new.get_by_role("button", name=party.code).tap()
        await expect(new.get_by_text("you · host")).to_be_visible()
        await old.sees("You opened this room somewhere else")
        await old.tap("Play here instead")
        await old.sees("you · host")


async def test_a_page_from_before_an_upgrade_reloads_into_the_same_seat(tmp_path):
    async with throw_party(tmp_path) as party:
        phone = await party.host()
        # For one load, the page believes that it is of an older build.
        await phone.page.add_init_script(
            """sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
            document.addEventListener("readystatechange", () => {
                const build = document.querySelector("[name=build]");
                if (sessionStorage.loads === "1") build.content = "old";
            });"""
        )
        await phone.page.reload(wait_until="commit")
        await phone.sees("you · host")
        assert await phone.page.evaluate("sessionStorage.loads") == "2"

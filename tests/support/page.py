"""Plays the sandbox's page in Chromium, as a person does.

async with sandbox(folder) as page:
    await page.sit("Player 1")
    await page.command("roll", what="Air", modifier=20)
    await page.click("Roll again")
    print(await page.newest())
    await page.screenshot("roll.png")
"""

from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.browser import browser_page
from tests.support.fake_discord import FakeDiscord
from tests.support.process import godtime


@asynccontextmanager
async def sandbox(data, *arguments, width=900, height=1000):
    """The page of a real `godtime sandbox`, which must then stop cleanly and never dial out."""
    async with (
        FakeDiscord().serving() as discord,
        godtime(discord.port, data, "sandbox", "--no-browser", *arguments) as process,
    ):
        url = (await process.says(r"http://127\.0\.0\.1:\S+"))[0]
        async with browser_page(url, width, height) as tab:
            yield Page(tab)
        assert await process.stop() == 0, process.output
        assert "Traceback" not in process.output, process.output
        assert not discord.requests


class Page:
    """`tab` is Playwright's page, for whatever this does not cover."""

    def __init__(self, tab):
        self.tab = tab
        self.messages = tab.locator("#channel-message-list [data-message-id]")

    async def sit(self, name):
        await self.tab.locator("#viewer-picker").select_option(label=name)
        await self._settled()

    async def command(self, name, /, **options):
        """Pick a command, fill its options (a `Path` is uploaded), and send it."""
        await self.tab.locator("#channel-composer-input").fill(f"/{name}")
        await self._exactly(".command-entry strong", f"/{name}").click()
        for option, value in options.items():
            await self._fill(option, value)
        await self._acting(self.tab.locator("#send-message").click())

    async def _fill(self, option, value):
        field = self.tab.locator(f'input[data-option="{option}"]')
        if not await field.count():
            await self.tab.locator(".command-ghost").click()
            await self._exactly(".command-suggestion-label", option).click()
        if isinstance(value, Path):
            await field.set_input_files(value)
            return
        await field.fill(str(value))
        # Autocomplete starts a moment after typing, and nothing can be sent while it runs.
        await self.tab.wait_for_timeout(400)
        await self._settled()
        if await (offered := self._exactly(".command-suggestion-label", str(value))).count():
            await offered.click()
        await self.tab.keyboard.press("Escape")

    async def click(self, label):
        """The newest button whose label contains this."""
        await self._acting(self.messages.locator(".component-button", has_text=label).last.click())

    async def choose(self, menu, entry):
        """An entry of the newest menu with this placeholder."""
        await self.messages.locator(".select-trigger", has_text=menu).last.click()
        await self._acting(self.tab.get_by_role("option", name=entry).first.click())

    async def submit(self, *texts):
        """Fill the open form's boxes in order, and submit it."""
        form = self.tab.locator("#modal-root")
        for number, text in enumerate(texts):
            await form.get_by_role("textbox").nth(number).fill(text)
        await self._acting(form.get_by_role("button", name="Submit").click())

    async def newest(self):
        return await self.messages.last.inner_text()

    async def text(self):
        return "\n".join(await self.messages.all_inner_texts())

    async def screenshot(self, path):
        await self.tab.locator("#channel-timeline").evaluate("e => e.scrollTo(0, e.scrollHeight)")
        await self.tab.screenshot(path=path)

    def _exactly(self, selector, text):
        return self.tab.locator(selector).and_(self.tab.get_by_text(text, exact=True)).first

    async def _acting(self, gesture):
        last = "simcordPreview.lastAction?.requestId"
        before = await self.tab.evaluate(last)
        await gesture
        await self.tab.wait_for_function(f"before => {last} != before", arg=before)
        await self._settled()

    async def _settled(self):
        await self.tab.wait_for_function("() => simcordPreview.ready")

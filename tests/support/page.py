"""Plays the sandbox's page in Chromium, as a person does.

async with sandbox(folder) as page:
    await page.sit("Player 1")
    await page.type("/roll Air modifier:20")
    await page.click("Roll again")
    print(await page.newest())
    await page.screenshot("roll.png")
"""

import re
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
        self.messages = tab.locator("article")
        self.form = tab.locator("dialog")

    async def sit(self, name):
        await self.tab.locator("#seats").get_by_role("button", name=name).click()
        await self._settled()

    async def go_to(self, channel):
        await self.tab.locator("#channels").select_option(label=f"#{channel}")
        await self._settled()

    async def is_in_view(self, element):
        box, view = await element.bounding_box(), await self.tab.locator("main").bounding_box()
        return view["y"] <= box["y"] < box["y"] + box["height"] <= view["y"] + view["height"] + 1

    async def type(self, line):
        await self.tab.locator("#typed").fill(line)
        await self.tab.keyboard.press("Enter")
        await self._settled()

    async def click(self, label):
        """The newest button or entry of a menu whose label starts so."""
        starting = re.compile(f"^{re.escape(label)}")
        control = self.messages.locator("button, option:not([value=''])", has_text=starting).last
        if await control.evaluate("each => each.tagName") == "OPTION":
            await control.locator("..").select_option(await control.get_attribute("value"))
        else:
            await control.click()
        await self._settled()

    async def click_highlighted(self, instead_of=()):
        """The first highlighted button of the newest card that has one."""
        card = self.messages.filter(has=self.tab.locator("button.primary")).last
        label = await card.locator("button.primary").first.inner_text()
        label = dict(instead_of).get(label, label)
        await card.get_by_role("button", name=label, exact=True).click()
        await self._settled()
        return label

    async def submit(self, **by_label):
        """Fill in the open form: text, a pick by the start of its label, ticks, or a `Path`."""
        for label, value in by_label.items():
            heading = self.tab.locator("b", has_text=re.compile(f"^{label}", re.IGNORECASE))
            box = self.form.locator(".box", has=heading).first
            if isinstance(value, list):
                for each in value:
                    await box.get_by_label(each).first.check()
            elif isinstance(value, Path):
                await box.locator("input").set_input_files(value)
            elif await box.locator("select").count():
                option = box.locator("option", has_text=re.compile(f"^{value}")).first
                await box.locator("select").select_option(await option.get_attribute("value"))
            else:
                await box.locator("input, textarea").fill(str(value))
        await self.form.get_by_role("button", name="Submit").click()
        await self._settled()

    async def newest(self):
        return await self.messages.last.inner_text()

    async def text(self):
        return "\n".join(await self.messages.all_inner_texts())

    async def screenshot(self, path):
        await self.tab.screenshot(path=path)

    async def _settled(self):
        await self.tab.locator("body:not(.busy)").wait_for()

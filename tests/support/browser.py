"""Chromium, for the sandbox page."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

from bot.sandbox.discord_look import look_like_discord

_QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


@asynccontextmanager
async def browser_page(url, width=900, height=1000):
    """The page at `url`, once it is ready. The test skips where there is no browser."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if program is None:
        pytest.skip("no Chromium on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=_QUIET)
        page = await browser.new_page(viewport={"width": width, "height": height})
        page.set_default_timeout(90_000)
        await page.goto(url)
        await page.wait_for_function("() => window.simcordPreview?.ready")
        yield page
        await browser.close()


async def screenshot(person, path, width=900, height=1000):
    """The newest of a channel as one person sees it."""
    look_like_discord(person.table.env)
    preview = person.table.env.preview(person.channel, viewers=[person.member], layout="channel")
    async with preview as served, browser_page(served.url, width, height) as page:
        await page.locator("#channel-timeline").evaluate("e => e.scrollTo(0, e.scrollHeight)")
        await page.screenshot(path=path)

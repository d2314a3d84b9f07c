"""Chromium, for the sandbox page."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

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
        page.set_default_timeout(30_000)
        await page.goto(url)
        await page.locator("#seats button").first.wait_for()
        yield page
        await browser.close()

"""The saga that the sandbox's welcome offers."""

import pytest

from tests.support.page import sandbox


@pytest.mark.slow
async def test_the_welcome_starts_a_saga_that_waits_for_one_seat(tmp_path):
    async with sandbox(tmp_path) as page:
        await page.sit("GM")
        await page.click("Lead the clan through a saga")
        assert "Sea season 1625" in await page.newest()
        assert "@Player 1" in await page.newest()
        assert "@Player 2" not in await page.newest()

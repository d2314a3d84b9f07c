"""The tests' own check on requests, which the bot never trips, is tripped here on purpose."""

from io import BytesIO

import discord
import pytest
from discord.http import Route

from tests.support.threads import archive, thread


@pytest.fixture
def refuses(table, doorman):
    async def check(why, method, path, **request):
        with pytest.raises(discord.HTTPException):
            await table.env.bot.http.request(Route(method, path), **request)
        assert why in doorman.refused.pop()

    return check


async def test_answers_that_an_interaction_cannot_have(table, refuses):
    earlier, form = await table.ann("play"), await table.ann("character import")
    submitted = (await table.ann.fill(form, "POW 15 CHA 14", "Orla")).result._interaction
    callback = f"/interactions/{submitted.id}/{submitted.token}/callback"
    await refuses("its first answer", "POST", callback, json={"type": 9})
    hook = f"/webhooks/{table.env.bot.application_id}/{submitted.token}"
    await refuses("a token edits only", "PATCH", f"{hook}/messages/{earlier.message.id}", json={})
    submitted.responded = False
    await refuses("with a form", "POST", callback, json={"type": 9})


async def test_what_threads_refuse(table, refuses):
    aside = await thread(table, table.ann, private=True)
    card, messages = await table.ann.at(aside)("roll", what="65"), f"/channels/{aside.id}/messages"
    await refuses("adds its target", "POST", messages, json={"content": f"<@{table.bob.id}> Hi"})
    await archive(table, aside)
    await refuses("archived", "PATCH", f"{messages}/{card.message.id}", json={"content": "Hi"})


async def test_the_limits(table, refuses):
    messages = f"/channels/{table.channel.id}/messages"
    await refuses("2000", "POST", messages, json={"content": "x" * 2_001})
    await refuses("bare mention", "POST", messages, json={"content": f"<@{table.bob.id}>"})
    files = [discord.File(BytesIO(bytes(9 * 2**20)), "a.zip") for _ in range(3)]
    await refuses("too large together", "POST", messages, json={}, files=files)
    leaf = {"name": "a", "description": "x" * 100}
    command = leaf | {"options": [leaf | {"options": [leaf] * 25}] * 4}
    await refuses("8,000", "PUT", "/applications/1/commands", json=[command])

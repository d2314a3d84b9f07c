"""Every command with the longest and most unruly text that Discord allows, in a large campaign."""

import json
import re

import pytest
from discord import AppCommandOptionType as Type
from jsonschema import Draft202012Validator

from rules.model import NAME_LIMIT
from tests.support import forms, tree
from tests.support.driver import shared_file
from tests.support.saga import play_saga

UNRULY = " **bold** <@1> @everyone ||hid|| [a](http://b) `c` 🐉"
_ID_HEADROOM = 18
"""The digits that campaign and record ids gain over years of play."""
_SCHEMAS = {
    ("PUT", "applications"): "sync_commands",
    ("POST", "interactions"): "interaction_callback",
    ("POST", "webhooks"): "follow_up",
    ("PATCH", "webhooks"): "edit_original",
    ("PATCH", "channels"): "edit_original",
}


def longest(start, limit=NAME_LIMIT):
    return (start + UNRULY * 200)[: limit - 1] + "z"


@pytest.fixture
async def saga(table):
    for number in range(30):
        await table.cat("character create", name=longest(f"Extra {number:02}"))
        name = longest(f"Sect {number:02}")
        await table.gm("cult add", name=name, members=90_000, funds=10**8, mythic=900)
    saga = await play_saga(table, longest)
    for number in range(18):
        await table.gm("quest join", character=f"Extra {number:02}")
    for number in range(40):
        name = longest(f"Loyalty {number:02}")
        await table.gm(
            "character set", ability=name, value="9999", character="Yrsa", kind="Passion"
        )
    return saga


def check(card, what, *, read_out=False):
    """simcord has already refused whatever is past a limit. What is read out keeps its Markdown."""
    for embed in card.message.embeds:
        texts = [
            embed.title,
            embed.description,
            *(t for f in embed.fields for t in (f.name, f.value)),
        ]
        outside_code = re.sub(r"\\.|`[^`\n]*`", "", "\n".join(filter(None, texts)))
        marks = "" if read_out else r"|\*\*bold|\|\|hid|\]\(http"
        raw = re.search(f"<@1>|@everyone{marks}", outside_code)
        assert not raw, f"{what}: {outside_code[max(0, raw.start() - 80) : raw.end()]}"
    for item in card.controls:
        for address in [each["value"] for each in item.get("options", ())] or [item["custom_id"]]:
            fixed = '"' not in address or ".answer:" in address
            assert not fixed or len(address) <= 100 - _ID_HEADROOM, f"{what}: {address}"


def extreme(option):
    if option.type is Type.string and not option.choices:
        assert option.max_value, f"{option.command.qualified_name} {option.name} has no limit"
        return longest("Q", option.max_value)
    return option.max_value if option.type is Type.integer and not option.choices else None


@pytest.mark.slow
@pytest.mark.parametrize("part", range(4))
async def test_every_reply_is_valid(table, saga, part):
    gm, snapshot, drawn, seen = table.gm, tree.Snapshot(table), 0, set()
    for command in tree.commands(table)[part::4]:
        name, every = command.qualified_name, command.parameters
        extremes = {p.display_name: value for p in every if (value := extreme(p)) is not None}
        aim = {"character": saga.hero, "cult": saga.cult}
        needed = [p for p in every if p.required or p.display_name in aim]
        sound = await tree.arguments(command, gm, needed, aim)
        free = {p.display_name for p in every if not p.autocomplete and p.type is Type.string}
        numbers = {key: value for key, value in extremes.items() if isinstance(value, int)}
        texts = {key: value for key, value in extremes.items() if key in free}
        for options in (sound, sound | texts, sound | numbers, sound | extremes):
            reply = await gm(name, refused=..., **options)
            for card in reply.cards:
                check(card, f"/{name}", read_out=bool({"text", "doing"} & options.keys()))
                seen.add(card.posted.id)
            drawn += not reply.refused
            snapshot.restore()
    for card in (each for each in tree.cards(gm) if each.posted.id not in seen):
        check(card, card.text[:40])
    assert drawn > 40
    fits_discords_schemas(table.env.http_requests)


@pytest.mark.slow
async def test_every_button_gives_a_valid_reply(table, saga):
    gm, snapshot = table.gm, tree.Snapshot(table)
    for command in ("cult turn", "myth next", "quest status", "log"):
        await gm(command)
    for card in [each.frozen() for each in tree.cards(gm)[60:] if each.controls]:
        for label in card.buttons + card.options[:2]:
            reply = await gm.click(card, label, refused=...)
            if form := reply.result.modal:
                texts = forms.anything(form, gm, lambda box: longest("Q", box["max_length"]))
                reply = await gm.fill(reply, refused=..., **texts)
            for each in reply.cards:
                check(each, label)
            snapshot.restore()
    fits_discords_schemas(table.env.http_requests)


def fits_discords_schemas(requests):
    """Check requests against Discord's schemas, or skip without them. So call it last."""
    schemas = json.loads(shared_file("discord/request-schemas.json"))
    validators = {
        name: Draft202012Validator({**schema, "components": schemas["components"]})
        for name, schema in schemas["requests"].items()
    }
    distinct = {
        (name, json.dumps(request.json)): request
        for request in requests
        if (name := _SCHEMAS.get((request.method, request.path.split("/")[1])))
    }
    for (name, _), request in distinct.items():
        assert validators[name].is_valid(request.json), request

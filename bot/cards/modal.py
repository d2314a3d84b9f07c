"""Turns a form into a Discord modal, and reads the answers that come back."""

from dataclasses import replace
from typing import Any

import discord
from discord import ui

from bot.cards import custom_ids
from bot.cards.text import cut, cut_middle
from rules.campaign.core.forms import (
    MAX_OPTIONS,
    MAX_TEXT,
    Box,
    Form,
    Outside,
    OutsidePick,
    PickList,
    TextBox,
)

BOXES = 5
_ONE_LINE = 200


def modal(form: Form, campaign: int | None, serial: int) -> ui.Modal:
    address = custom_ids.encode(form.submit, campaign, mark=custom_ids.form_mark(serial))
    assert address, "a form's request must fit in its id"
    shown = ui.Modal(title=cut_middle(form.submit.label, 45), custom_id=address, timeout=None)
    for number, box in enumerate(form.boxes):
        label, about = cut_middle(box.label, 45), cut(box.about, 100) or None
        shown.add_item(ui.Label(text=label, description=about, component=_input(box, number)))
    shown.stop()
    return shown


def _input(box: Box, number: int) -> ui.Item[ui.Modal]:
    common: dict[str, Any] = {"custom_id": box.name or f"box{number}", "required": box.required}
    if isinstance(box, PickList) and not 0 < len(box.options) <= MAX_OPTIONS:
        box = TextBox(box.label, ", ".join(box.options), box.default)
    if isinstance(box, TextBox):
        return ui.TextInput(
            style=discord.TextStyle.long if box.limit > _ONE_LINE else discord.TextStyle.short,
            placeholder=cut(box.hint, 100) or None,
            default=box.default[: box.limit] or None,
            max_length=min(box.limit, MAX_TEXT),
            **common,
        )
    common["min_values"] = int(box.required)
    if isinstance(box, PickList):
        return _list(box, common)
    assert isinstance(box, OutsidePick)
    if box.kind is Outside.CHANNEL:
        kinds = [discord.ChannelType.text, discord.ChannelType.forum, discord.ChannelType.category]
        return ui.ChannelSelect(channel_types=kinds, **common)
    if box.kind is Outside.FILE:
        return ui.FileUpload(max_values=1, **common)
    return ui.UserSelect(**common) if box.kind is Outside.MEMBER else ui.RoleSelect(**common)


def _list(box: PickList, common: dict[str, Any]) -> ui.Item[ui.Modal]:
    most, picked = len(box.options) if box.several else 1, box.default.split(",")
    kind: Any = discord.CheckboxGroupOption if box.ticks else discord.SelectOption
    options = []
    for value, text in box.options.items():
        label, _, about = text.partition("\n")
        label, about = cut_middle(label, 100), cut(about, 100)
        options.append(
            kind(label=label, value=value, description=about or None, default=value in picked)
        )
    control = ui.CheckboxGroup if box.ticks else ui.Select
    return control(options=options, max_values=most, **common)


def answers(data: Any) -> dict[str, str]:
    """Read what was entered in each box of a submitted modal, in order."""
    boxes = (label["component"] for label in data["components"])
    return {
        box["custom_id"]: box.get("value") or ",".join(box.get("values") or ()) for box in boxes
    }


def refilled(form: Form, entered: dict[str, str]) -> Form:
    """Make the form again, holding what was entered in it."""
    boxes = [
        replace(box, default=entered.get(box.name or f"box{number}", ""))
        if isinstance(box, TextBox | PickList)
        else box
        for number, box in enumerate(form.boxes)
    ]
    return replace(form, boxes=boxes)

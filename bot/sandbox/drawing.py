"""Discord's messages and modals as the plain data that the page draws."""

import html
import re
import time
from collections.abc import Mapping
from typing import Any

import discord

from bot.forms.inputs import Input
from rules.campaign.core.forms import MAX_TEXT
from rules.files.rich_text import as_html
from rules.local_time import DAY, HOUR
from rules.words import count

Data = dict[str, Any]

_TOKEN = re.compile(r"(?<!\\)<(?:(?:@&?|#)(\d+)|/([a-z -]+):\d+|t:(\d+)(?::\w)?)>")
_MARK = "\ue000"
"""Stands for a mention while Markdown is rendered. No font has a letter for it."""
_KINDS = {3: "one", 4: "text", 5: "one", 6: "one", 8: "one", 19: "file", 22: "several"}


def marked(text: str | None, names: Mapping[int, str], *, inline: bool = False) -> str:
    """Render Discord's Markdown as HTML, in which nothing that a user wrote can be a tag."""
    mentions = []

    def set_aside(found: re.Match[str]) -> str:
        command = f' data-command="{found[2]}"' if found[2] else ""
        shown = f"/{found[2]}" if found[2] else names.get(int(found[1] or 0), "someone")
        shown = _from_now(int(found[3])) if found[3] else shown
        mentions.append(f'<span class="mention"{command}>{html.escape(shown)}</span>')
        return _MARK

    source = _TOKEN.sub(set_aside, (text or "").replace(_MARK, ""))
    rendered = as_html(source, inline=inline)
    rendered = re.sub(r'<a href="https://discord.com/channels/[^"]*">', "<a>", rendered)
    left = iter(mentions)
    return re.sub(_MARK, lambda _: next(left, ""), rendered)


def _from_now(at: int) -> str:
    seconds = at - time.time()
    for unit, length in (("day", DAY), ("hour", HOUR), ("minute", 60)):
        if abs(seconds) >= length:
            span = count(round(abs(seconds) / length), unit)
            return f"in {span}" if seconds > 0 else f"{span} ago"
    return "just now"


def message(shown: discord.Message, names: Mapping[int, str]) -> Data:
    files = {each.filename: each for each in shown.attachments}
    picture = files.pop("picture.png", None) or files.pop("picture.jpg", None)
    image = picture and {"url": f"file/{picture.id}", "alt": picture.description}
    if image and shown.embeds[0].thumbnail:
        image["className"] = "small"
    rows: list[Any] = [row.to_dict() for row in shown.components]
    return {
        "id": str(shown.id),
        "private": shown.flags.ephemeral,
        "content": marked(shown.content, names),
        "embeds": [_embed(each, names) | {"image": image} for each in shown.embeds],
        "files": [{"name": name, "url": f"file/{each.id}"} for name, each in files.items()],
        "rows": [[_control(item) for item in row["components"]] for row in rows],
    }


def _embed(embed: discord.Embed, names: Mapping[int, str]) -> Data:
    return {
        "title": marked(embed.title, names, inline=True),
        "description": marked(embed.description, names),
        "fields": [
            {"name": marked(each.name, names, inline=True), "value": marked(each.value, names)}
            for each in embed.fields
        ],
        "footer": embed.footer.text,
        "colour": str(embed.colour),
    }


def _control(item: Data) -> Data:
    if "options" in item:
        options = list(map(_option, item["options"]))
        return {"id": item["custom_id"], "label": item["placeholder"], "options": options}
    style = discord.ButtonStyle(item["style"]).name
    return {"id": item["custom_id"], "label": item["label"], "style": style}


def _option(option: Data) -> Data:
    about, picked = option.get("description", ""), option.get("default", False)
    return {"label": option["label"], "value": option["value"], "about": about, "picked": picked}


def _listed(names: list[str]) -> list[Data]:
    return [_option({"label": each, "value": each}) for each in names]


def modal(shown: Data, others: Mapping[int, list[str]]) -> Data:
    """`others` lists the members and the channels, by the type of the box that picks one."""
    return {"title": shown["title"], "boxes": [_box(each, others) for each in shown["components"]]}


def _box(label: Data, others: Mapping[int, list[str]]) -> Data:
    box = label["component"]
    kind = "long" if box.get("style") == discord.TextStyle.long.value else _KINDS[box["type"]]
    options = list(map(_option, box.get("options", ()))) or _listed(others.get(box["type"], []))
    return {
        "id": box["custom_id"],
        "label": label["label"],
        "about": label.get("description"),
        "kind": "several" if box.get("max_values", 1) > 1 else kind,
        "required": box.get("required", True),
        "options": options,
        "value": box.get("value", ""),
        "hint": box.get("placeholder", ""),
        "limit": box.get("max_length"),
    }


def command_box(option: Input, typed: str, others: list[str]) -> Data:
    """Make a box for an option of a typed command."""
    parameter = option.parameter
    listed = [each.name for each in parameter.choices] or others
    listed = ["True", "False"] if parameter.type.name == "boolean" else listed
    return {
        "id": option.name,
        "label": option.name,
        "about": parameter.description,
        "kind": "file" if parameter.type.name == "attachment" else "one" if listed else "text",
        "required": parameter.required,
        "options": [each | {"picked": each["value"] == typed} for each in _listed(listed)],
        "suggests": parameter.autocomplete,
        "value": typed,
        "hint": "",
        "limit": MAX_TEXT,
    }

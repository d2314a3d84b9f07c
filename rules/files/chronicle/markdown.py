"""A chronicle as Markdown."""

import re
from collections.abc import Iterator

from rules.events import Event
from rules.files.chronicle import Chronicle, label

_SPECIAL = re.compile(r"[\\`*_\[\]<>#|~&@]|:(?=//)")


def write(chronicle: Chronicle) -> str:
    return "\n\n".join(_blocks(chronicle)) + "\n"


def _blocks(chronicle: Chronicle) -> Iterator[str]:
    yield f"# {_plain(chronicle.title)}"
    yield f"*{_plain(chronicle.subtitle)}*"
    for chapter in chronicle.chapters:
        if chapter.title:
            yield f"## {_plain(chapter.title)}"
        if chapter.note:
            yield f"*{_plain(chapter.note)}*"
        for passage in chapter.passages:
            if passage.date:
                yield f"**{passage.date}**"
            if passage.scene:
                yield f"### {_plain(passage.scene)}"
            if passage.events:
                yield "\n".join(map(_item, passage.events))


def _item(event: Event) -> str:
    detail = f" *({_plain(event.detail)})*" if event.detail.strip() else ""
    return f"- **{label(event)}{', secret' if event.secret else ''}:** {_plain(event.text)}{detail}"


def _plain(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", " ".join(text.split()))

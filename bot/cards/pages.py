"""Fits a card's text into embeds, a page at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bot.cards.layout import Layout
from bot.cards.text import Line, cut, markdown, width

TITLE = 256
FOOTER = 300
_DESCRIPTION = 4_000
_FIELD = 1_024
_FIELDS = 25
_PAGE = 6_000 - TITLE - FOOTER - 100


@dataclass
class Page:
    """Holds one embed's description, and its fields as (heading, text, inline)."""

    description: str = ""
    fields: list[tuple[str, str, bool]] = field(default_factory=list)

    @property
    def room(self) -> int:
        if len(self.fields) == _FIELDS:
            return 0
        used = sum(width(heading) + width(text) for heading, text, _ in self.fields)
        return _PAGE - width(self.description) - used


def paginate(layout: Layout) -> list[Page]:
    """Split a layout into at least one page, leaving nothing out."""
    pages = [Page(block) for block in _blocks(layout.lines, _DESCRIPTION)] or [Page()]
    for each in layout.fields:
        for number, block in enumerate(_blocks(each.lines, _FIELD)):
            heading = cut(markdown(each.heading), TITLE - 20) + (", continued" if number else "")
            if pages[-1].room < width(heading) + width(block):
                pages.append(Page())
            pages[-1].fields.append((heading or "\u200b", block, each.inline))
    return pages


def _blocks(lines: Sequence[Line], limit: int) -> Iterator[str]:
    block: list[str] = []
    used = 0
    for piece in (piece for line in lines for piece in _pieces(markdown(line), limit)):
        if block and used + width(piece) > limit:
            yield from _unless_blank(block)
            block, used = [], 0
        block.append(piece)
        used += width(piece) + 1
    yield from _unless_blank(block)


def _unless_blank(block: list[str]) -> Iterator[str]:
    if text := "\n".join(block).strip():
        yield text


def _pieces(text: str, limit: int) -> Iterator[str]:
    """Break a text into pieces within the limit, at spaces where it has any."""
    while width(text) > limit:
        head = cut(text, limit)[:-1]
        head = head[: head.rfind(" ", len(head) // 2) + 1] or head or text[: limit // 4 * 2]
        yield head
        text = text[len(head) :]
    yield text

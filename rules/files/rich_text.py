"""Discord's Markdown as HTML, in which nothing that a user wrote is a tag or fetches anything."""

from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.rules_inline import StateInline

_MARKS = [
    *("emphasis", "strikethrough", "backticks", "link", "escape", "newline"),
    *("blockquote", "fence", "heading", "list"),
]
_BARS = "||"


def as_html(text: str, *, inline: bool = False) -> str:
    """Render a text. A spoiler becomes a `span.spoiler`, which the page's style has to cover."""
    return str((_renderer().renderInline if inline else _renderer().render)(text))


@cache
def _renderer() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Only a worker, or the sandbox, needs it.

    renderer: Any = MarkdownIt("zero", {"breaks": True}).enable(_MARKS)
    renderer.validateLink = lambda url: url.startswith(("https://", "http://"))
    renderer.inline.add_terminator_char("|")
    renderer.inline.ruler.push("spoiler", _read_spoiler)
    renderer.core.ruler.push("minor_headings", _demote_headings)
    typed: MarkdownIt = renderer
    return typed


def _read_spoiler(state: "StateInline", only_looking: bool) -> bool:
    start, limit = state.pos + len(_BARS), state.posMax
    if not state.src.startswith(_BARS, state.pos):
        return False
    if (end := state.src.find(_BARS, start + 1, limit)) < 0:
        return False
    if not only_looking:
        state.push("spoiler_open", "span", 1).attrs = {"class": "spoiler", "tabindex": 0}
        state.pos, state.posMax = start, end
        state.md.inline.tokenize(state)
        state.push("spoiler_close", "span", -1)
    state.pos, state.posMax = end + len(_BARS), limit
    return True


def _demote_headings(state: "StateCore") -> None:
    """Put a text's own headings below those of the page around it."""
    for token in state.tokens:
        if token.type.startswith("heading_"):
            token.tag = "h4"

"""A chronicle as one HTML page, which needs no other file and runs no script."""

from collections.abc import Iterator
from html import escape
from importlib.resources import files
from string import Template

from rules.events import Event
from rules.files.chronicle import Chapter, Chronicle, label

_CONTENTS_FROM = 3
"""The fewest chapters that get a table of contents."""


def write(chronicle: Chronicle) -> str:
    chapters = list(enumerate(chronicle.chapters, start=1))
    links = "".join(f'<li><a href="#c{n}">{escape(each.title)}</a></li>' for n, each in chapters)
    return Template(files(__package__).joinpath("page.html").read_text("utf-8")).substitute(
        title=escape(chronicle.title),
        subtitle=escape(chronicle.subtitle),
        contents=f"<nav><ol>{links}</ol></nav>" if len(chapters) >= _CONTENTS_FROM else "",
        chapters="\n".join(line for n, each in chapters for line in _chapter(n, each)),
    )


def _chapter(number: int, chapter: Chapter) -> Iterator[str]:
    yield f'<section id="c{number}">'
    if chapter.title:
        yield f"<h2>{escape(chapter.title)}</h2>"
    if chapter.note:
        yield f'<p class="note">{escape(chapter.note)}</p>'
    for passage in chapter.passages:
        if passage.date:
            yield f'<p class="date">{passage.date}</p>'
        if passage.scene:
            yield f"<h3>{escape(passage.scene)}</h3>"
        if passage.events:
            yield from ("<ul>", *map(_item, passage.events), "</ul>")
    yield "</section>"


def _item(event: Event) -> str:
    word = label(event)
    secret = '<em class="secret">secret</em> ' if event.secret else ""
    detail = f"<small>{escape(event.detail)}</small>" if event.detail else ""
    return (
        f'<li class="{word.lower()}"><b>{word}</b><p>{secret}{escape(event.text)}{detail}</p></li>'
    )

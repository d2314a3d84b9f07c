"""Names in curly brackets, by which a myth's text quotes an answer or names a hero."""

import re
from collections.abc import Callable, Iterator

from rules.model import NAME_LIMIT

HERO = "hero"
"""The name that stands for whoever a text is about."""

_QUOTE = re.compile(rf"\{{([^{{}}]{{1,{NAME_LIMIT}}})\}}")
_SENTENCE_START = re.compile(r"(?:\A|[.!?][\"”’']?\s|\n)\s*[\"“‘']?\Z")
_MARKDOWN = re.compile(r"[\\*_~|`\[\]>#]|:(?=//)|\A[-+]")


def in_markdown(words: str) -> str:
    """Escape a person's words, so that in a text that keeps its Markdown they are just text."""
    return _MARKDOWN.sub(r"\\\g<0>", words)


def spellings(words: str) -> set[str]:
    """List the ways in which some words can stand in a text that quotes them."""
    forms = {words, words.rstrip(".") or words}
    forms |= {each[:1].upper() + each[1:] for each in forms}
    return forms | set(map(in_markdown, forms))


def names_in(text: str) -> Iterator[str]:
    """List the names that a text has in curly brackets."""
    return (each.strip() for each in _QUOTE.findall(text))


def filled(text: str, words_for: Callable[[str], str | None]) -> str:
    """Replace each known name with its words, in one pass, so that they are never read again."""

    def words(found: re.Match[str]) -> str:
        if (said := words_for(found[1].strip())) is None:
            return found[0]
        if text[found.end() :].startswith((".", ",", ";", "?", "!")):
            said = said.rstrip(".") or said
        starts_sentence = _SENTENCE_START.search(text[: found.start()])
        return said[:1].upper() + said[1:] if starts_sentence else said

    return _QUOTE.sub(words, text)


def renamed(text: str, new_name: Callable[[str], str]) -> str:
    """Rewrite each name in brackets. One that has no new name loses its brackets."""

    def rewritten(found: re.Match[str]) -> str:
        old = found[1].strip()
        return found[0] if (new := new_name(old)) == old else f"{{{new}}}" if new else old

    return _QUOTE.sub(rewritten, text)

"""Finds the answer of `/help` to a question in a person's own words."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bot.manual.topics import Command, topics
from rules.names import fold

_EMPTY = re.compile(r"an?|and|can|do|does|for|how|i|in|is|it|me|my|of|on|the|to|what|with")
_COMMANDS_FOUND = 6


class Answer(NamedTuple):
    """Holds a few sentences, the words that ask for them, and the commands that they are about."""

    title: str
    words: str
    text: str
    commands: list[str]


@cache
def answers() -> list[Answer]:
    listed = tomllib.loads((files(__package__) / "answers.toml").read_text("utf-8"))["answer"]
    return [Answer(**each) for each in listed]


@cache
def commands() -> dict[str, Command]:
    return {each.name: each for topic in topics() for each in topic.commands}


def _words(text: str) -> set[str]:
    return {
        fold(each).removesuffix("s")
        for each in re.findall(r"\w+", text.lower())
        if not _EMPTY.fullmatch(each)
    }


def find(question: str, usable: Iterable[str]) -> Answer | None:
    """Give the answer that shares the most words with a question, or else the commands that do."""
    asked = _words(question)
    best = max(answers(), key=lambda each: len(asked & _words(f"{each.words} {each.title}")))
    if asked & _words(best.words):
        return best
    shared = {
        name: len(asked & _words(f"{name} {commands()[name].description}")) for name in usable
    }
    found = sorted(filter(shared.__getitem__, shared), key=lambda name: -shared[name])
    return Answer("Commands that may help", "", "", found[:_COMMANDS_FOUND]) if found else None

"""Finds the answers to a question in a person's own words, with SQLite's full-text search."""

import re
import sqlite3
from collections import Counter
from collections.abc import Collection
from functools import cache
from itertools import pairwise
from threading import Lock
from typing import NamedTuple

from bot.manual import answers
from bot.manual.answers import HelpAnswer

_WORD = re.compile(r"[^\W_]+")
_WILL_AS_A_VERB = re.compile(r"\bwill (?=(i|it|we|my|the|they|you|happen)\b)|(?<=\bi )will\b")
_RANKED = "SELECT rowid FROM manual(?) ORDER BY bm25(manual, 12, 8, 2, 1)"
_EDGE = "xedgex"
"""A word that is stored on both sides of each title, as FTS5 can't match a whole column."""
# Queries run on several threads, and share the one connection.
_LOCK = Lock()


class Hit(NamedTuple):
    """An answer that has some of a question's words."""

    answer: HelpAnswer
    command: str | None = None
    """The command that it describes, if it is neither the manual's nor the glossary's."""
    fits: bool = False
    """Whether it has most of the words, and is about at least one of them."""


def find(question: str, usable: Collection[str]) -> list[Hit]:
    """List the answers that touch on a question, best first, without others' commands."""
    whole, words = _phrase(*_WORD.findall(question.lower())), _telling_words(question)
    title, pairs = _phrase(_EDGE, *words, _EDGE), (_phrase(*each) for each in pairwise(words))
    asked = " OR ".join(dict.fromkeys([whole, title, *pairs, *map(_phrase, words)]))
    with _LOCK:
        index, hits = _index()

        def rows(match: str) -> list[int]:
            return [row for (row,) in index.execute(_RANKED, [match])]

        ranked, about = rows(asked), set(rows(f"- text : ({asked})"))
        shared = Counter(row for word in words for row in rows(_phrase(word)))
    return [
        hits[row]._replace(fits=row in about and (not words or 2 * shared[row] > len(words)))
        for row in ranked
        if hits[row].command is None or hits[row].command in usable
    ]


def _telling_words(question: str) -> list[str]:
    """List a question's words, without numbers and the words that any question might have."""
    filler = answers.manual().filler.split()
    words = _WORD.findall(_WILL_AS_A_VERB.sub("", question.lower()))
    return [word for word in dict.fromkeys(words) if word not in filler and not word.isdigit()]


def _phrase(*words: str) -> str:
    """Quote words of letters and digits, so that FTS5 reads none as an operator."""
    return f'"{" ".join(words)}"'


@cache
def _index() -> tuple[sqlite3.Connection, list[Hit]]:
    """Build the search table in memory, and list what each of its rows stands for."""
    hits = [Hit(each) for each in answers.by_title().values()]
    hits += [Hit(answers.about_command(name), name) for name in answers.commands()]
    index = sqlite3.connect(":memory:", check_same_thread=False)
    index.execute(
        "CREATE VIRTUAL TABLE manual USING fts5(title, asks, command, text, tokenize = porter)"
    )
    index.executemany(
        "INSERT INTO manual (rowid, title, asks, command, text) VALUES (?, ?, ?, ?, ?)",
        ((row, *_columns(hit)) for row, hit in enumerate(hits)),
    )
    return index, hits


def _columns(hit: Hit) -> tuple[str, str, str, str]:
    answer = hit.answer
    if hit.command:
        return "", "", f"{hit.command} {answer.title} {answer.text}", ""
    title = f"{_EDGE} {answer.title} {_EDGE}"
    return title, " ".join([answer.words, *answer.asks]), "", answer.text

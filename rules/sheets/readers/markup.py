"""A text without its markup: Markdown, wiki links, HTML, BBCode and a terminal's colours."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize

from rules.sheets.readers.labels import CHR, NO_NAME, meant_by

BULLET = "-"
BOLD = "#" * 7
"""The heading level of a line that is all bold, which is the least."""

_TERMINAL = re.compile(
    r"(?:(?:\x1b|\\u001[bB])\[|\x9b)[0-?]*[ -/]*[@-~]"
    r"|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]"
    r"|\[[0-9]{1,2}(?:;[0-9]{1,3}){0,5}m(?!\])"
)
_FRONT_MATTER = re.compile(r"\A\s*---\n((?:(?:[\w -]+:.*|\s*- .*)?\n){1,200}?)---\n")
_BROKEN_WORD = re.compile(r"(?<=[a-z])[-‐\xad] ?\n[ >]*(?=[a-z])")
_TAGS = "[abipu]|em|strong|span|div|font|su[bp]|code|pre|h[1-6r]|[ou]l|li|table|t[rdh]|thead|tbody"
"""The only tags taken for markup. Anything else in angle brackets is somebody's text."""
_REWRITTEN = (
    (re.compile(r"!\[\[[^\[\]]*\]\]|!\[[^\[\]]*\]\([^()]*\)|^\s*```\w*$|\[![\w-]+\][-+]?"), ""),
    (re.compile(r"(?i)<img [^<>]*>(?=[^<>]{1,80}[0-9])"), ""),
    (re.compile(r"%%.*?%%|<!--.*?-->|^(?:#[a-z][\w/-]* *){2,}$"), ""),
    (re.compile(r"\[\[(?:[^\[\]|]*\||[^\[\]|]*/(?=[^\[\]|]*\]\]))?([^\[\]|]*)\]\]"), r"\1"),
    (re.compile(r"\[([^\[\]]*)\]\([^()]*\)"), r"\1"),
    (re.compile(r"(?i)</t[dh]> ?<t[dh]\b[^<>]*>|\[/t[dh]\] ?\[t[dh]\]"), " | "),
    (
        re.compile(rf"(?i)</?(?:{_TAGS})(?: [^<>]*)?/?>|<a?:\w+:[0-9]+>|(?<!\w):[a-z_]+:(?!\w)"),
        "",
    ),
    (
        re.compile(
            r"(?i)\[/?(?:[biu]|color|size|font|url|code|quote|list|table|t[rdh])(?:=[^\[\]]*)?\]"
        ),
        "",
    ),
    (re.compile(r"~~[^~]*~~|\[[ xX✓]?\]|[☐☑☒□■✓✔\ue000-\uf8ff\U0001f300-\U0001faff\ufe0f]"), " "),
    (re.compile(r"^(\s*)(?:\*|[0-9]{1,2}[.)])(?= +[^\s0-9])"), r"\1-"),
    (re.compile(r"\[([^\[\]]*)\]"), r"(\1)"),
    (CHR, "CHA"),
    (re.compile(r"::|_{3,}"), lambda found: ":" if found[0] == "::" else " "),
    (re.compile(r"[\x00-\x08\x0b-\x1f\x7f]"), ""),
)
_PLAIN = str.maketrans(
    "\u00a0\u2009\u202f\u3000：％（），│┃║０１２３４５６７８９",
    "    :%(),|||0123456789",
    "*_`\\\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff",
) | {0xFB01: "fi", 0xFB02: "fl"}
_START = re.compile(r"([>\s]*)(?:(#+(?![0-9])|[-+◦▪–](?=\s)|•)\s*)?")
_ALL_BOLD = re.compile(r"\s*(?:(\*\*|__)[^*_]+\1:?|[-=~]{2,}[^-=~]+[-=~]{2,})\s*")
_RULE = re.compile(r"[-=|:+~\s\u2500-\u257f]*")


class Line(NamedTuple):
    """A line's text, and the mark that made it a heading or a bullet."""

    text: str
    mark: str = ""
    indent: int = 0

    @property
    def is_heading(self) -> bool:
        return self.mark.startswith("#")


def without_colours(text: str) -> str:
    """Strip a terminal's colour codes from a text."""
    return _TERMINAL.sub("", text)


def plain_lines(text: str) -> list[Line]:
    """Split a text into lines without markup. A note's front matter follows its title."""
    text = re.sub(r"(?i)<br ?/?>|</(?:p|tr|li|div|h[1-6])>", "\n", text.replace("\r\n", "\n"))
    text = _BROKEN_WORD.sub("", normalize("NFC", text))
    if not (front := _FRONT_MATTER.match(text)):
        return list(_lines(text))
    body = list(_lines(text[front.end() :].lstrip("\n")))
    own = [
        line._replace(text=re.sub("[\"']", "", line.text))
        for line in _lines(front[1])
        if re.search(r": [0-9]{1,3}%?$", line.text) or meant_by(line.text.partition(":")[0])
    ]
    titled = bool(body) and body[0].is_heading and not meant_by(body[0].text)
    return [*body[:titled], *own, Line(""), *body[titled:]]


def _lines(text: str) -> Iterator[Line]:
    for raw in text.splitlines():
        bold = _ALL_BOLD.fullmatch(raw)
        for pattern, plainly in _REWRITTEN:
            raw = pattern.sub(plainly, raw)
        raw = re.sub(r"&#?\w{1,8};", lambda found: html.unescape(found[0]), raw).translate(_PLAIN)
        start = _START.match(raw)
        assert start
        line = re.sub(" +", " ", raw[start.end() :]).strip("# " if "\t" in raw.strip() else "# \t")
        if line and (_RULE.fullmatch(line) or NO_NAME.fullmatch(line)):
            continue
        mark = start[2] or (BOLD if bold else "")
        line = line.strip("-=~ ") if bold else line
        yield Line(line, BULLET if mark and "#" not in mark else mark, len(start[1]))

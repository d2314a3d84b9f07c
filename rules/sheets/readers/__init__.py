"""From a file to the characters in it. Each reader gives `Reading`s or a `Refusal`."""

import re
from collections.abc import Iterable
from pathlib import PurePath

from rules.errors import Refusal
from rules.files import archives
from rules.files.documents import parse_json
from rules.files.text import CodePage, decode, doubt
from rules.model import NAME_LIMIT
from rules.names import fold
from rules.sheets import portable
from rules.sheets.readers import foundry, grids, markup, stat_block, workbook
from rules.sheets.readers.draft import SheetDraft
from rules.sheets.readers.finishing import finish
from rules.sheets.readers.reading import Reading
from rules.sheets.sheet import Sheet

__all__ = ["MAX_BYTES", "Reading", "read_corrections", "read_file", "read_text"]

MAX_BYTES = 4 * archives.MIB
MAX_CHARACTERS = 50

_JSON = re.compile(r'\s*+(?:\{|\[\s*+[\[{])|[^{]{1,200}\{\s*+"')
"""Matches JSON, even after other text that would be taken for a stat block's name."""
_FENCED = re.compile(r"\s*+```\w*+\n(.*)```\s*+", re.DOTALL)
_COLOUR = re.compile(rb"\x1b\[[0-9;]*m")
_UNREAD = {
    b"%PDF": "A PDF can't be read. Copy its stat block, and paste it into /character import.",
    b"\xd0\xcf\x11\xe0": "That is an old Office file, or has a password. Save it as .xlsx or CSV.",
    b"{\\rtf": "That is rich text. Save it as plain text, or paste it into /character import.",
}


def read_file(
    data: bytes, filename: str = "", name: str | None = None, page: CodePage | None = None
) -> list[Reading]:
    """Read the characters in a file, whatever its format. One with no name takes the file's."""
    if len(data) > MAX_BYTES:
        raise Refusal(f"A character's file can be at most {MAX_BYTES:,} bytes.")
    for start, advice in _UNREAD.items():
        if data.startswith(start):
            raise Refusal(advice)
    path = PurePath(filename)
    if archives.is_archive(data):
        readings = workbook.read(grids.of_workbook(data))
    else:
        # A short text that is thick with colour codes would be taken for binary.
        data = _COLOUR.sub(b"", data)
        readings = _read(decode(data, page), table=path.suffix.lower() in (".csv", ".tsv"))
        if page is None and (unsure := doubt(data)):
            readings[0] = readings[0].but(doubt=f"{unsure} Or give the import an “alphabet”.")
    return _named(readings, name, path.stem.replace("_", " ").strip()[:NAME_LIMIT])


def read_text(text: str, name: str | None = None) -> list[Reading]:
    """Read pasted text: a stat block, or cells from a spreadsheet."""
    return _named(_read(text, table=False), name, "")


def read_corrections(lines: Iterable[str], sheet: Sheet, *, in_ratings: bool = False) -> Reading:
    """Read the lines that somebody has corrected, each on its own, as more of their sheet."""
    draft = SheetDraft(own=sheet)
    for line in lines:
        stat_block.take(draft, markup.plain_lines(line), in_ratings=in_ratings)
    return finish(draft)


def _read(text: str, *, table: bool) -> list[Reading]:
    text = markup.without_colours(fenced[1] if (fenced := _FENCED.fullmatch(text)) else text)
    if _JSON.match(text):
        document = parse_json(text)
        if "format" in document:
            return [Reading(**portable.read(document))]
        return [foundry.read(document)]
    if table or grids.is_delimited(text):
        return workbook.read({"": grids.of_csv(text)})
    return [stat_block.read(text)]


def _named(readings: list[Reading], given: str | None, fallback: str) -> list[Reading]:
    if len(readings) > MAX_CHARACTERS:
        raise Refusal(f"A file can bring {MAX_CHARACTERS} characters, and that one has more.")
    if given and len(readings) > 1:
        raise Refusal("That file has several characters, so they keep their own names.")
    named: dict[str, Reading] = {}
    for reading in readings:
        name = (given or "").strip() or reading.name or fallback
        if not name:
            raise Refusal(
                "No name was found. Put it on the first line, or give one with the import."
            )
        if fold(name) in named:
            raise Refusal(f"“{name}” is in that file twice. Give each character their own name.")
        named[fold(name)] = reading.but(name=name)
    return list(named.values())

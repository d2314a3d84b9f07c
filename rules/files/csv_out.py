"""CSV for spreadsheets, in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable

# Where the list separator is a semicolon, a spreadsheet starts a new cell in mid-text.
_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"']*[-=+@＝＋－＠])""")
_GUARD = re.compile(r"""(?:^|(?<=[;\t\r\n]))'(?=[\s"']*[-=+@＝＋－＠])""")


def write_csv(rows: Iterable[Iterable[str | int | None]]) -> bytes:
    """Write CSV with the byte-order mark that Excel needs. Pass numbers as numbers, not text."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    """Give a cell's text without the apostrophes that `write_csv` put in."""
    return _GUARD.sub("", cell)

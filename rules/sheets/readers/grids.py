"""The cells of a CSV file or a workbook, as text."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from typing import Any
from unicodedata import normalize

from rules.errors import Refusal
from rules.files import archives
from rules.files.csv_out import unguarded
from rules.names import tidy

Grid = dict[int, list[str]]
"""The rows that aren't empty, by their numbers."""

MAX_ROWS = 3_000
MAX_COLUMNS = 2_500
MAX_CELLS = 2_000_000
"""The most cells in a whole file, empty ones too."""
MAX_UNPACKED = 8 * archives.MIB

NUMBER = re.compile(r"\+?([0-9]{1,9})(?:[.,]0{1,2})? ?%?")
_DELIMITERS = ",;\t"
_NUMBER_CELL = {
    each: re.compile(rf'{each} ?"?[0-9]+(?:[.,]0+|[wWM][0-9]?)? ?%?"? ?(?={each}|$)', re.MULTILINE)
    for each in _DELIMITERS
}
_UNWORKED = re.compile(rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_TOO_LARGE = (
    f"A spreadsheet can have {MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells. "
    "Copy just the characters into a new one."
)


def is_delimited(text: str) -> bool:
    """Whether most lines, after a title and a header, have a number in a cell of its own."""
    lines = [line for line in text[:20_000].splitlines() if line.strip(" ,;\t")]
    counted = sum(bool(_NUMBER_CELL[_delimiter(text[:20_000])].search(each)) for each in lines[:60])
    return counted >= max(1, 0.7 * (len(lines[:60]) - 2)) and ":" not in "".join(lines[1:60])


def _delimiter(text: str) -> str:
    return max(_DELIMITERS, key=lambda d: (len(_NUMBER_CELL[d].findall(text)), text.count(d)))


def of_csv(text: str) -> Grid:
    text = re.sub(r'\A"?sep=."?\n', "\n", text)
    delimiter = _delimiter(text)
    if text.count(delimiter) + text.count("\n") > MAX_CELLS:
        raise Refusal(_TOO_LARGE)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return _grid(reader)
    except csv.Error as error:
        raise Refusal(f"Line {reader.line_num} of that CSV is broken: {error}.") from error


def of_workbook(data: bytes) -> dict[str, Grid]:
    """Read each visible worksheet, by its title."""
    # Loaded late: it is slow to import, and most imports are text.
    from openpyxl import load_workbook

    _check_archive(data)
    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            visible = [each for each in book.worksheets if each.sheet_state == "visible"]
            return {each.title: _grid(_shown(each, MAX_CELLS // len(visible))) for each in visible}
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise Refusal("That workbook can't be read. Save it again, as .xlsx or CSV.") from error


def _check_archive(data: bytes) -> None:
    members = archives.sizes(data)
    if "xl/workbook.xml" not in members:
        raise Refusal("That is not an .xlsx workbook. Save it as .xlsx, CSV or plain text.")
    if sum(members.values()) > MAX_UNPACKED:
        raise Refusal(f"A workbook can unpack to {MAX_UNPACKED:,} bytes, and that one is larger.")
    for xml in (archives.unpack(data, name) for name in members):
        # An entity can blow a short XML file up, and no spreadsheet program writes one.
        if b"<!ENTITY" in xml.replace(b"\0", b""):
            raise Refusal("That workbook defines XML entities. Save it again, as .xlsx or CSV.")
        # Such a cell would be read as empty.
        if _UNWORKED.search(xml):
            raise Refusal(
                "That workbook has formulas with no results. Open it in a spreadsheet program, "
                "and save it again."
            )


def _shown(worksheet: Any, budget: int) -> Iterator[list[str]]:
    """Read a worksheet's cells as a person sees them: 0.65 is 65% if it is formatted so."""
    worksheet.reset_dimensions()
    for row in worksheet.iter_rows():
        budget -= len(row) + 1
        if budget < 0:
            raise Refusal(_TOO_LARGE)
        yield [_text(cell) for cell in row]


def _text(cell: Any) -> str:
    if isinstance(cell.value, bool | str) or not isinstance(cell.value, int | float):
        return "" if cell.value is None else str(cell.value)
    percentage = "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format)
    return f"{100 * cell.value:.10g}%" if percentage else f"{cell.value:.10g}"


def _grid(rows: Iterable[list[str]]) -> Grid:
    grid: Grid = {}
    for number, row in enumerate(rows, start=1):
        if not "".join(row).strip():
            continue
        if len(grid) == MAX_ROWS or any(row[MAX_COLUMNS:]):
            raise Refusal(_TOO_LARGE)
        grid[number] = [tidy(normalize("NFC", unguarded(cell))) for cell in row[:MAX_COLUMNS]]
    return grid

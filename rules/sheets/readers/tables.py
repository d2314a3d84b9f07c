"""A stat block's tables, written out as lines in which every value stands beside its label."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile

from rules.names import fold
from rules.sheets import location_text
from rules.sheets.abilities import CHARACTERISTICS, standard_name
from rules.sheets.readers import known_names
from rules.sheets.readers.labels import DETAILS, LISTS, NOT_KEPT, SPELL_LISTS, meant_by
from rules.sheets.readers.markup import BULLET, Line
from rules.sheets.readers.table_columns import (
    CELL,
    COLUMNS,
    HANDS,
    HEAD,
    NUMBER,
    ROWS_TRIED,
    TableHeader,
    spaced_cells,
    table_under,
)

_DELIMITER = re.compile(r"[|\t]")


def written_out(lines: Sequence[Line]) -> Iterator[Line]:
    """Put every value of every table beside its label. Other lines stay as they are."""
    table: TableHeader | None = None
    above, wrapped = "", ""
    lines = list(_paired_with_row_below(list(_unstacked(_one_to_a_line(lines)))))
    for at, (line, below) in enumerate(pairwise([*lines, Line("")]), start=1):
        text, wrapped = f"{wrapped} {line.text}".strip(" "), ""
        if new := _header(text):
            rows = takewhile(_has_numbers, (each.text for each in lines[at : at + ROWS_TRIED]))
            table = new.completed(
                _cells(e) if _DELIMITER.search(e) else spaced_cells(e) for e in rows
            )
            is_headed = (
                table.of_spells and DETAILS.get(meant_by(above.strip(":")) or "") in SPELL_LISTS
            )
            yield Line(
                f"{table.heading_under(above)}:" if table.heading and not is_headed else "",
                "",
                line.indent,
            )
        elif table and (row := _row_of(table, text)):
            yield Line(row, BULLET, line.indent)
        elif _DELIMITER.search(text):
            yield Line(_side_by_side(_cells(text)), line.mark or BULLET, line.indent)
        elif table and table.of_weapons and _is_first_half(table, text, below.text):
            wrapped = text
        else:
            table = None if ":" in text or (text and not re.search("[0-9]", text)) else table
            yield line._replace(text=text)
        above = text or above


def _has_numbers(text: str) -> bool:
    return bool(re.search("[0-9]", text))


def _header(text: str) -> TableHeader | None:
    if _DELIMITER.search(text):
        return table_under(_cells(text))
    return None if HEAD.sub("", text).strip() else table_under(HEAD.findall(text))


def _row_of(table: TableHeader, text: str) -> str | None:
    """Write out a line that is a row of a table."""
    if _DELIMITER.search(text):
        cells = _cells(text)
        fits = len(table.columns) // 2 < len(cells) <= len(table.columns)
        return table.row(cells) if fits and table.fits(cells) else None
    if ":" in text or not re.search("[0-9]", text) or not _is_row(table, text):
        return None
    return table.row(spaced) if (spaced := table.cells_of(text)) else None


def _is_first_half(table: TableHeader, text: str, below: str) -> bool:
    """Whether a line is the start of a weapon's name, which a narrow column has wrapped."""
    is_words = known_names.is_a_name(text) and not (meant_by(text) or re.search("[0-9]{2}", text))
    return is_words and bool(_row_of(table, f"{text} {below}"))


def _is_row(table: TableHeader, text: str) -> bool:
    """Whether a line goes on with a table, and is not the next thing on the sheet."""
    label = fold(re.split("[0-9+]", text)[0])
    if table.of_locations:
        return bool(re.search(location_text.NAME, text, re.IGNORECASE) or not meant_by(label))
    return "," not in text.partition(" ")[2][-12:] and label not in DETAILS.keys() | NOT_KEPT


def _cells(text: str) -> list[str]:
    return [cell.strip() for cell in _DELIMITER.split(text.removeprefix("|").removesuffix("|"))]


def _side_by_side(cells: Sequence[str]) -> str:
    """Write out a row with no header: a value follows the label in the cell before it."""
    text = ""
    for before, cell in zip(["", *filter(None, cells)], filter(None, cells), strict=False):
        if meant_by(before) and not (CELL.match(cell) or meant_by(cell)):
            text += f": {cell}"
        elif not (fold(before) in LISTS and fold(cell) in COLUMNS):
            text += f" {cell}" if CELL.match(cell) and not HANDS.match(cell) else f", {cell}"
    return text.lstrip(", ")


def _is_label(text: str) -> bool:
    return bool(standard_name(text)) or fold(text) in DETAILS.keys() | NOT_KEPT


def _one_to_a_line(lines: Sequence[Line]) -> list[Line]:
    """Give a line to each label or value that a PDF has run together above or below a stack."""
    apart: list[Line] = []
    for at, line in enumerate(lines):
        words = line.text.split()
        if len(words) > 1 and all(map(_is_characteristic, words)):
            stack = lines[at + 1 : at + 1 + len(words)]
            is_stacked = all(NUMBER.fullmatch(each.text) for each in stack)
        else:
            stack = lines[max(0, at - len(words)) : at]
            is_stacked = all(map(str.isdigit, words)) and all(
                _is_characteristic(e.text) for e in stack
            )
        if is_stacked and len(stack) == len(words) > 1:
            apart += [line._replace(text=word) for word in words]
        else:
            apart.append(line)
    return apart


def _is_characteristic(text: str) -> bool:
    return standard_name(text) in CHARACTERISTICS


def _unstacked(lines: Sequence[Line]) -> Iterator[Line]:
    """Rebuild a table that a PDF pasted with a cell to a line: some labels, then as many values."""

    def sort(line: Line) -> str:
        if NUMBER.fullmatch(line.text):
            return "value"
        return "label" if _is_label(line.text) or known_names.is_known(line.text) else ""

    labels: list[Line] = []
    for what, run in ((what, list(run)) for what, run in groupby(lines, sort)):
        if what == "value" and len(run) == len(labels):
            pairs = zip(labels, run, strict=True)
            yield from (
                Line(f"{label.text} {value.text}", "", label.indent) for label, value in pairs
            )
        elif what == "value" and labels and len(run) > 1:
            # Which value is whose can't be told, so they stay together, to be doubted together.
            yield Line(" ".join(each.text for each in (*labels, *run)))
        else:
            yield from labels
            yield from () if what == "label" else run
        labels = run if what == "label" else []
    yield from labels


def _paired_with_row_below(lines: Sequence[Line]) -> Iterator[Line]:
    """Join a row of labels to the row of values below it."""
    below: set[int] = set()
    for at, line in enumerate(lines):
        if at in below:
            continue
        labels = _row(line.text)
        known = sum(_is_label(each) or known_names.is_known(each) for each in labels)
        if known > 1 and "," not in line.text and not meant_by(line.text):
            under = at + 1 if at + 1 < len(lines) and lines[at + 1].text else at + 2
            values = _row(lines[under].text) if under < len(lines) else []
            if values and not CELL.fullmatch(values[0]) and _DELIMITER.search(line.text):
                values, labels = values[1:], labels[len(labels) == len(values) :]
            fits = len(values) == len(labels) and all(map(CELL.fullmatch, values))
            if fits and not table_under(_row(line.text)):
                below.add(under)
                pairs = zip(labels, values, strict=True)
                line = Line(", ".join(map(" ".join, pairs)), "", line.indent)
        yield line


def _row(text: str) -> list[str]:
    return list(filter(None, _cells(text))) if _DELIMITER.search(text) else text.split()


def is_labels(text: str) -> bool:
    """Whether a line is a table's header, or its first label, and so nobody's name."""
    cells = _row(text)
    return bool(cells) and (all(map(_is_label, cells)) or table_under(cells) is not None)

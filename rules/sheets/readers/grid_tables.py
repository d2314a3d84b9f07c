"""The tables of weapons and hit locations in a spreadsheet, wherever on it they stand."""

import re
from collections.abc import Iterator
from itertools import groupby, islice

from rules.sheets import location_text, weapon_text
from rules.sheets.readers import known_names
from rules.sheets.readers.grids import Grid
from rules.sheets.readers.markup import BULLET, Line
from rules.sheets.readers.table_columns import ROWS_TRIED, TableHeader, table_under

_LOCATION_NAME = re.compile(location_text.NAME, re.IGNORECASE)


def lift(grid: Grid) -> tuple[Grid, list[Line]]:
    """Take the weapon and location tables out of a grid, as lines of a stat block."""
    grid, lines = {at: list(row) for at, row in grid.items()}, list[Line]()
    for at, row in grid.items():
        runs = groupby(range(len(row)), key=lambda column: bool(row[column]))
        for columns in [list(run) for filled, run in runs if filled]:
            block = slice(columns[0], columns[-1] + 1)
            if table := _table(row[block]):
                wider = slice(block.start, block.stop + 1)
                tried = islice(_rows_under(grid, at, table, block), ROWS_TRIED)
                whole = table.completed(each[wider] for each in tried)
                above = "".join(grid.get(at - 1, [])[block])
                lines.append(Line(f"{table.heading_under(above)}:"))
                row[block] = [""] * len(columns)
                block = block if len(whole.heads) == len(table.heads) else wider
                for below in _rows_under(grid, at, whole, block):
                    cells = below[block]
                    lines.append(
                        Line(whole.row(cells) if whole.fits(cells) else " ".join(cells), BULLET)
                    )
                    below[block] = [""] * len(cells)
    return {at: row for at, row in grid.items() if any(row)}, lines


def _rows_under(grid: Grid, at: int, table: TableHeader, block: slice) -> Iterator[list[str]]:
    """Give a table's rows. Past an empty row, it goes on only with what is plainly its own."""
    while row := grid.get(at + 1) or grid.get(at + 2):
        cells, is_apart = row[block], at + 1 not in grid
        if sum(map(bool, cells)) < 2 or table_under(cells):
            return
        sign = _LOCATION_NAME if table.of_locations else weapon_text.ANY_DIE
        if is_apart and not (sum(map(bool, cells)) > 2 and any(map(sign.search, cells))):
            return
        yield row
        at += 1 + is_apart


def _table(heads: list[str]) -> TableHeader | None:
    """Read a weapon or location table's header. A party's has abilities beside Name and Damage."""
    table = table_under(heads) if len(heads) <= 20 else None
    if table and (table.of_weapons or table.of_locations):
        return None if any(known_names.is_known(each) for each in heads[1:]) else table
    return None

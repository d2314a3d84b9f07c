"""The tables of weapons and hit locations in a spreadsheet, wherever on it they stand."""

from collections.abc import Iterator
from itertools import count, groupby, takewhile

from rules.sheets.readers import known_names
from rules.sheets.readers.grids import Grid
from rules.sheets.readers.markup import BULLET, Line
from rules.sheets.readers.table_columns import ROWS_TRIED, TableHeader, table_under


def lift(grid: Grid) -> tuple[Grid, list[Line]]:
    """The grid without such tables, and their rows as lines of a stat block."""
    grid, lines = {at: list(row) for at, row in grid.items()}, list[Line]()
    for at, row in grid.items():
        runs = groupby(range(len(row)), key=lambda column: bool(row[column]))
        for columns in [list(run) for filled, run in runs if filled]:
            block = slice(columns[0], columns[-1] + 1)
            if table := _table(row[block]):
                rows = [grid[each] for each in takewhile(grid.__contains__, count(at + 1))]
                wider = slice(block.start, block.stop + 1)
                whole = table.completed(each[wider] for each in rows[:ROWS_TRIED])
                above = "".join(grid.get(at - 1, [])[block])
                lines.append(Line(f"{table.heading_under(above)}:"))
                row[block] = [""] * len(columns)
                lines += _lift_rows(whole, rows, block if whole is table else wider)
    return {at: row for at, row in grid.items() if any(row)}, lines


def _lift_rows(table: TableHeader, rows: list[list[str]], block: slice) -> Iterator[Line]:
    """Write out the rows under a header, and blank their cells."""
    for row in rows:
        cells = row[block]
        if sum(map(bool, cells)) < 2 or table_under(cells):
            return
        yield Line(table.row(cells) if table.fits(cells) else " ".join(cells), BULLET)
        row[block] = [""] * len(cells)


def _table(heads: list[str]) -> TableHeader | None:
    """A party's header may have Name and Damage too, but it has abilities beside them."""
    table = table_under(heads) if len(heads) <= 20 else None
    if table and (table.of_weapons or table.of_locations):
        return None if any(known_names.is_known(each) for each in heads[1:]) else table
    return None

"""The tables of weapons and hit locations in a spreadsheet, wherever on it they stand."""

from itertools import count, groupby, takewhile

from rules.sheets.readers import known_names
from rules.sheets.readers.grids import Grid
from rules.sheets.readers.markup import BULLET, Line
from rules.sheets.readers.table_columns import TableHeader, table_under


def lift(grid: Grid) -> tuple[Grid, list[Line]]:
    """The grid without such tables, and their rows as lines of a stat block."""
    grid, lines = {at: list(row) for at, row in grid.items()}, list[Line]()
    for at, row in grid.items():
        runs = groupby(range(len(row)), key=lambda column: bool(row[column]))
        for columns in [list(run) for filled, run in runs if filled]:
            block = slice(columns[0], columns[-1] + 1)
            if table := _table(row[block]):
                lines.append(Line(f"{table.heading}:"))
                row[block] = [""] * len(columns)
                for below in (grid[each] for each in takewhile(grid.__contains__, count(at + 1))):
                    if sum(map(bool, below[block])) < 2 or table_under(below[block]):
                        break
                    lines.append(Line(table.row(below[block]), BULLET))
                    below[block] = [""] * len(below[block])
    return {at: row for at, row in grid.items() if any(row)}, lines


def _table(heads: list[str]) -> TableHeader | None:
    """A party's header may have Name and Damage too, but it has abilities beside them."""
    table = table_under(heads) if len(heads) <= 20 else None
    if table and (table.of_weapons or table.of_locations):
        return None if any(known_names.is_known(each) for each in heads[1:]) else table
    return None

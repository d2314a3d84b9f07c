"""A spreadsheet: one character down two columns, or a party with a row for each."""

import re
from itertools import zip_longest

from rules.errors import Refusal
from rules.names import fold
from rules.sheets.abilities import Kind, usual_kind
from rules.sheets.readers.draft import Draft, is_nothing
from rules.sheets.readers.grids import NUMBER, Grid
from rules.sheets.readers.labels import DETAILS, LISTS, NOT_KEPT
from rules.sheets.readers.reading import Reading

_ABILITY = {"ability", "abilities", "skill", "skills", "stat", "trait", "attribute"}
_VALUE = {"value", "total", "%", "score", "rating", "chance", "percent", "percentage"}
_KIND = {"kind", "type", "category"}
_NAME = {label for label, field in DETAILS.items() if field == "name"} | {"hero", "pc"}
_SUMS = {"total", "totals", "sum", "average", "mean"}
_NEARLY_A_NUMBER = re.compile(r"[-+−–]?[0-9.,' ]*[0-9] ?%?|#[A-Z/0!?]+")
_MAX_PARTY = 200


def read_workbook(grids: dict[str, Grid]) -> list[Reading]:
    """The characters of every worksheet that has any."""
    found = {title: _read(_without_empty_columns(grid)) for title, grid in grids.items()}
    drafts = [(title, draft) for title, each in found.items() for draft in each if not draft.empty]
    if not drafts:
        raise Refusal(
            "I found no abilities in that spreadsheet. It needs two columns, ability and value, "
            "or a header of Name and abilities with a row for each character."
        )
    for title, each in found.items():
        if grids[title] and all(draft.empty for draft in each):
            drafts[0][1].skip(f"the worksheet “{title}”")
    for title, draft in drafts if len(drafts) > 1 else ():
        draft.name = draft.name or title
    return [draft.finish() for _, draft in drafts]


def _without_empty_columns(grid: Grid) -> Grid:
    columns = [column for column in zip_longest(*grid.values(), fillvalue="") if any(column)]
    return dict(zip(grid, map(list, zip(*columns, strict=True)), strict=False))


def _read(grid: Grid) -> list[Draft]:
    """Whichever way more of the well-known abilities run tells the layout."""
    numbered = [at for at, row in grid.items() if any(map(NUMBER.fullmatch, row))]
    if not numbered:
        return []
    above = {at: row for at, row in grid.items() if at < numbered[0]}
    for at, row in above.items():
        headed = None not in (_column(row, _VALUE), _column(row, _ABILITY | {"name"}))
        if headed and not any(map(_well_known, row)):
            return [_one(grid, at)]
    across = {at: sum(map(_well_known, row[1:])) for at, row in above.items()}
    header = max(across, key=lambda at: (across[at], sum(map(bool, grid[at]))), default=None)
    down = sum(_well_known(row[0]) for at, row in grid.items() if at != header)
    if header is not None:
        wide = sum(map(bool, grid[header])) > 2 and _column(grid[header], _NAME) is not None
        if across[header] > down or (wide and across[header] == down):
            return _party(grid, header)
    return [_one(grid, None)]


def _well_known(cell: str) -> bool:
    return usual_kind(cell) is not Kind.SKILL and len(cell) < 40


def _column(header: list[str], labels: set[str]) -> int | None:
    folded = (fold(cell) for cell in header)
    return next((at for at, cell in enumerate(folded) if {cell, cell.rstrip("%")} & labels), None)


def _title(grid: Grid, before: int) -> str:
    """The first cell that stands alone above the table, which may be a name."""
    rows = (list(filter(None, row)) for at, row in grid.items() if at < before)
    return next((row[0] for row in rows if len(row) == 1 and fold(row[0]) not in LISTS), "")[:80]


def _one(grid: Grid, header: int | None) -> Draft:
    labels = grid[header] if header else []
    ability = _column(labels, _ABILITY)
    ability = (_column(labels, {"name"}) or 0) if ability is None else ability
    value, kind_at = _column(labels, _VALUE), _column(labels, _KIND)
    value = ability + 1 if value is None else value
    first = next(at for at, row in grid.items() if any(map(NUMBER.fullmatch, row)))
    draft, heading = Draft(_title(grid, header or first)), None
    for at, row in grid.items():
        label, text, *rest = [cell for cell in row if cell] + ["", ""]
        if header and at > header:
            label, text = row[ability], row[value]
        elif not header and any(map(NUMBER.fullmatch, rest)):
            raise Refusal(
                f"Row {at} has several numbers. Head the columns to read “Ability” and “Value” "
                "or, for a party, put the abilities across the top and a character in each row."
            )
        kind = fold(row[kind_at]) if kind_at is not None else ""
        if row == labels or (at < (header or 0) and fold(label) not in DETAILS):
            continue
        if kind == "savedroll":
            draft.saved_rolls[label] = text
        elif not text:
            heading = LISTS.get(fold(label))
        else:
            _take(draft, label, text, at, LISTS.get(kind, heading))
    return draft


def _party(grid: Grid, header: int) -> list[Draft]:
    labels = grid[header]
    name_at = _column(labels, _NAME)
    rows = {at: row for at, row in grid.items() if at > header and row != labels}
    if name_at is None and not any(NUMBER.fullmatch(row[0]) for row in rows.values()):
        name_at = 0
    if len(rows) > _MAX_PARTY:
        raise Refusal(f"That table has over {_MAX_PARTY} rows. Keep just the characters in it.")
    drafts, left_out = [], []
    for at, row in rows.items():
        draft = Draft(_title(grid, header) if name_at is None else row[name_at])
        if fold(draft.name) not in _SUMS:
            for column, (label, text) in enumerate(zip(labels, row, strict=True)):
                if column != name_at:
                    _take(draft, label, text, at, None)
        if draft.empty:
            left_out.append(f"row {at}, {next(filter(None, row))}")
        elif draft.name or len(rows) == 1:
            drafts.append(draft)
        else:
            raise Refusal(f"Row {at} has no name. Give each character one, in a “Name” column.")
    for row_skipped in left_out if drafts else ():
        drafts[0].skip(row_skipped)
    return drafts


def _take(draft: Draft, label: str, text: str, row: int, kind: Kind | None) -> None:
    label = re.sub(r" ?(?::|%|\(%\))$", "", label)
    if fold(label) in DETAILS:
        draft.detail(label, text)
    elif is_nothing(text) or fold(text) in _VALUE:
        return
    elif not label or fold(label) in NOT_KEPT | _SUMS:
        draft.skip(label or text)
    elif number := NUMBER.fullmatch(text):
        draft.rate(label, int(number[1]), kind)
    elif _well_known(label) or _NEARLY_A_NUMBER.fullmatch(text[:20]):
        raise Refusal(
            f"In row {row}, {label[:80]} is “{text[:40]}”. Write a whole number, such as 65 or 65%."
        )
    else:
        draft.skip(f"{label} {text}")

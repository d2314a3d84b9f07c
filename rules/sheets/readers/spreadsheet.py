"""A spreadsheet: one character down two columns, or a party with a row or a column for each."""

import re
from itertools import zip_longest

from rules.errors import Refusal
from rules.names import fold
from rules.rounding import divided_up
from rules.sheets import location_text, weapon_text
from rules.sheets.abilities import Kind, standard_name, usual_kind
from rules.sheets.readers import (
    grid_tables,
    inline_values,
    known_names,
    possession_lists,
    stat_block,
    write_up,
)
from rules.sheets.readers.draft import HIGHEST_MODIFIER, SheetDraft, is_nothing
from rules.sheets.readers.grids import NUMBER, Grid
from rules.sheets.readers.labelled_values import take as take_detail
from rules.sheets.readers.labels import (
    ARMS,
    CATEGORIES,
    CHR,
    DETAILS,
    LISTS,
    NO_NAME,
    NOT_KEPT,
    OWNED,
)
from rules.sheets.readers.sections import LOCATION

_ABILITY = {
    "ability",
    "abilities",
    "skill",
    "skills",
    "stat",
    "trait",
    "attribute",
    "characteristic",
}
_VALUE = {"value", "total", "final", "%", "score", "rating", "chance", "percent", "percentage"}
_KIND = {"kind", "type", "category"}
_NAME = {label for label, field in DETAILS.items() if field == "name"} | {"hero", "pc"}
_NO_TITLES = LISTS.keys() | _VALUE | {"values"}
_SUMS = {"total", "totals", "sum", "average", "mean"}
_WORKINGS = {"base", "bonus", "mod", "modifier", "current", "max", "maximum", "note", "notes"}
_NEARLY_A_NUMBER = re.compile(r"[-+−–]?[0-9.,' ]*[0-9] ?%?|#[A-Z/0!?]+")
_DICE = re.compile(r"([0-9]{0,2}) ?d([0-9]{1,3})(?: ?([-+−–]) ?([0-9]{1,3}))?", re.IGNORECASE)
_MAX_PARTY = 200


def read(grid: Grid) -> list[SheetDraft]:
    """Read the characters of one table."""
    grid, lines = grid_tables.lift(grid)
    grid = {at: ["CHA" if CHR.fullmatch(e) else e for e in row] for at, row in grid.items()}
    drafts = _read(_without_empty_columns(grid))
    if len(drafts) != 1:
        titled = SheetDraft(_title(grid, max(grid, default=0) + 1))
        drafts = [each for each in drafts if not each.empty] or [titled]
    if drafts[1:]:
        drafts[0].skip("a table of weapons or hit locations that is nobody's" if lines else "")
    else:
        stat_block.take(drafts[0], lines)
    for draft in drafts:
        draft.take_targets_as_ratings()
    return [each for each in drafts if not each.empty]


def _without_empty_columns(grid: Grid) -> Grid:
    columns = [column for column in zip_longest(*grid.values(), fillvalue="") if any(column)]
    return dict(zip(grid, map(list, zip(*columns, strict=True)), strict=False))


def _read(grid: Grid) -> list[SheetDraft]:
    """Read a table in the direction in which more of the well-known abilities run."""
    numbered = [at for at, row in grid.items() if any(map(_is_value, row))]
    if not numbered:
        return []
    above = {at: row for at, row in grid.items() if at < numbered[0]}
    for at, row in above.items():
        headed = None not in (_value_column(row), _column(row, _ABILITY | {"name"}))
        if headed and not any(map(_well_known, row)):
            return _each_named(grid, at)
    # A title may have a number in it, such as the year.
    known = {at: sum(map(_well_known, grid[at][1:])) for at in sorted(grid.keys() - numbered)}
    across = {at: count for at, count in known.items() if at in above or count > 1}
    header = max(across, key=lambda at: (across[at], sum(map(bool, grid[at]))), default=None)
    down = sum(_well_known(row[0]) for at, row in grid.items() if at != header)
    if header is not None:
        wide = sum(map(bool, grid[header])) > 2 and _column(grid[header], _NAME) is not None
        if across[header] > down or (wide and across[header] == down):
            return _party(grid, header, "row")
    for at, (corner, *names) in above.items():
        is_header = not corner or fold(corner) in _ABILITY | _NAME | LISTS.keys()
        reserved = _column(names, _WORKINGS | _KIND | _NAME | NOT_KEPT | DETAILS.keys())
        if down and is_header and reserved is None and sum(map(bool, names)) > 1:
            columns = zip(
                ("Name", *names), *(grid[each] for each in grid if each > at), strict=True
            )
            return _party(dict(enumerate(map(list, columns), start=1)), 1, "column")
    return [_one(grid, None)]


def _is_value(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell) or write_up.MASTERY.fullmatch(cell) or _DICE.fullmatch(cell))


def _well_known(cell: str) -> bool:
    return usual_kind(cell) is not Kind.SKILL and len(cell) < 40


def _column(header: list[str], labels: set[str]) -> int | None:
    folded = (fold(cell) for cell in header)
    return next((at for at, cell in enumerate(folded) if {cell, cell.rstrip("%")} & labels), None)


def _value_column(header: list[str]) -> int | None:
    """Find the column of values. An average is one beside a creature's dice, but not in a party."""
    has_dice = _column(header, {"dice", "roll"}) is not None
    return _column(header, _VALUE | {"average", "avg"} if has_dice else _VALUE)


def _title(grid: Grid, before: int) -> str:
    """Find the first cell that stands alone above the table, which may be a name."""
    rows = (list(filter(None, row)) for at, row in grid.items() if at < before)
    alone = (row[0] for row in rows if len(row) == 1 and not NO_NAME.fullmatch(row[0]))
    names = (
        cell for cell in alone if fold(cell) not in _NO_TITLES and not re.search("[:`#]", cell)
    )
    return next(names, "")[:80]


def _each_named(grid: Grid, header: int) -> list[SheetDraft]:
    """Read Ability and Value columns as one character, unless a third says whose each row is."""
    labels, name_at = grid[header], _column(grid[header], _NAME)
    if name_at is None or _column(labels, _ABILITY) is None:
        return [_one(grid, header)]
    tables: dict[str, Grid] = {}
    name = ""
    for at in (at for at in grid if at > header and grid[at] != labels):
        name = grid[at][name_at] or name
        tables.setdefault(name, {header: labels})[at] = grid[at]
    return [_one(table, header, name) for name, table in tables.items()]


def _one(grid: Grid, header: int | None, name: str = "") -> SheetDraft:
    labels = grid[header] if header else []
    ability = _column(labels, _ABILITY)
    ability = (_column(labels, {"name"}) or 0) if ability is None else ability
    value, kind_at = _value_column(labels), _column(labels, _KIND)
    value = ability + 1 if value is None else value
    first = header or next(at for at, row in grid.items() if any(map(_is_value, row)))
    draft, heading = SheetDraft(name or _title(grid, first)), None
    for at, row in grid.items():
        label, text, *rest = [cell for cell in row if cell] + ["", ""]
        if header and at > header:
            label, text = row[ability], row[value]
        elif not header and text and any(map(NUMBER.fullmatch, (label, *rest))):
            _side_by_side(draft, [cell for cell in row if cell], at)
            continue
        kind = fold(row[kind_at]) if kind_at is not None else ""
        if row == labels or (at < (header or 0) and fold(label) not in DETAILS):
            continue
        if kind == "savedroll":
            draft.saved_rolls[label] = text
        elif kind == "weapon" and fold(text) == fold(weapon_text.PUT_AWAY):
            draft.put_away.append(label)
        elif kind == "weapon" and (printed := weapon_text.read_values(label, text)):
            draft.arm(printed, f"{label} {text}")
        elif kind == "hitlocation":
            draft.locate(location_text.read_values(label, text), f"{label} {text}")
        elif not text or (kind not in LISTS and _is_modifier(draft, label, text)):
            heading = LISTS.get(fold(label))
        else:
            _take(draft, label, text, f"row {at}", LISTS.get(kind, heading), sure=kind in LISTS)
    return draft


def _side_by_side(draft: SheetDraft, cells: list[str], row: int) -> None:
    """Read a row of several abilities, each before its value, or of one after its kind."""
    kind = LISTS.get(fold(cells[0])) if len(cells) == 3 else None
    labels, values = cells[bool(kind) :: 2], cells[bool(kind) + 1 :: 2]
    if len(labels) != len(values) or any(map(NUMBER.fullmatch, labels)):
        raise Refusal(
            f"Row {row} has several numbers. Head the columns to read “Ability” and “Value” "
            "or, for a party, head each column with a character's name."
        )
    for label, text in zip(labels, values, strict=True):
        _take(draft, label, text, f"row {row}", kind)


def _party(grid: Grid, header: int, line: str) -> list[SheetDraft]:
    """Read one character from each row. `line` is what those were in the file: rows or columns."""
    labels = grid[header]
    name_at = _column(labels, _NAME)
    rows = {at: row for at, row in grid.items() if at > header and row != labels}
    if name_at is None and not any(_is_value(row[0]) for row in rows.values()):
        name_at = 0
    if len(rows) > _MAX_PARTY:
        raise Refusal(f"That table has over {_MAX_PARTY} {line}s. Keep just the characters in it.")
    drafts, left_out = [], []
    for at, row in rows.items():
        draft = SheetDraft(_title(grid, header) if name_at is None else row[name_at])
        if fold(draft.name) not in _SUMS:
            for column, (label, text) in enumerate(zip(labels, row, strict=True)):
                if column != name_at:
                    _take(draft, label, text, f"{line} {at}", None)
        if draft.empty:
            left_out.append(f"{line} {at}, {next(filter(None, row), '')}")
        elif draft.name or len(rows) == 1:
            drafts.append(draft)
        else:
            raise Refusal(f"{line.title()} {at} has no name. Give each character one, by “Name”.")
    for row_skipped in left_out if drafts else ():
        drafts[0].skip(row_skipped)
    return drafts


def _is_modifier(draft: SheetDraft, label: str, text: str) -> bool:
    """Take `Agility, +5` or `Agility modifier, 5`. `Stealth, 60` is somebody's skill."""
    number = NUMBER.fullmatch(text)
    is_only_a_category = fold(label) not in ARMS and not standard_name(label)
    is_small = number and int(number[1]) <= HIGHEST_MODIFIER and is_only_a_category
    said = fold(label) not in LISTS or text.startswith(("+", "-", "−", "–"))
    return fold(label) in CATEGORIES and bool(said or is_small) and draft.modify(label, text)


def _take(
    draft: SheetDraft, label: str, text: str, where: str, kind: Kind | None, *, sure: bool = False
) -> None:
    """Read a cell under its label. If the file is `sure` of an ability, any name will do."""
    label = re.sub(r" ?(?::|%|\(%\))$", "", label)
    label = known_names.rune_in(label, among_runes=kind is Kind.RUNE) or label
    if sure and (number := NUMBER.fullmatch(text)):
        draft.rate(label, int(number[1]), kind)
    elif fold(label) in DETAILS:
        take_detail(draft, label, text)
    elif is_nothing(text) or fold(text) in _VALUE or _is_modifier(draft, label, text):
        return
    elif fold(label) in OWNED:
        possession_lists.take(draft, label, text)
    elif fold(label) == "possession":
        possession_lists.take_one(draft, label, text)
    elif not label or fold(label) in NOT_KEPT | _SUMS:
        draft.skip(label or text)
    else:
        _take_value(draft, label, text, where, kind)


def _average(dice: re.Match[str]) -> int:
    """Work out the average of a creature's dice, rounded up."""
    added = int(dice[4] or 0) * (1 if dice[3] == "+" else -1)
    return max(1, divided_up(int(dice[1] or 1) * (int(dice[2]) + 1), 2) + added)


def _take_value(draft: SheetDraft, label: str, text: str, where: str, kind: Kind | None) -> None:
    line, number = f"{label} {text}", NUMBER.fullmatch(text)
    is_characteristic = usual_kind(label) is Kind.CHARACTERISTIC
    has_dice = weapon_text.ANY_DIE.search(text)
    if write_up.MASTERY.fullmatch(text):
        draft.rate_for_hero_wars(label, text)
    elif is_characteristic and (dice := _DICE.fullmatch(text)):
        draft.rate(label, _average(dice))
        draft.skip("dice, of which I took the averages")
    elif is_characteristic and not number and inline_values.FACT.fullmatch(line):
        inline_values.take(draft, line)
    elif LOCATION.match(line) and "%" not in text and not has_dice:
        stat_block.take_locations(draft, [line])
    elif number and known_names.is_a_name(label):
        draft.rate(label, int(number[1]), kind)
    elif number:
        draft.doubt(f"Skills: {label} {number[1]}%", "That is not the shape of a name.")
    elif "%" in text and has_dice and (printed := weapon_text.read_values(label, text)):
        draft.arm(printed, line)
    elif _well_known(label) or _NEARLY_A_NUMBER.fullmatch(text[:20]):
        raise Refusal(
            f"In {where}, {label[:80]} is “{text[:40]}”. Write a whole number, such as 65 or 65%."
        )
    else:
        draft.doubt(f"{label}: {text}", "I can't tell what it is.")

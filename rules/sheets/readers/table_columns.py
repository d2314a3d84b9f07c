"""A table's columns, and one of its rows as a line in which each value has its label."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from rules.names import fold
from rules.sheets import weapon_text, weapons
from rules.sheets.readers.labels import LISTS, any_of, meant_by
from rules.sheets.weapons import Use


class Column(Enum):
    """What a table's column holds."""

    NAME = auto()
    WEAPON = auto()
    LOCATION = auto()
    TOTAL = auto()
    VALUE = auto()
    DAMAGE = auto()
    STRIKE_RANK = auto()
    HIT_POINTS = auto()
    ARMOUR = auto()
    ARMOUR_AND_HIT_POINTS = auto()
    HIT_POINTS_AND_ARMOUR = auto()
    D20 = auto()
    TYPE = auto()
    RANGE = auto()
    OTHER = auto()


_HEADS = {
    Column.NAME: (
        "Name, Skill, Skills, Skill name, Ability, Rune, Runes, Passion, Passions, "
        "Characteristic, Characteristics, Stat, Attribute, Spell, Spells"
    ),
    Column.WEAPON: (
        "Weapon, Weapons, Weapon Attack, Weapon name, Melee Weapon, Missile Weapon, "
        "Melee Weapons, Missile Weapons, Ranged Weapon, Ranged Weapons, Attack, Attacks, Shield"
    ),
    Column.LOCATION: "Location, Locations, Hit Location, Hit Locations, Loc, Area",
    Column.TOTAL: "Total, Total %, Final, Full, Average, Avg",
    Column.VALUE: (
        "%, Skill %, Attack %, Att %, Att, Atk, Chance, Value, Score, Rating, Current, Cost"
    ),
    Column.DAMAGE: "Damage, Dmg, Dam",
    Column.STRIKE_RANK: "SR, Strike Rank",
    Column.HIT_POINTS: "HP, Hit Points, Pts, Points, Max HP, Max",
    Column.ARMOUR: "Armour, Armor, AP, Armour Points, Armor Points",
    Column.ARMOUR_AND_HIT_POINTS: "Armour/HP, Armor/HP, AP/HP, Armour / HP, Armor / HP, AP / HP",
    Column.HIT_POINTS_AND_ARMOUR: "HP/Armour, HP/Armor, HP/AP",
    Column.D20: "D20, 1D20, D20 Roll, Roll, Die, Melee, Melee D20",
    Column.TYPE: "Type, Damage Type",
    Column.RANGE: "Range",
    Column.OTHER: (
        "Base, Base %, Bonus, Mod, Modifier, Category, Rate, ENC, Length, Notes, Special, "
        "Parry, Parry %, Missile, Missile D20, Wounds, Exp, Check, Gain, Trained, Dice"
    ),
}
COLUMNS = {fold(head): column for column, heads in _HEADS.items() for head in heads.split(", ")}
_SPELT = ", ".join(_HEADS.values()).split(", ")
HEAD = re.compile(
    rf"(?:{any_of(*_SPELT, *(each.replace(' %', '%') for each in _SPELT))})(?!\S)", re.IGNORECASE
)
_NAMES = (Column.NAME, Column.WEAPON, Column.LOCATION)
NUMBER = re.compile(r"[0-9]{1,4} ?%?")
CELL = re.compile(r"[-+–—−]?[0-9].*|[-–—]")
_EMPTY = re.compile(r"[-–—]*|n/?a|none", re.IGNORECASE)
_WORD = re.compile(
    rf"(?:{weapon_text.DAMAGE}|[0-9]+ ?(?:[-–—/]{{1,2}}) ?[0-9]+|[0-9]+ %|\([^()]*\))\S*|\S+",
    re.IGNORECASE,
)
HANDS = re.compile(r"[12]-?h(?:and(?:ed)?)?\b.*", re.IGNORECASE)
_PAIRS = {
    Column.ARMOUR_AND_HIT_POINTS: (Column.ARMOUR, Column.HIT_POINTS),
    Column.HIT_POINTS_AND_ARMOUR: (Column.HIT_POINTS, Column.ARMOUR),
}
_LABELLED = {Column.STRIKE_RANK: "SR {}", Column.HIT_POINTS: "HP {}", Column.ARMOUR: "armour {}"}
_LABELLED |= dict.fromkeys(_PAIRS, "{}?")
ROWS_TRIED = 8
"""How many of a table's rows are looked at to complete its header."""
_RANGE = re.compile(r"[0-9]{1,2} ?[-–—]{1,2} ?[0-9]{1,2}")
_ARMS_HEADINGS = {None: "Weapons", Use.MELEE: "Melee weapons", Use.THROWN: "Missile weapons"}
_TYPES = {"s": "slashing", "i": "impaling", "c": "crushing", "ct": "slashing"}


class TableHeader:
    """A table's columns, by which its rows are read. The rows of one that `is_askew` are not."""

    def __init__(self, heads: Sequence[str], *, is_askew: bool = False) -> None:
        self.heads, self.is_askew = heads, is_askew
        columns = [COLUMNS.get(fold(re.sub(r"\(.*\)|[.:]", "", each))) for each in heads]
        self.of_weapons = Column.DAMAGE in columns or Column.STRIKE_RANK in columns
        self.of_locations = Column.LOCATION in columns
        self.of_spells = any(fold(each) in ("spell", "spells") for each in heads)
        self.is_one = len(set(columns) - {None}) > 1 and any(each in _NAMES for each in columns)
        self.columns: list[Column] = []
        for head, column in zip(heads, columns, strict=True):
            self.columns.append(self._here(column or Column.OTHER, head))
        first = next((at for at, each in enumerate(self.columns) if each in _NAMES), 0)
        self.heading = heads[first] if fold(heads[first]) in LISTS else "Spells" * self.of_spells
        if self.of_weapons or self.of_locations:
            self.heading = "Hit locations" if self.of_locations else arms_heading(heads[first])

    def completed(self, rows: Iterable[Sequence[str]]) -> "TableHeader":
        """Add a head for the D20 or the chance, if the rows have one and the header doesn't."""
        filled = [list(filter(None, row)) for row in rows]
        if self.of_locations and Column.D20 not in self.columns:
            return self._with_d20(filled)
        if not self.of_weapons or {Column.VALUE, Column.TOTAL} & set(self.columns):
            return self
        name, *others = filter(None, self.heads)
        whole = TableHeader([name, "%", *others])
        longer = (e for e in filled if len(e) == len(whole.heads) and NUMBER.fullmatch(e[1]))
        is_short = any(whole.fits(e) and ("%" in e[1] or not self.fits(e)) for e in longer)
        return whole if is_short else self

    def _with_d20(self, rows: Sequence[Sequence[str]]) -> "TableHeader":
        heads = list(filter(None, self.heads))
        for cells in rows:
            at = next((at for at, cell in enumerate(cells) if _RANGE.fullmatch(cell)), None)
            if at is not None and len(cells) == len(heads) + 1:
                return TableHeader([*heads[:at], "D20", *heads[at:]])
            if at is not None and at < len(heads) and COLUMNS.get(fold(heads[at])) in _LABELLED:
                return TableHeader(self.heads, is_askew=True)
        return self

    def fits(self, cells: Sequence[str]) -> bool:
        """Whether a row's values stand under their heads. Dice under SR have slipped a column."""
        given = _given(self.columns, cells)
        numbers = (given.get(each, "") for each in (Column.VALUE, *_LABELLED))
        has_slipped = self.of_weapons and any(map(weapon_text.ANY_DIE.match, numbers))
        return not (self.is_askew or has_slipped)

    def heading_under(self, above: str) -> str:
        """Give the table's heading. Weapons take their use from a heading just above it."""
        is_plain = self.heading == arms_heading("")
        return arms_heading(above) if is_plain and meant_by(above.strip(":")) else self.heading

    def _here(self, column: Column, head: str) -> Column:
        """Say what a head means in this table: after `Weapon`, `Skill` is the chance."""
        if self.of_locations and column is Column.RANGE:
            return Column.D20
        if self.of_weapons and column is Column.ARMOUR:
            return Column.HIT_POINTS
        if self.of_spells and column is Column.HIT_POINTS:
            return Column.VALUE
        named = self.columns if self.of_weapons else self.columns[-1:]
        return Column.VALUE if column in _NAMES and set(named) & set(_NAMES) else column

    def row(self, cells: Sequence[str]) -> str:
        """Write out a row that has a cell for each column."""
        if self.of_locations or self.of_weapons:
            return self._values(_given(self.columns, cells))
        starts = [at for at, each in enumerate(self.columns) if each in _NAMES][1:]
        if starts[-1:] == [len(self.columns) - 1]:
            return " ".join(cells)
        groups = zip([0, *starts], [*starts, len(cells)], strict=True)
        return ", ".join(filter(None, (self._ability(a, cells[a:b]) for a, b in groups)))

    def _value(self, given: dict[Column, str]) -> str:
        return given.get(Column.TOTAL if Column.TOTAL in self.columns else Column.VALUE, "")

    def _ability(self, start: int, cells: Sequence[str]) -> str:
        """Write out an ability's row. With no total, its other numbers are shown, to be doubted."""
        given = _given(self.columns[start:], cells)
        name = given.get(Column.NAME, "")
        others = " ".join(cell for cell in cells if cell != name and re.search("[0-9]", cell))
        marked = others + "?" * others[:1].isdigit()
        return f"{name} {self._value(given) or marked}".strip()

    def _values(self, given: dict[Column, str]) -> str:
        for pair, both in _PAIRS.items():
            if len(halves := given.get(pair, "").split("/")) == len(both):
                given |= zip(both, (e.strip(" -–—") or "0" for e in halves), strict=True)
                del given[pair]
        values = [label.format(given[each]) for each, label in _LABELLED.items() if each in given]
        name, chance, kind = (
            given.get(Column.NAME, ""),
            self._value(given),
            given.get(Column.TYPE, ""),
        )
        if self.of_locations:
            return " ".join([name, given.get(Column.D20, ""), *values])
        values = [chance + "%" * chance.isdigit(), given.get(Column.DAMAGE, ""), *values]
        if weapon_text.FAR.fullmatch(reach := f"range {given.get(Column.RANGE)}"):
            values.append(reach)
        return " ".join([name, *values, _TYPES.get(fold(kind), kind)]).strip()

    def cells_of(self, text: str) -> list[str] | None:
        """Cut a row that has only spaces between its cells; None if they don't fill the columns."""
        cells = spaced_cells(text)
        # A claw has no hit points of its own, so the last column may be empty.
        short = self.of_weapons and self.columns[-1] in (
            Column.HIT_POINTS,
            Column.RANGE,
            Column.OTHER,
        )
        if short and len(cells) == len(self.columns) - 1:
            cells.append("")
        at = next(at for at, each in enumerate(self.columns) if each in _NAMES)
        fits = len(cells) == len(self.columns) and not NUMBER.fullmatch(cells[at])
        if fits and Column.DAMAGE in self.columns:
            fits = not NUMBER.fullmatch(cells[self.columns.index(Column.DAMAGE)])
        return cells if fits and self.fits(cells) else None


def spaced_cells(text: str) -> list[str]:
    """Cut a row at its spaces, but for those in its name."""
    cells: list[str] = []
    in_name = named = False
    for word in _WORD.findall(text):
        is_value = bool(CELL.fullmatch(word) or weapon_text.ANY_DIE.match(word))
        is_value = is_value and not HANDS.fullmatch(word)
        if in_name and not is_value:
            cells[-1] += f" {word}"
        else:
            cells.append(word)
            in_name = not (is_value or named)
            named |= in_name
    return cells


def arms_heading(text: str) -> str:
    """Make the heading for a table of weapons, which keeps what a text says of their use."""
    return _ARMS_HEADINGS[weapons.manner_in(text)]


def _given(columns: Sequence[Column], cells: Sequence[str]) -> dict[Column, str]:
    """Give the cells that aren't empty. Of two columns of a kind, the first counts."""
    given: dict[Column, str] = {}
    for column, cell in zip(columns, cells, strict=False):
        given.setdefault(Column.NAME if column in _NAMES else column, cell)
    return {column: cell for column, cell in given.items() if not _EMPTY.fullmatch(cell)}


def table_under(heads: Sequence[str]) -> TableHeader | None:
    """Read a row of cells as a table's header, if it is one."""
    if len(heads) < 2 or any(map(NUMBER.fullmatch, heads)):
        return None
    return table if (table := TableHeader(heads)).is_one else None

"""The spells that Godtime ships, and a campaign's own rows, which come before them."""

from functools import cache
from importlib.resources import files
from typing import Any, Self

import yaml
from pydantic import Field

from rules.model import Record
from rules.names import fold
from rules.spells.rows import Magic, SpellRow

MAX_OWN_ROWS = 200


@cache
def _file() -> dict[str, Any]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    read: dict[str, Any] = yaml.load((files(__package__) / "catalogue.yaml").read_bytes(), loader)
    return read


@cache
def shipped() -> tuple[SpellRow, ...]:
    return tuple(
        SpellRow.model_validate({"name": name, "magic": magic, **(row or {})})
        for magic in Magic
        for name, row in _file()[magic].items()
    )


@cache
def _by_key() -> dict[str, SpellRow]:
    return {key: row for row in shipped() for key in row.keys}


def shipped_row(name: str) -> SpellRow | None:
    """Find a shipped spell by any of its names, given without points."""
    return _by_key().get(fold(name))


def family_magic(word: str) -> Magic | None:
    """Find the kind of magic of all the spells whose names begin with a word, such as Detect."""
    return next((each for each in Magic if word.lower() in _file()["families"][each]), None)


class Spellbook(Record, stored_as="spellbook"):
    """A campaign's catalogue. It stores only the rows that its GM has changed or added."""

    own: tuple[SpellRow, ...] = Field(default=(), max_length=MAX_OWN_ROWS)

    def row(self, name: str) -> SpellRow | None:
        """Find a spell by any of its names, given without points."""
        key = fold(name)
        if found := next((each for each in self.own if key in each.keys), None):
            return found
        usual = shipped_row(name)
        return usual and next((each for each in self.own if each.name == usual.name), usual)

    def rows(self) -> list[SpellRow]:
        by_name = {each.name: each for each in (*shipped(), *self.own)}
        return sorted(by_name.values(), key=lambda each: fold(each.name))

    def without(self, name: str) -> Self:
        return self.but(own=tuple(each for each in self.own if each.name != name))

    def with_row(self, row: SpellRow) -> Self:
        """Put in a row, in place of any of its name. One that is as shipped is not stored."""
        others = self.without(row.name)
        return others if row == shipped_row(row.name) else others.but(own=(*others.own, row))

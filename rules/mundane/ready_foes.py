"""Reads the ready foes from `ready_foes.toml`."""

import tomllib
from functools import cache
from importlib.resources import files

from rules import names
from rules.model import Name
from rules.mundane.foes import FoeKind, Shape


class ReadyFoe(FoeKind):
    """A kind of foe that every campaign has."""

    plural: Name


@cache
def everyone() -> dict[str, ReadyFoe]:
    """Give the ready foes by name, in the order of their list."""
    rows = tomllib.loads((files(__package__) / "ready_foes.toml").read_text("utf-8"))
    for row in rows.values():
        row["sheet"]["locations"] = Shape(row.pop("body", Shape.HUMANOID)).locations()
    return {name: ReadyFoe(name=name, **row) for name, row in rows.items()}


def called(typed: str) -> ReadyFoe | None:
    """Find the ready foe of just this name, or this plural."""
    wanted = names.fold(typed)
    fitting = (e for e in everyone().values() if wanted in map(names.fold, (e.name, e.plural)))
    return next(fitting, None)

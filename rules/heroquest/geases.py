"""The geases that Godtime lays when it leads, as no GM is there to word one."""

import tomllib
from collections.abc import Collection
from functools import cache
from importlib.resources import files

from rules.dice import Dice


@cache
def known() -> list[str]:
    return list(tomllib.loads((files(__package__) / "geases.toml").read_text("utf-8"))["geases"])


def drawn(held: Collection[str], dice: Dice) -> str:
    """Roll for a geas that a hero does not have yet."""
    free = [each for each in known() if each not in held] or known()
    return free[dice.die(len(free)) - 1]

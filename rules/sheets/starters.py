"""The ready-made characters that a player can start from."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from pydantic import Field

from rules.model import Frozen


class Starter(Frozen):
    """A character with no name yet. `sections` are the texts of its sheet, by their titles."""

    title: str
    about: str
    game: str = ""
    """The optional game that it is for, if any."""
    sections: dict[str, str]
    parts: dict[str, dict[str, Any]] = Field(default_factory=dict)


@cache
def starters() -> list[Starter]:
    listed = yaml.safe_load((files(__package__) / "starters.yaml").read_text("utf-8"))
    for each in listed:
        each["sections"] = {k: text.replace("; ", "\n") for k, text in each["sections"].items()}
    return [Starter.model_validate(each) for each in listed]

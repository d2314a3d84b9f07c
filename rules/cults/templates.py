"""Example cults, to play as they are or to start from."""

from importlib.resources import files

import yaml

from rules.cults.cult import Cult
from rules.cults.tables import DEFAULT_MODIFIERS

TEMPLATES = {
    row["name"]: Cult.model_validate(row | {"modifiers": DEFAULT_MODIFIERS | row["modifiers"]})
    for row in yaml.safe_load((files(__package__) / "templates.yaml").read_bytes())
}

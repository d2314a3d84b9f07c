"""Every name that can stand in a database or an export: kinds, their fields, and enums' values."""

from enum import Enum
from typing import get_args

from pydantic import BaseModel

from rules.campaign.core import Variant
from rules.campaign.core.campaigns import load_games
from rules.model import Record
from rules.store.journal import Account


def stored_names():
    load_games()
    roots = {**Record.kinds, **Variant.variants, "journal": Account}
    return {path for name, model in roots.items() for path in _paths(name, model, ())}


def _paths(path, annotation, above):
    yield path
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        yield from (f"{path}={member.value}" for member in annotation)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        annotation.model_rebuild()
        for name, field in annotation.model_fields.items() if annotation not in above else ():
            yield from _paths(f"{path}/{name}", field.annotation, (*above, annotation))
    else:
        for inner in get_args(annotation):
            yield from _paths(path, inner, above)

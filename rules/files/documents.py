"""JSON files: reading one, and saying what is wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from rules.errors import Refusal, explain


def parse_json(text: str) -> dict[str, Any]:
    """Parse a JSON object that is nested at most 200 deep."""
    try:
        document = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(f"That JSON can't be read: {error}. Export the file again.") from error
    if not isinstance(document, dict):
        raise Refusal("That JSON is not an export that I know: it should start with “{”.")
    return document


def check_version(document: dict[str, Any], newest: int) -> None:
    version = document.get("version")
    if isinstance(version, int) and version > newest:
        raise Refusal("That file is from a newer Godtime. Ask whoever hosts the bot to upgrade.")


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Turn a broken limit into a refusal that says where it is."""
    try:
        yield
    except ValidationError as error:
        path = " › ".join(str(part)[:40] for part in error.errors()[0]["loc"][:8])
        raise Refusal(f"In {what}{f', at {path}' if path else ''}: {explain(error)}") from error

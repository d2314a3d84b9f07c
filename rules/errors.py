"""The errors that a person is meant to read."""

from pydantic import ValidationError


class Refusal(Exception):
    """A refusal, which changes nothing. Its text names the cause and the way forward."""

    seconds: float = 0
    """The processor time for which it held the database's writer or reader."""


class NotAllowed(Refusal):
    """A refusal because the action is somebody else's to take."""


class NotFound(Refusal):
    """A name or a number matches nothing, or more than one thing."""


class NoCampaign(Refusal):
    """A refusal because no campaign covers this channel."""

    def __str__(self) -> str:
        return "There is no campaign here. Whoever will be the GM starts one with /campaign start."


class StorageFailure(Refusal):
    """The database could not be read or written, so the action did not happen."""


_PLAIN_CAUSES = {
    "int": "it should be a whole number",
    "float": "it should be a number",
    "bool": "it should be yes or no",
    "string": "it should be text",
    "tuple": "it should be a list",
    "list": "it should be a list",
    "dict": "it should be a set of names with values",
    "model": "it should be a set of names with values",
}
_WRONG_KIND = ("type", "parsing", "from_float", "parsing_size")


def explain(error: ValidationError) -> str:
    """Describe the first broken limit of a model in a sentence."""
    first = error.errors()[0]
    field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "value")
    field = "name" if field == "[key]" else field.replace("_", " ")[:80]
    cause = first["msg"].removeprefix("Value error, ").partition(" after validation")[0]
    for jargon in ("Input ", "String ", "Tuple ", "Dictionary "):
        cause = cause.replace(jargon, "it ")
    cause = cause.replace("greater than or equal to", "at least")
    cause = cause.replace("less than or equal to", "at most")
    kind, _, fault = first["type"].partition("_")
    if fault in _WRONG_KIND:
        cause = _PLAIN_CAUSES.get(kind, cause)
    return f"That won't do for “{field}”: {cause}."

"""The errors that a person is meant to read."""

from pydantic import ValidationError


class Refusal(Exception):
    """An action is refused and changes nothing. The text names the cause and the way forward."""


class NotAllowed(Refusal):
    """The action is somebody else's to take."""


class NotFound(Refusal):
    """A name or a number matches nothing, or more than one thing."""


class NoCampaign(Refusal):
    """The action needs a campaign, and none covers this channel."""

    def __str__(self) -> str:
        return "There is no campaign here. Whoever will be the GM starts one with /campaign start."


class StorageFailure(Refusal):
    """The database could not be read or written, so the action did not happen."""


def explain(error: ValidationError) -> str:
    """The first broken limit of a model, as a sentence."""
    first = error.errors()[0]
    field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "value")
    field = "name" if field == "[key]" else field.replace("_", " ")[:80]
    cause = first["msg"].removeprefix("Value error, ")
    for jargon in ("Input ", "String ", "Tuple ", "Dictionary "):
        cause = cause.replace(jargon, "it ")
    return f"That won't do for “{field}”: {cause.partition(' after validation')[0]}."

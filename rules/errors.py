"""The errors that a person is meant to read."""


class Refusal(Exception):
    """An action is refused and changes nothing. The text names the cause and the way forward."""


class NotAllowed(Refusal):
    """The action is somebody else's to take."""


class NotFound(Refusal):
    """A name or a number matches nothing, or more than one thing."""


class StorageFailure(Refusal):
    """The database could not be read or written, so the action did not happen."""

"""Recognises and logs the requests that Discord fails or refuses."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.cards.text import cut

log = logging.getLogger(__name__)

UNSENT = (discord.HTTPException, aiohttp.ClientError, OSError)
_INVALID_FORM_BODY = 50035
_LONGEST_ERROR = 300


@contextmanager
def best_effort(what: str) -> Iterator[None]:
    """Log and swallow Discord's errors, for a call that no game depends on."""
    try:
        yield
    except UNSENT as error:
        note_failure(what, error)


def note_failure(what: str, error: Exception) -> None:
    """Log a failed request: as an error if our message was malformed, or else as a warning."""
    level = logging.ERROR if is_malformed(error) else logging.WARNING
    log.log(level, "Could not %s: %s", what, briefly(error))


def is_malformed(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == _INVALID_FORM_BODY


def briefly(error: BaseException) -> str:
    """Put an error in one line. Discord's may list a fault for each command, or be a web page."""
    plain = isinstance(error, discord.HTTPException)
    text = str(error) if plain else f"{type(error).__name__}: {error}"
    return cut(" ".join(text.split()), _LONGEST_ERROR)

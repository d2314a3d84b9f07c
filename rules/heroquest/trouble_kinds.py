"""The kinds of trouble that befall a community, as the table of bad fates has them."""

from enum import StrEnum


class TroubleKind(StrEnum):
    """What a trouble is, and so which myths can mend it."""

    DISASTER = "disaster"
    RAIDS = "raids"
    SPIRITS = "bad spirits"
    SILENCE = "a god's silence"
    CHAOS = "Chaos"

"""What happened, in words. Cards, the log, recaps and the chronicle are all told from events."""

from enum import StrEnum

from rules.model import Frozen


class Topic(StrEnum):
    """What makes an event worth retelling in a recap or a chronicle."""

    SCENE = "scene"
    ROLL = "roll"
    SPEND = "spend"
    GAIN = "gain"
    LOSS = "loss"
    NEWS = "news"


class Event(Frozen):
    """One line of plain text. A secret one is for the GM, and for its `owner` if it has one."""

    text: str
    topic: Topic | None = None
    secret: bool = False
    owner: int | None = None

    def visible_to(self, user: int, *, gm: bool) -> bool:
        return not self.secret or gm or user == self.owner

"""A scene that is played outside any quest, such as a feast."""

from collections.abc import Iterable

from rules import tags
from rules.heroquest.quest import Scene
from rules.model import Record
from rules.tags import Tag


class MundaneScene(Record, stored_as="mundane scene"):
    """A channel's scene. It lasts until the next, until it is concluded, or until a day passes."""

    channel: int
    card: int
    scene: Scene

    def tags(self) -> Iterable[Tag]:
        return (tags.channel(self.channel),)

"""What is kept of a quest's story: its lines, its answers, its ending and what it left behind."""

from typing import Self

from pydantic import Field

from rules.events import Event, Quotation
from rules.model import Frozen, Record

LINES_KEPT = 120


class TalePassage(Frozen):
    """A myth's text with its dice rolled, and what its names in curly brackets stand for.

    Heroes and typed answers are looked up whenever it is told, so that it holds no copy of them.
    """

    text: str
    heroes: dict[str, int] = Field(default_factory=dict)
    written: dict[str, str] = Field(default_factory=dict)
    """The myth's own words for a name: a ready answer, or a role that nobody plays."""


class TaleLine(Frozen):
    """A sentence of the recap. One that is a `detail` is left out first, if the tale runs long."""

    passage: TalePassage
    scene: int
    detail: bool = False


class GivenAnswer(Frozen):
    """A hero's answer to a question: one that was `ready`, or their player's `own`."""

    character: int | None = None
    ready: str = ""
    own: Quotation | None = None


class GainsAndLosses(Frozen):
    """What a quest has given one hero for good, and what it has taken."""

    character: int
    fate: str = ""
    """How they ended, if they did not come home."""
    brought: tuple[str, ...] = ()
    left: tuple[str, ...] = ()


class Tale(Record, stored_as="tale"):
    """A quest's story, under the quest's own id. It outlasts the quest."""

    lines: tuple[TaleLine, ...] = ()
    answers: dict[str, GivenAnswer] = Field(default_factory=dict)
    """The answers that were given, by their questions' folded names."""
    ending: str = ""
    """The title of the quest's ending, if its myth has endings and was told to its end."""
    epilogue: TalePassage | None = None
    best: bool = False
    mended: bool = False
    """Whether the quest ended in a way that mends a trouble, even if it was made against none."""
    facts: tuple[str, ...] = ()
    """The myth's lasting facts that were true at the end."""
    fortunes: tuple[GainsAndLosses, ...] = ()
    news: tuple[Event, ...] = ()
    """What the return itself brought about."""

    def with_line(self, line: TaleLine, *, opening: bool = False) -> Self:
        """Add a line, unless it has been told. One that is `opening` goes first in its scene."""
        if any(each.passage == line.passage for each in self.lines):
            return self
        at = sum(each.scene < line.scene for each in self.lines) if opening else len(self.lines)
        return self.but(lines=(*self.lines[:at], line, *self.lines[at:])[-LINES_KEPT:])

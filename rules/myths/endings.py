"""How a myth can end, and how its stations are told afterwards."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from rules.model import Name
from rules.myths.conditions import Condition
from rules.myths.value_types import UNREAD, Misfit, Prose, Refers, Sentence, Written

MAX_ENDINGS = 8


class MythEnding(Written):
    """One way for a myth to end. A quest has the first whose condition holds at the return."""

    noun: ClassVar[str] = "an ending"
    synonyms: ClassVar[dict[str, str]] = {"name": "title", "if": "when", "text": "epilogue"}
    refers: ClassVar[dict[str, Refers]] = {"when": Refers.CONDITION}
    quoting: ClassVar[tuple[str, ...]] = ("epilogue",)

    title: Name
    when: Condition = ()
    epilogue: Prose = ""
    best: bool = False
    mends: bool = False


def misfit_endings(endings: Sequence[MythEnding]) -> Iterator[Misfit]:
    """List what keeps a myth's endings from giving each quest just one."""
    if not endings or all(each.title == UNREAD for each in endings):
        return
    for at, each in enumerate(endings[:-1]):
        if not each.when:
            cause = "only the last ending has no “when”. Give this one a condition, or move it."
            yield Misfit(cause, "endings", at, "when")
    if endings[-1].when not in ((), (UNREAD,)):
        cause = "the last ending is for when no other fits, so it has no “when”."
        yield Misfit(cause, "endings", len(endings) - 1, "when")
    best = [each.best for each in endings]
    if all(isinstance(each, bool) for each in best) and sum(best) != 1:
        yield Misfit("mark exactly one ending “best: yes”.", "endings")


class StationRecap(Written):
    """A station's sentence in the recap: `text` however it went, and one for each result."""

    noun: ClassVar[str] = "a recap"
    quoting: ClassVar[tuple[str, ...]] = ("text", "won", "lost")

    text: Sentence = ""
    won: Sentence = ""
    lost: Sentence = ""

    def after(self, won: bool | None) -> str:
        """Give the sentence for a result, or the plain one if that has none."""
        return {True: self.won, False: self.lost, None: ""}[won] or self.text

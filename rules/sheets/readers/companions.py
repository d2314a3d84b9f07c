"""Telling a character's own sections from those of an allied spirit, a mount or the like."""

from collections.abc import Iterable

from rules.errors import Refusal
from rules.sheets.abilities import CHARACTERISTICS
from rules.sheets.readers import inline_values
from rules.sheets.readers.draft import is_nothing
from rules.sheets.readers.markup import BOLD, BULLET
from rules.sheets.readers.sections import RATED, Matter, Section

_ONLY_A_PERSONS = ("passions", "reputation", "ransom")


class _Companion:
    """Another being's sections, from the one that names it."""

    def __init__(self, heading: Section) -> None:
        self.heading = heading
        self.sections = [heading]
        self.stats = set(inline_values.characteristics_in(heading.text))
        self.is_block = not heading.lines or heading.first.is_heading
        """Whether it is laid out as a stat block, and not as an entry of its owner's."""

    def takes(self, section: Section, own: list[Section], own_stats: set[str]) -> bool:
        """Whether a section goes on with this being. In doubt it does, and so is not stored."""
        head, line = self.heading.first, section.first
        stats = _stats(section)
        if stats and not own_stats and (self.stats or not self.is_block):
            return False
        if head.is_heading and line.is_heading and len(line.mark) <= len(head.mark):
            return head.mark == BOLD and self._repeats(section, own)
        if line.indent > head.indent:
            return True
        if self.sections[-1].first.indent > head.indent or (head.mark == line.mark == BULLET):
            return False
        if stats or self._repeats(section, own):
            self.is_block |= bool(stats)
            return True
        if any(word in section.whole.lower()[:12] for word in _ONLY_A_PERSONS):
            return False
        is_list = section.matter in (Matter.ABILITIES, Matter.PROSE, Matter.NOT_KEPT)
        return self.is_block or not (section.apart or (is_list and not self.stats))

    @staticmethod
    def _repeats(section: Section, own: list[Section]) -> bool:
        return bool(section.key) and any(each.key == section.key for each in own)


def set_aside(found: Iterable[Section]) -> tuple[list[Section], list[list[Section]]]:
    """Part the character's own sections from those of each other being in the text."""
    own: list[Section] = []
    others: list[_Companion] = []
    own_stats: set[str] = set()
    current = None
    for section in found:
        stats = _stats(section)
        again = own_stats.intersection(stats)
        titled = bool(own) and own[-1].matter is Matter.UNKNOWN and not RATED.search(own[-1].text)
        if section.matter is Matter.COMPANION and section.text and is_nothing(section.text):
            current = None
        elif section.matter is Matter.COMPANION:
            others.append(current := _Companion(section))
        elif current and current.takes(section, own, own_stats):
            current.sections.append(section)
            current.stats.update(stats)
        elif len(again) > 1 or (again and (titled or section.matter is Matter.UNKNOWN)):
            if len(again) == len(CHARACTERISTICS) and section.matter is Matter.FACTS:
                raise Refusal("That text has more than one stat block. Import them one at a time.")
            others.append(current := _Companion(own.pop() if titled else section))
            current.sections += [section] * titled
            current.is_block = section.matter is Matter.FACTS
        else:
            current = None
            own.append(section)
            own_stats.update(stats)
    return own, [each.sections for each in others]


def _stats(section: Section) -> list[str]:
    """List a section's characteristics. One alone under a strange label is a crystal's."""
    found = inline_values.characteristics_in(section.text)
    if section.matter is Matter.UNKNOWN:
        return found if len(found) > 1 else []
    return found if section.matter is Matter.FACTS else []

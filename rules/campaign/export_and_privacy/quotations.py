"""Taking a user's answers, and their heroes' names, out of the myth's text that quoted them."""

import re
from collections.abc import Mapping

from rules.campaign.export_and_privacy.own_words import ERASED
from rules.events import Event, Quotation
from rules.model import Frozen
from rules.myths import quotes
from rules.myths.tale import GivenAnswer


class Unquoting:
    """Erases what was quoted of a user. `stand_ins` has each erased character's new name."""

    def __init__(self, user: int, stand_ins: Mapping[int, str]) -> None:
        self._user, self._stand_ins = user, stand_ins

    def __call__(self, model: Frozen) -> Frozen:
        if isinstance(model, GivenAnswer) and model.own and model.own.owner == self._user:
            return model.but(own=None)
        if not isinstance(model, Event):
            return model
        gone = {each: new for each in model.quotes if (new := self._in_place_of(each))}
        if not gone:
            return model
        new_words = {
            spelling: new
            for each, new in gone.items()
            for spelling in quotes.spellings(each.name or each.text)
        }
        longest_first = map(re.escape, sorted(new_words, key=len, reverse=True))
        pattern = "|".join(longest_first)
        # A name can be a part of other words, unless the myth has run its brackets into one.
        for bounded in (rf"(?<![^\W_])(?:{pattern})(?![^\W_])", pattern):
            text, found = re.subn(bounded, lambda each: new_words[each[0]], model.text)
            if found >= len(gone):
                break
        return model.but(text=text, quotes=tuple(q for q in model.quotes if q not in gone))

    def _in_place_of(self, quotation: Quotation) -> str | None:
        if quotation.character:
            return self._stand_ins.get(quotation.character)
        return ERASED if quotation.owner == self._user else None

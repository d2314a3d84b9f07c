"""Explains the terms that cards use, in one plain line each."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from rules.model import Frozen


class GlossaryTerm(Frozen):
    """A word of one of the games, with what it means."""

    name: str
    line: str
    game: str
    also: tuple[str, ...] = ()
    """Other spellings, and the kindred words that the same line explains."""
    everyday: bool = False
    """Whether it is an ordinary word too, which counts only beside another term of its game."""

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.also)

    @property
    def title(self) -> str:
        """Write the name with a capital, to head its line."""
        return self.name[0].upper() + self.name[1:]


@cache
def terms() -> tuple[GlossaryTerm, ...]:
    games = tomllib.loads((files(__package__) / "glossary.toml").read_text("utf-8"))
    return tuple(
        GlossaryTerm(name=name, game=game, **entry)
        for game, entries in games.items()
        for name, entry in entries.items()
    )


def called(name: str) -> list[GlossaryTerm]:
    """List the terms that have this name, in any letter case."""
    return [term for term in terms() if term.name.lower() == name.lower()]


def terms_in(text: str) -> list[GlossaryTerm]:
    """List the terms that a text uses, once each, in the order in which it first does."""
    pattern, meanings = _finder()
    found = dict.fromkeys(meanings[each.lastindex or 0] for each in pattern.finditer(text))
    games = {term.game for term in found if not term.everyday}
    return [term for term in found if term.game in games]


@cache
def _finder() -> tuple[re.Pattern[str], dict[int, GlossaryTerm]]:
    """Build one pattern with a group for each spelling, and the term that each group stands for."""
    spelled = [(spelling, term) for term in terms() for spelling in term.spellings]
    # "Rune point" must be tried before "Rune", and "HeroQuest" before "heroquest".
    spelled.sort(key=lambda each: (-len(each[0]), each[0].islower()))
    groups = "|".join(
        f"((?i:{re.escape(spelling)}))(?:e?s|e?d|ing)?"
        if spelling.islower()
        else f"({re.escape(spelling)})s?"
        for spelling, _ in spelled
    )
    return re.compile(rf"\b(?:{groups})\b"), dict(enumerate((term for _, term in spelled), 1))

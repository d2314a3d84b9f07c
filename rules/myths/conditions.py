"""What a part of a myth can depend on: a fact, how a station went, or a role being played."""

import re
from collections.abc import Collection, Iterable, Mapping
from enum import Enum
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from rules import names
from rules.model import Name, Text

MAX_CLAUSES = 4
_CLAUSE = re.compile(
    r"(?P<not>not\s+)?(?P<name>.+?)(?:\s+(?:was|is)\s+(?P<nor>not\s+)?(?P<how>won|lost|played))?",
    re.IGNORECASE | re.DOTALL,
)


def _at_semicolons(given: object) -> object:
    """Split text into a list at semicolons only, as a fact or a name may hold a comma."""
    if not isinstance(given, str):
        return given
    return [each for each in given[:2_000].split(";") if each.strip()]


Facts = Annotated[tuple[Name, ...], Field(max_length=12), BeforeValidator(_at_semicolons)]
Condition = Annotated[
    tuple[Text, ...], Field(max_length=MAX_CLAUSES), BeforeValidator(_at_semicolons)
]
"""Clauses that must all hold, as in `promised the fish; The Ford was not lost`."""


class Test(Enum):
    """What a clause asks about the fact, station or role that it names."""

    FACT = None
    WON = "won"
    LOST = "lost"
    PLAYED = "played"


class Clause(NamedTuple):
    """One part of a condition, which tests a fact, a station or a role."""

    name: str
    test: Test
    negated: bool

    @classmethod
    def read(cls, text: str) -> "Clause":
        found = _CLAUSE.fullmatch(text.strip())
        if found is None:
            return cls(text, Test.FACT, False)
        how = found["how"] and found["how"].lower()
        return cls(found["name"], Test(how), bool(found["not"]) != bool(found["nor"]))


class Situation(NamedTuple):
    """What conditions are tested against: a quest's facts, latest results and roles, all folded."""

    facts: Collection[str] = ()
    results: Mapping[str, bool | None] = {}
    played: Collection[str] = ()

    def meets(self, condition: Iterable[str]) -> bool:
        return all(self._holds(each) != each.negated for each in map(Clause.read, condition))

    def _holds(self, clause: Clause) -> bool:
        name = names.fold(clause.name)
        if clause.test in (Test.WON, Test.LOST):
            return self.results.get(name) is (clause.test is Test.WON)
        return name in (self.played if clause.test is Test.PLAYED else self.facts)

"""Ratings: a target number of 1 to 20, and a mastery for each further 20."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rules.d100.check import Term
from rules.errors import Refusal
from rules.model import NAME_LIMIT, Frozen
from rules.rounding import rounded
from rules.sheets.abilities import ability_key
from rules.words import number

MASTERY = 20
MAX_RATING = 2_000

LACKING = 6
"""The rating of an ability that a hero does not have."""
DEFAULT_RESISTANCE = 14
IMPROVISING = -3
EXTRA_OPPONENT = -3
TOUCH = -5
PERCENT_A_POINT = 5

Rating = Annotated[int, Field(ge=1, le=MAX_RATING)]

_RATING = (
    r"(?P<number>[0-9]{1,9})(?:\s*(?P<percent>%)|\s*(?P<mark>[wmш])(?P<masteries>[0-9]{0,9}))?"
    r"(?:\s*\^\s*(?P<sign>[-+−–]?)(?P<edge>[0-9]{1,3}))?"
)
_NAME_LAST = re.compile(rf"{_RATING}(?:\s+(?P<name>[^\W\d_]\D*))?", re.IGNORECASE)
_NAME_FIRST = re.compile(rf"(?P<name>[^\W\d_].*?)[\s:]+{_RATING}", re.IGNORECASE)
_SPELLINGS = "Write a rating as 14, 5w, 17w2 or 85%, and an edge after it as ^3."


class RatingKind(StrEnum):
    """What a rating is of."""

    MUNDANE = "mundane ability"
    MAGIC = "magic"
    TRAIT = "trait"
    RELATIONSHIP = "relationship"
    FLAW = "flaw"
    FOLLOWER = "follower"
    SPIRIT = "spirit"


class Ability(Frozen):
    """A rating and its name. One that was typed may lack a name, and is of no known kind."""

    name: str = Field(default="", max_length=NAME_LIMIT)
    rating: Rating
    edge: int = 0
    kind: RatingKind | None = None
    lacking: bool = False
    """Whether it stands for one that the sheet does not have."""

    def __str__(self) -> str:
        edge = f"^{number(self.edge)}" if self.edge else ""
        return f"{self.name} {written(self.rating)}{edge}".strip()


def same_ability(one: str, other: str) -> bool:
    return ability_key(one) == ability_key(other)


def masteries(rating: int) -> int:
    return (rating - 1) // MASTERY


def target(rating: int) -> int:
    """Give a rating's target number, which the die must not exceed."""
    return rating - MASTERY * masteries(rating)


def written(rating: int) -> str:
    """Write a rating, as in `14`, `5w` or `17w2`."""
    held = masteries(rating)
    return f"{target(rating)}{'w' if held else ''}{held if held > 1 else ''}"


def from_percentage(percentage: int) -> int:
    """Convert a percentage to a rating, to the nearest point."""
    return rounded(percentage, PERCENT_A_POINT)


def total(terms: Sequence[Term]) -> int:
    """Add up a rating and its modifiers, which take it no lower than 1."""
    return max(1, sum(term.value for term in terms))


def resistance_to(amount: int, *, touch: bool) -> int:
    """Work out the resistance to a loan or a sized augment."""
    return max(1, amount + TOUCH * touch)


def added(term: Term) -> str:
    """Write one term of a sum, as in `− 3 improvising`."""
    return f"{'−' if term.value < 0 else '+'} {abs(term.value)} {term.label}"


def working(terms: Sequence[Term]) -> str:
    """Write a rating's sum: `Sword 5w + 2 Brave − 3 improvising = 4w`."""
    first, *others = terms
    parts = [f"{first.label} {written(first.value)}".lstrip()]
    parts += map(added, others)
    return " ".join([*parts, f"= {written(total(terms))}"] if others else parts)


def read(text: str) -> Ability | None:
    """Read `17w2`, `5M`, `85%`, `Troll 5w^3` or `14 steep cliff`; None for what is just a name."""
    text = text.strip()
    found = _NAME_LAST.fullmatch(text) or _NAME_FIRST.fullmatch(text)
    if found is None:
        if not any(map(str.isalpha, text[:1])) or re.search(r"\^|\s[0-9]", text):
            raise Refusal(f"“{text}” is not a rating. {_SPELLINGS}")
        return None
    rating = int(found["number"])
    if found["percent"]:
        rating = max(1, from_percentage(rating))
    elif found["mark"]:
        if not 1 <= rating <= MASTERY:
            raise Refusal(f"In “{text}”, the number before the mastery must be 1 to {MASTERY}.")
        rating += MASTERY * int(found["masteries"] or 1)
    if not 1 <= rating <= MAX_RATING:
        raise Refusal(f"A rating runs from 1 to {written(MAX_RATING)}, and “{text}” is outside it.")
    edge = int(found["edge"] or 0) * (1 if found["sign"] in (None, "", "+") else -1)
    return Ability(name=found["name"] or "", rating=rating, edge=edge)


def has_mastery(text: str) -> bool:
    """Whether a text is a rating that no other game could mean, such as `17w2`."""
    found = _NAME_LAST.fullmatch(text.strip()) or _NAME_FIRST.fullmatch(text.strip())
    return bool(found and found["mark"] and not re.search(r"[0-9]\s+[wm]", text, re.IGNORECASE))


def parse(text: str) -> Ability:
    """Read a rating, and refuse anything else."""
    if ability := read(text):
        return ability
    raise Refusal(f"“{text.strip()}” has no rating. {_SPELLINGS}")

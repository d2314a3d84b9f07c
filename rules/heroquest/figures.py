"""The gods and mortals of myth, whom a quester can be identified with."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import Field, model_validator

from rules import names
from rules.errors import Refusal
from rules.model import Name, Record
from rules.sheets.abilities import ability_key, standard_name
from rules.sheets.sheet import Sheet

MAX_LISTED = 24
"""The most Runes, skills or spells that a figure can list."""

Names = Annotated[tuple[Name, ...], Field(max_length=MAX_LISTED)]

_OF_EVERY_CULT = ("Cult Lore", "Worship")


class Figure(Record, stored_as="figure"):
    """A god or a mortal of myth. `skills` are a god's cult skills, or a mortal's famous ones."""

    name: Name
    runes: Names
    skills: Names = ()
    spells: Names = ()
    mortal: bool = False

    @model_validator(mode="after")
    def _can_be_rolled_for(self) -> Self:
        if self.mortal and not (self.runes and self.skills):
            raise Refusal(f"A mortal needs a Rune and a famous skill. Give {self.name} both.")
        if not self.mortal and len(self.runes) < 2:
            raise Refusal(
                f"A deity needs two Runes. Give {self.name} another, or make them mortal."
            )
        return self

    def unique_name(self) -> str:
        return self.name

    def rolls(self, sheet: Sheet, chosen: Iterable[str] = ()) -> tuple[str, str]:
        """Choose two of a deity's Runes, or a mortal's Rune and skill: as given, or the best."""
        skills = [*self.skills_on(sheet, famous=True), *self.skills] if self.mortal else []
        options = {name: name for name in (*self.runes, *skills)}
        noun = f"Rune{' or skill' if self.mortal else ''} of {self.name}"
        picked = [names.pick(standard_name(each) or each, options, noun) for each in chosen]
        best_first = dict.fromkeys([*picked, *sorted(options, key=sheet.value, reverse=True)])
        runes = [name for name in best_first if name in self.runes]
        pair = runes[0], next(n for n in best_first if n in skills) if self.mortal else runes[1]
        if len(set(picked) & set(pair)) < len(picked):
            needed = "one Rune and one skill" if self.mortal else "two different Runes"
            raise Refusal(f"To be {self.name}, roll {needed}.")
        return pair

    def skills_on(self, sheet: Sheet, *, famous: bool = False) -> list[str]:
        """List a sheet's skills that are the figure's too, best first. Broadsword is a Sword."""
        own = self.skills if famous else (*self.skills, *_OF_EVERY_CULT)
        fitting = [name for name in sheet.skills if any(_is_kind_of(name, each) for each in own)]
        return sorted(fitting, key=sheet.value, reverse=True)

    def shares(self, abilities: Iterable[str]) -> int:
        """Count the given Runes and skills that are the figure's own."""
        own = (*self.runes, *self.skills)
        return sum(any(_is_kind_of(name, each) for each in own) for name in abilities)


def _is_kind_of(name: str, kind: str) -> bool:
    key = ability_key(kind)
    return ability_key(name) == key or ability_key(name.partition("(")[0]).endswith(key)


def abilities_in(text: str) -> tuple[str, ...]:
    """Read the names in `Air, storm, Movement`, each once and in its standard spelling."""
    written = (standard_name(each) or each for each in names.split(text))
    return tuple({ability_key(name): name for name in written}.values())

"""What Hero Wars keeps about a character, and how it reads the rest of their sheet."""

import re
from collections.abc import Iterable, Iterator
from typing import ClassVar, Self

from pydantic import Field

from rules import names, tags
from rules.d100.tables import CHARACTERISTIC_MULTIPLIER
from rules.errors import NotFound, Refusal
from rules.herowars import ratings
from rules.herowars.augments import Augment
from rules.herowars.ratings import LACKING, MAX_RATING, Ability, RatingKind
from rules.model import Frozen, Name, Record
from rules.sheets import abilities as d100
from rules.sheets import spoken
from rules.sheets.character import Character, SheetPart
from rules.sheets.sheet import Sheet, Value
from rules.tags import Tag
from rules.words import count, listed

MAX_RATINGS = 200

_HEADINGS = {
    RatingKind.MUNDANE: "Abilities",
    RatingKind.MAGIC: "Magic",
    RatingKind.TRAIT: "Traits",
    RatingKind.RELATIONSHIP: "Relationships",
    RatingKind.FLAW: "Flaws",
    RatingKind.FOLLOWER: "Followers",
    RatingKind.SPIRIT: "Spirits",
}
_CONVERTED = {d100.Kind.RUNE: RatingKind.MAGIC, d100.Kind.PASSION: RatingKind.RELATIONSHIP}
_WRITTEN_UNDER = {
    RatingKind.FLAW: "flaw|weakness",
    RatingKind.FOLLOWER: "follower|sidekick|retainer",
    RatingKind.MAGIC: "magic|affinit|feat|spell|grimoire|rune",
    RatingKind.SPIRIT: "spirit|fetish",
    RatingKind.RELATIONSHIP: "relation|passion|communit|all(?:y|ies)|contact",
    RatingKind.TRAIT: "personality|trait|virtue",
}
"""The words in a write-up's headings."""


class Uses(Frozen):
    """How often a spirit can be called on in a day, and how often it has been today."""

    daily: Value = 1
    taken: Value = 0

    @property
    def left(self) -> int:
        return max(0, self.daily - self.taken)

    def changed(self, daily: int | None, left: int | None) -> Self:
        daily = self.daily if daily is None else daily
        if left is not None and left > daily:
            raise Refusal(f"It has {count(daily, 'use')} a day, so no more than that can be left.")
        return self.but(daily=daily, taken=self.taken if left is None else daily - left)


class Ratings(SheetPart, stored_as="herowars.ratings"):
    """A character's Hero Wars abilities, magic, traits, relationships, flaws and followers."""

    heading: ClassVar[str] = "Hero Wars"

    abilities: tuple[Ability, ...] = Field(default=(), max_length=MAX_RATINGS)
    spirit_uses: dict[Name, Uses] = Field(default_factory=dict, max_length=MAX_RATINGS)

    def tags(self) -> Iterable[Tag]:
        return (tags.SPIRITS_USED,) if any(uses.taken for uses in self.spirit_uses.values()) else ()

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [
            f"{heading}: {', '.join(map(self.describe, found))}"
            for kind, heading in _HEADINGS.items()
            if (found := self.of_kind(kind))
        ]

    def describe(self, ability: Ability) -> str:
        if ability.kind is not RatingKind.SPIRIT:
            return str(ability)
        uses = self.uses(ability)
        return f"{ability} ({uses.left} of {count(uses.daily, 'use')} left today)"

    def of_kind(self, *kinds: RatingKind) -> list[Ability]:
        return [each for each in self.abilities if each.kind in kinds]

    def exactly(self, name: str) -> Ability | None:
        key = d100.ability_key(name)
        named = [each for each in self.abilities if d100.ability_key(each.name) == key]
        named = named or [each for each in self.abilities if spoken.same(name, [each.name])]
        return named[0] if named else None

    def find(self, typed: str, sheet: Sheet) -> Ability:
        """Find the rating that a person means: a listed one, a sheet's percentage, or a typed one.

        A Rune or a standard skill that is on neither is lacking. Any other name is refused.
        """
        if found := self.exactly(typed):
            return found
        if percentage := sheet.exactly(typed):
            return converted(percentage)
        if found := ratings.read(typed):
            return found.but(kind=known.kind) if (known := self.exactly(found.name)) else found
        own = {each.name: each for each in self.abilities}
        if names.matching(typed, own):
            return names.pick(typed, own, "ability")
        if len(said := spoken.containing(typed, own)) == 1 and not sheet.called(typed):
            return own[said[0]]
        try:
            percentage = sheet.ability(typed)
        except NotFound as doubt:
            if names.matching(typed, (each.name for each in sheet.abilities())):
                raise
            every = [*own, *(each.name for each in sheet.abilities())]
            guess = (
                f" Did you mean {listed(close, 'or')}?"
                if (close := names.near(typed, every))
                else ""
            )
            raise NotFound(
                f"No ability is called “{typed}”.{guess} /herowars set adds one. For one that "
                f"they lack, type it with the usual rating: “{typed} {ratings.LACKING}”."
            ) from doubt
        if not sheet.lists(percentage.name):
            return converted(percentage._replace(value=0)).but(lacking=True)
        return self.exactly(percentage.name) or converted(percentage)

    def backer(self, typed: str) -> Ability:
        """Find a follower or a spirit by its name, or read one whose rating is typed."""
        own = {each.name: each for each in self.of_kind(RatingKind.FOLLOWER, RatingKind.SPIRIT)}
        given = None if self.exactly(typed) else ratings.read(typed)
        return given or names.pick(typed, own, "follower or spirit")

    def rollable(self, sheet: Sheet) -> Iterator[str]:
        yield from (each.name for each in self.abilities)
        yield from (each.name for each in sheet.abilities() if not self.exactly(each.name))

    def with_ability(self, ability: Ability) -> Self:
        if old := self.exactly(ability.name):
            return self.but(abilities=tuple(ability if e == old else e for e in self.abilities))
        if len(self.abilities) >= MAX_RATINGS:
            raise Refusal(f"A sheet holds {MAX_RATINGS} ratings, and this one is full.")
        return self.but(abilities=(*self.abilities, ability))

    def with_written(self, name: str, rating: str, heading: str) -> Self:
        """Add a rating from a write-up. Its heading tells its kind, or else its name does."""
        under = (
            kind for kind, words in _WRITTEN_UNDER.items() if re.search(words, heading.lower())
        )
        old = self.exactly(name)
        usual = old.kind if old else _CONVERTED.get(d100.usual_kind(name), RatingKind.MUNDANE)
        return self.with_ability(ratings.parse(rating).but(name=name, kind=next(under, usual)))

    def without(self, ability: Ability) -> Self:
        return self.but(
            abilities=tuple(each for each in self.abilities if each != ability),
            spirit_uses={n: uses for n, uses in self.spirit_uses.items() if n != ability.name},
        )

    def uses(self, spirit: Ability) -> Uses:
        return self.spirit_uses.get(spirit.name, Uses())

    def with_uses(self, spirit: Ability, uses: Uses) -> Self:
        if spirit.kind is not RatingKind.SPIRIT:
            raise Refusal(f"Only a spirit has uses, and {spirit.name} is not one.")
        return self.but(spirit_uses={**self.spirit_uses, spirit.name: uses})

    def calling(self, spirit: Ability) -> Self:
        """Take one of a spirit's uses."""
        uses = self.uses(spirit)
        if not uses.left:
            raise Refusal(f"{spirit.name} has no use left today. Uses return when the date moves.")
        return self.with_uses(spirit, uses.but(taken=uses.taken + 1))

    def rested(self) -> Self:
        return self.but(spirit_uses={n: uses.but(taken=0) for n, uses in self.spirit_uses.items()})


def converted(ability: d100.Ability) -> Ability:
    """Convert a D100 ability to a rating. A Rune is magic, and a Passion a relationship."""
    times = CHARACTERISTIC_MULTIPLIER if ability.kind is d100.Kind.CHARACTERISTIC else 1
    rating = ratings.from_percentage(ability.value * times) if ability.value else LACKING
    kind = _CONVERTED.get(ability.kind, RatingKind.MUNDANE)
    return Ability(name=ability.name, rating=min(MAX_RATING, max(1, rating)), kind=kind)


class Fortune(SheetPart, stored_as="herowars.fortune"):
    """A character's wounds and hero points. These buy bumps, and are not those of a heroquest."""

    heading: ClassVar[str] = "Hero Wars points and wounds"
    needs_approval: ClassVar[bool] = True

    hero_points: Value = 0
    wounds: Value = 0

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [f"{count(self.hero_points, 'hero point')}, {count(self.wounds, 'wound')}"]


class Readied(SheetPart, stored_as="herowars.readied"):
    """Augments that wait for a character's next contest. A giver is a character's id."""

    heading: ClassVar[str] = "Augments for the next contest"
    portable: ClassVar[bool] = False

    augments: tuple[Augment, ...] = ()

    def tags(self) -> Iterable[Tag]:
        return {tags.giver(each.giver) for each in self.augments}

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [str(each) for each in self.augments]


class Options(Record, stored_as="herowars.options"):
    """A campaign's choices among the house rules."""

    automatic_touch: bool = False
    """Whether touch adds a level to an automatic augment."""

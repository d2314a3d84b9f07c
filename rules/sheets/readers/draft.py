"""A sheet that a reader is filling in, whatever the format, and what it was not sure of."""

import re
from collections.abc import Sequence

from rules.errors import Refusal
from rules.model import NAME_LIMIT, TEXT_LIMIT
from rules.names import fold
from rules.sheets import location_text, spells
from rules.sheets.abilities import Kind, ability_key, standard_name, usual_kind
from rules.sheets.body import LocationLine
from rules.sheets.character import Hero
from rules.sheets.possessions import Possessions
from rules.sheets.readers.labels import ARMS, CATEGORIES
from rules.sheets.readers.reading import WrittenRating
from rules.sheets.sheet import MAX_ABILITIES, MAX_VALUE, Sheet
from rules.sheets.skills import Category, category_of
from rules.sheets.weapon_text import Printed
from rules.sheets.weapons import MAX_WEAPONS

HIGHEST_TARGET = 20
HIGHEST_MODIFIER = 25
"""Up to here, a number after a category's name is likelier its modifier than a skill."""

_SKIP_LENGTH = 40
_MODIFIER = re.compile(r"([-+−–]?) ?([0-9]{1,3}) ?%?")
_LISTS = ("rune_spells", "spirit_magic", "geases")
_NOTHING = {"", "-", "–", "—", "none", "n/a", "na", "nil"}


def is_nothing(text: str) -> bool:
    return text.lower().strip(" .") in _NOTHING


class SheetDraft:
    """A sheet that is being read, in any order. Of two values for one thing, the first stands.

    A draft of somebody's corrections to their `own` sheet is `trusting`: it takes their word that
    a name is what its heading says.
    """

    def __init__(self, name: str = "", own: Sheet | None = None) -> None:
        self.name = name
        self.own = own
        self.trusting = own is not None
        self.abilities: dict[Kind, dict[str, int]] = {kind: {} for kind in Kind}
        self.lists: dict[str, list[str]] = {field: [] for field in _LISTS}
        self.details: dict[str, object] = {}
        self.saved_rolls: dict[str, str] = {}
        self.modifiers: dict[Category, int] = {}
        self.categories: dict[str, Category] = {}
        self.other_names: dict[str, str] = {}
        self.locations: list[LocationLine] = []
        self.ratings: dict[str, WrittenRating] = {}
        self.hero = Hero()
        self.possessions = Possessions()
        self.weapons: dict[str, tuple[Printed, str]] = {}
        self.put_away: list[str] = []
        self.armour: list[str] = []
        self.introduction = ""
        self.has_epithet = False
        self.description: list[str] = []
        self.skipped: dict[str, None] = {}
        self.doubts: dict[str, str] = {}
        self._values: dict[str, int] = {}
        self._is_called = False

    @property
    def empty(self) -> bool:
        return not (self._values or self.weapons or self.ratings or self.locations)

    def skip(self, text: str) -> None:
        """Pass over something that is understood, and has no place on a sheet."""
        if text := " ".join(text.split()).strip(" ,;.:/|"):
            self.skipped[text if len(text) <= _SKIP_LENGTH else f"{text[:_SKIP_LENGTH]}…"] = None

    def doubt(self, line: str, why: str) -> None:
        """Set a line aside for a person to correct. It is written as in a stat block."""
        if line := " ".join(line.split()).strip(" ,;|"):
            self.doubts.setdefault(line[:TEXT_LIMIT], why)

    def call(self, name: str) -> None:
        """Take a name that is labelled as one. It beats a title, and not an earlier such name."""
        if not self._is_called:
            self.name, self._is_called = name, True
        elif fold(name) != fold(self.name):
            self.skip(f"a second name, {name}")

    def rate(
        self, name: str, value: int, kind: Kind | None = None, category: Category | None = None
    ) -> None:
        """Add an ability. A name that is a Rune's or a Passion's is that, wherever it stands."""
        name = " ".join(name.split())
        if not fold(name) or len(name) > NAME_LIMIT:
            self.doubt(f"{name} {value}%", f"A name has from 1 to {NAME_LIMIT} characters.")
            return
        if not 0 <= value <= MAX_VALUE:
            raise Refusal(f"{name} is {value:,}, and a value runs from 0 to {MAX_VALUE:,}.")
        if kind in (None, Kind.SKILL, Kind.CHARACTERISTIC) or standard_name(name):
            kind = usual_kind(name)
        assert kind
        name, key = standard_name(name) or name, ability_key(name)
        if key in self._values:
            if self._values[key] != value:
                line = f"{name} {value}{'%' * (kind is not Kind.CHARACTERISTIC)}"
                self.doubt(line, f"It is there twice. I kept the first, {self._values[key]}.")
            return
        if len(self.abilities[kind]) == MAX_ABILITIES:
            raise Refusal(f"A sheet can hold {MAX_ABILITIES} of each kind of ability.")
        self._values[key] = self.abilities[kind][name] = value
        if category and kind is Kind.SKILL:
            self.categorise(name, category)

    def categorise(self, skill: str, category: Category) -> None:
        if category_of(skill) is None:
            self.categories[skill] = category

    def rate_for_hero_wars(self, name: str, rating: str, heading: str = "") -> None:
        name = " ".join(name.split())
        new = WrittenRating(name=name, rating=rating, heading=heading)
        if len(name) > NAME_LIMIT:
            self.doubt(f"{name} {rating}", f"A name has at most {NAME_LIMIT} characters.")
        elif (first := self.ratings.setdefault(ability_key(name), new)).rating != rating:
            self.doubt(f"{name} {rating}", f"It is there twice. I kept the first, {first.rating}.")

    def take_targets_as_ratings(self) -> None:
        """Read a plain 17 as a rating, not 17%, if there are masteries and nothing over 20."""
        if self.ratings and all(value <= HIGHEST_TARGET for value in self._values.values()):
            for kind in (Kind.RUNE, Kind.PASSION, Kind.SKILL):
                for name, value in self.abilities[kind].items():
                    self.rate_for_hero_wars(name, str(max(1, value)), kind)
                self.abilities[kind] = {}

    def modify(self, label: str, text: str) -> bool:
        """Take a category's modifier, if that is what a label and a text are."""
        category, found = CATEGORIES.get(fold(label)), _MODIFIER.fullmatch(text.strip())
        if category and found:
            value = int(found[2]) * (-1 if found[1] not in ("", "+") else 1)
            if fold(label) not in ARMS or category not in self.modifiers:
                self.modifiers[category] = value
        return bool(category and found)

    def learn(self, entry: str, points: int | None, *, rune_magic: bool) -> None:
        """Add what is surely a spell, with `points` or else with any that its entry gives."""
        name, printed = spells.split(" ".join(entry.split()))
        written = spells.written(name, points or printed, rune_magic=rune_magic)
        if name and len(written) <= NAME_LIMIT:
            self.lists["rune_spells" if rune_magic else "spirit_magic"].append(written)
        else:
            label = "Rune spells" if rune_magic else "Spirit magic"
            self.doubt(f"{label}: {written}", f"A name has from 1 to {NAME_LIMIT} characters.")

    def arm(self, printed: Printed, text: str) -> None:
        """Add a weapon that was read from a text."""
        first, _ = self.weapons.setdefault(fold(printed.line.name), (printed, text))
        if len(self.weapons) > MAX_WEAPONS:
            raise Refusal(f"A sheet can hold {MAX_WEAPONS} weapons.")
        if first != printed:
            self.doubt(f"Weapons: {text}", "Another weapon has that name. I kept the first.")
        elif re.search("[0-9]", printed.unread):
            why = f"I kept it without “{printed.unread[:40]}”. Label each number: SR 7, 12 HP."
            self.doubt(f"Weapons: {text}", why)
        elif printed.unread:
            self.skip(f"{printed.line.name}: {printed.unread}")

    def locate(self, lines: Sequence[LocationLine], text: str) -> None:
        """Add the hit locations that were read from a text, or doubt it if there are none."""
        why = "" if lines else f"A hit location is written as in “Head {location_text.EXAMPLE}”."
        for line in (each for each in lines if each not in self.locations):
            if any(location_text.overlap(e, line) or e.name == line.name for e in self.locations):
                why = "Another hit location has that name or those numbers. I kept the first."
            else:
                self.locations.append(line)
        if why:
            self.doubt(f"Hit locations: {text}", why)

    def describe(self, text: str) -> None:
        if text.strip():
            self.description.append(text.strip())

    def absorb(self, other: "SheetDraft") -> None:
        """Add what another worksheet has of the same character."""
        for kind, abilities in other.abilities.items():
            for name, value in abilities.items():
                self.rate(name, value, kind, other.categories.get(name))
        for field, entries in other.lists.items():
            self.lists[field] += entries
        for printed, text in other.weapons.values():
            self.arm(printed, text)
        for line in other.locations:
            self.locate([line], line.name)
        self.details = other.details | self.details
        self.saved_rolls = other.saved_rolls | self.saved_rolls
        self.modifiers = other.modifiers | self.modifiers
        self.ratings = other.ratings | self.ratings
        self.hero = self.hero if self.hero.maximum else other.hero
        self.put_away += other.put_away
        self.armour += other.armour
        self.description += other.description
        self.skipped |= other.skipped
        self.doubts |= other.doubts

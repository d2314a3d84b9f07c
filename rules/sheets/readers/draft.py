"""A sheet that a reader is filling in: what each label means, whatever the format."""

import re

from rules.dice import parse
from rules.errors import Refusal
from rules.files.documents import reading
from rules.model import NAME_LIMIT
from rules.names import fold
from rules.sheets.abilities import Kind, ability_key, standard_name, usual_kind
from rules.sheets.character import Hero
from rules.sheets.readers.labels import DETAILS, NOT_KEPT, pieces
from rules.sheets.readers.reading import ABILITY_FIELDS, Reading
from rules.sheets.sheet import MAX_ABILITIES, MAX_VALUE, Sheet, Vital

_SKIPS_LISTED = 40
_SKIP_LENGTH = 40
_POINTS = re.compile(
    r"(?:([^\d(]+?)[ :]+)?([0-9]{1,4})(?: ?(?:/|of) ?([0-9]{1,4}))?(?: ?\((.*)\))?\.?"
)
_LISTS = ("rune_spells", "spirit_magic", "geases")
_NOTHING = {"", "-", "–", "—", "none", "n/a", "na", "nil"}


def is_nothing(text: str) -> bool:
    return text.lower().strip(" .") in _NOTHING


class SheetDraft:
    """Takes entries in any order. Of two values for one ability, the first stands."""

    def __init__(self, name: str = "") -> None:
        self.name = name
        self.abilities: dict[Kind, dict[str, int]] = {kind: {} for kind in Kind}
        self.lists: dict[str, list[str]] = {field: [] for field in _LISTS}
        self.details: dict[str, object] = {}
        self.saved_rolls: dict[str, str] = {}
        self.hero = Hero()
        self.repeated_characteristics = 0
        self._values: dict[str, int] = {}
        self._skipped: dict[str, None] = {}

    @property
    def empty(self) -> bool:
        return not self._values

    def skip(self, text: str) -> None:
        if text := " ".join(text.split()).strip(" ,;.:/|"):
            self._skipped[text if len(text) <= _SKIP_LENGTH else f"{text[:_SKIP_LENGTH]}…"] = None

    def rate(self, name: str, value: int, kind: Kind | None = None) -> None:
        """Add an ability. A name that is a Rune's or a Passion's is that, wherever it stands."""
        name = " ".join(name.split())
        if fold(name) in NOT_KEPT or not 0 < len(name) <= NAME_LIMIT:
            self.skip(f"{name} {value}")
            return
        if not 0 <= value <= MAX_VALUE:
            raise Refusal(f"{name} is {value:,}, and a value runs from 0 to {MAX_VALUE:,}.")
        if kind in (None, Kind.SKILL, Kind.CHARACTERISTIC) or standard_name(name):
            kind = usual_kind(name)
        assert kind
        name, key = standard_name(name) or name, ability_key(name)
        if key in self._values:
            self.repeated_characteristics += kind is Kind.CHARACTERISTIC
            if self._values[key] != value:
                self.skip(f"a second {name}, at {value}")
            return
        if len(self.abilities[kind]) == MAX_ABILITIES:
            raise Refusal(f"A sheet can hold {MAX_ABILITIES} of each kind of ability.")
        self._values[key] = self.abilities[kind][name] = value

    def absorb(self, other: "SheetDraft") -> None:
        """Add what another worksheet has of the same character."""
        for kind, abilities in other.abilities.items():
            for name, value in abilities.items():
                self.rate(name, value, kind)
        for field, entries in other.lists.items():
            self.lists[field] += entries
        self.details = other.details | self.details
        self.saved_rolls = other.saved_rolls | self.saved_rolls
        self.hero = self.hero if self.hero.maximum else other.hero
        self._skipped |= other._skipped

    def detail(self, label: str, text: str) -> None:
        """Take the text under one of the labels in `DETAILS`."""
        field, text = DETAILS[fold(label)], " ".join(text.split())
        if is_nothing(text):
            return
        if field == "name":
            self.name = text
        elif field in _LISTS:
            one = fold(label).endswith(("spell", "geas"))
            self.lists[field] += [text] if one else pieces(text.removesuffix("."))
        elif not self._value(field, text):
            self.skip(f"{label} {text}")

    def _value(self, field: str, text: str) -> bool:
        if field == "cult":
            self.details[field] = text.removesuffix(".")[:NAME_LIMIT]
        elif field == "lunar":
            self.details[field] = text.lower() in ("yes", "y", "true", "1")
        elif field.endswith("damage"):
            try:
                self.details[field] = str(parse(text.removesuffix(".")))
            except Refusal:
                return False
        else:
            first, *others = pieces(re.sub(r"(?<=\d)[.,]0+$", "", text)) or [""]
            if not (points := _POINTS.fullmatch(first)):
                return False
            self._points(field, int(points[2]), int(points[3] or points[2]), points[1] or points[4])
            if others:
                self.skip(", ".join(others))
        return True

    def _points(self, field: str, left: int, most: int, note: str | None) -> None:
        left = min(left, most)
        if field == "hero":
            self.hero = Hero(points=left, maximum=most)
        elif field == "rune_points":
            self.details |= {"rune_points": left, "max_rune_points": most}
            if note and note.strip():
                self.details.setdefault("cult", note[:NAME_LIMIT])
                return
        elif field in ("max_mp", "max_dp") and left < most:
            self.details |= {field: most, field.removeprefix("max_"): left}
        else:
            self.details[field] = left
        self.skip(note or "")

    def finish(self) -> Reading:
        if len(self.name) > NAME_LIMIT:
            raise Refusal(f"The name “{self.name[:40]}…” is over {NAME_LIMIT} characters long.")
        for field in ("rune_spells", "spirit_magic"):
            for spell in self.lists[field]:
                self.skip(spell if len(spell) > NAME_LIMIT else "")
            self.lists[field] = [each for each in self.lists[field] if len(each) <= NAME_LIMIT]
        fields = {
            **dict(zip(ABILITY_FIELDS, self.abilities.values(), strict=True)),
            "saved_rolls": self.saved_rolls,
            **{field: tuple(dict.fromkeys(entries)) for field, entries in self.lists.items()},
        }
        with reading(self.name or "that sheet"):
            sheet = _without_needless_overrides(Sheet.model_validate(fields | self.details))
        skipped = list(self._skipped)
        if more := skipped[_SKIPS_LISTED:]:
            skipped[_SKIPS_LISTED:] = [f"and {len(more):,} more"]
        return Reading(name=self.name, sheet=sheet, hero=self.hero, skipped=tuple(skipped))


def _without_needless_overrides(sheet: Sheet) -> Sheet:
    """A printed value that the rules would give anyway should go on following POW and CHA."""
    plain = Sheet(characteristics=sheet.characteristics)
    by_rule = {
        "max_mp": plain.maximum(Vital.MP),
        "max_dp": plain.maximum(Vital.DP),
        "spirit_damage": str(parse(plain.damage(Vital.MP))),
        "social_damage": str(parse(plain.damage(Vital.DP))),
    }
    sheet = sheet.but(**{f: None for f, value in by_rule.items() if getattr(sheet, f) == value})
    for vital in Vital:
        sheet = sheet.with_current(vital, sheet.current(vital))
    return sheet

"""What someone brings to a task or a blow: a skill within its limit, and their Will."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.d100.check import Term
from rules.model import Frozen
from rules.sheets.abilities import Kind, ability_key, unlisted
from rules.sheets.character import Character
from rules.sheets.weapons import is_weapon
from rules.will.arms import weapon_for
from rules.will.ledger import Ledger
from rules.will.limits import control_bonus, control_rune, skill_limit
from rules.will.oppositions import Rune
from rules.will.options import Options
from rules.will.planes import Place
from rules.will.runes import Runes
from rules.will.scales import POINT, Scale


class Skill(Frozen):
    """An ability of the sheet or, with a `value`, a number that was given on the scale in use."""

    name: str = "Skill"
    value: int | None = None
    rune: Rune | None = None
    """What limits it, unless the sheet names a governor."""


class Limit(NamedTuple):
    """The most that a rune lets a skill count for."""

    rune: Rune
    value: int


@dataclass(frozen=True)
class Doer:
    """A character, with as much of this game as a roll needs."""

    character: Character
    runes: Runes
    ledger: Ledger
    options: Options

    def limit(self, skill: Skill, scale: Scale) -> Limit | None:
        """Find the rune that governs a skill, and how far it lets it go. Weapons use Death."""
        sheet = self.character.sheet
        weapon = weapon_for(sheet, skill.name)
        keys = [ability_key(name) for name in (skill.name, weapon and weapon.skill) if name]
        superhero = self.ledger.superhero
        if superhero and ability_key(superhero.skill or "") in keys:
            return None
        governors = {ability_key(name): rune for name, rune in self.runes.governors.items()}
        armed = weapon or (is_weapon(skill.name) and sheet.rating(skill.name).kind is Kind.SKILL)
        usual = skill.rune or (Rune.DEATH if armed else None)
        if (rune := next((governors[key] for key in keys if key in governors), usual)) is None:
            return None
        presence = self.ledger.presence.get(rune, 0)
        return Limit(rune, skill_limit(self.runes, rune, presence, self.options, scale))

    def rating(self, skill: Skill, scale: Scale) -> Term:
        """Rate a skill for a roll. Its rune's limit caps it here, and never on the sheet."""
        value = skill.value
        if value is None:
            ability = self.character.sheet.rating(skill.name)
            times = POINT if ability.kind is Kind.CHARACTERISTIC else 1
            value = scale.of_percent(times * ability.value)
        if (limit := self.limit(skill, scale)) and limit.value < value:
            return Term(label=f"{skill.name} (limited by {limit.rune})", value=limit.value)
        written = skill.value is not None or self.character.sheet.exactly(skill.name)
        return Term(label=skill.name if written else unlisted(skill.name, value), value=value)

    def gives_away_runes(self, skill: Skill, place: Place, scale: Scale) -> bool:
        """Whether the sum would show something of hidden potentials or factors."""
        limited = "(limited by " in self.rating(skill, scale).label
        added = control_bonus(self.runes, place.plane, self.options)
        return self.runes.hidden and (limited or bool(added))

    def terms(self, skill: Skill, place: Place, scale: Scale) -> list[Term]:
        will = self.ledger.will(self.character, self.options)
        control = scale.of_points(control_bonus(self.runes, place.plane, self.options))
        bonus = [Term(label=control_rune(self.runes), value=control)] if control else []
        return [self.rating(skill, scale), *will_terms(will, place, scale, self.options), *bonus]


def will_terms(will: int, place: Place, scale: Scale, options: Options) -> list[Term]:
    """Give what current Will adds to a skill, which it does on a mythic plane."""
    value = scale.of_percent(will) if options.weak_will else scale.of_points(will)
    return [Term(label="Will", value=value)] if place.will_counts and value > 0 else []

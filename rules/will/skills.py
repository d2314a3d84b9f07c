"""What someone brings to a task or a blow: a skill within its limit, and their Will."""

from dataclasses import dataclass

from rules.d100.check import Term
from rules.model import Frozen
from rules.sheets.abilities import Kind, ability_key, unlisted
from rules.sheets.character import Character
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


@dataclass(frozen=True)
class Doer:
    """A character, with as much of this game as a roll needs."""

    character: Character
    runes: Runes
    ledger: Ledger
    options: Options

    def rating(self, skill: Skill, scale: Scale) -> Term:
        """The limit caps it here, and never on the sheet."""
        value, key = skill.value, ability_key(skill.name)
        if value is None:
            ability = self.character.sheet.rating(skill.name)
            times = POINT if ability.kind is Kind.CHARACTERISTIC else 1
            value = scale.of_percent(times * ability.value)
        governors = {ability_key(name): rune for name, rune in self.runes.governors.items()}
        rune, superhero = governors.get(key, skill.rune), self.ledger.superhero
        if rune and not (superhero and key == ability_key(superhero.skill or "")):
            presence = self.ledger.presence.get(rune, 0)
            limit = skill_limit(self.runes, rune, presence, self.options, scale)
            if limit < value:
                return Term(label=f"{skill.name} (limited by {rune})", value=limit)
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

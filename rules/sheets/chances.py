"""The chances that a sheet rolls at, for which a skill and its weapon's line count together."""

from rules.sheets import spoken, weapons
from rules.sheets.abilities import Ability, Kind, ability_key, usual_kind
from rules.sheets.body import Body
from rules.sheets.values import MAX_ABILITIES, STRIKE_RANK, SheetValues
from rules.sheets.weapons import Use, Weapon, WeaponLine


class RatedSheet(SheetValues):
    """A sheet's values, with the chance of each ability and weapon."""

    # A slot is no field, so it is neither stored, compared nor copied.
    __slots__ = ("_known",)

    def rating(self, name: str) -> Ability:
        """Find an ability that the rules or a myth name. One that nobody could have is 0."""
        return self._rolled(name) or self.at_base_chance(name) or Ability(name, usual_kind(name), 0)

    def lists(self, name: str) -> bool:
        """Whether the sheet has an ability or a weapon of this name."""
        return self._rolled(name) is not None

    def best(self, start: str) -> Ability:
        """Find the highest ability whose name starts so, such as any Worship; else its `rating`."""
        key = ability_key(start)
        fitting = (each for each in self.abilities() if ability_key(each.name).startswith(key))
        return max(fitting, key=lambda each: each.value, default=self.rating(start))

    def _rolled(self, name: str) -> Ability | None:
        """Find a listed ability as it is rolled. A roll asks many times, so answers are kept."""
        known: dict[str, Ability] = getattr(self, "_known", {})
        object.__setattr__(self, "_known", known)
        found = known.get(name) or self._with_its_weapon(name)
        if found and len(known) < MAX_ABILITIES:
            known[name] = found
        return found

    def _with_its_weapon(self, name: str) -> Ability | None:
        """Find a listed ability, with the chance that a weapon's line gives it, if one does."""
        own = self.exactly(name)
        if own and own.kind is not Kind.SKILL:
            return own
        if not own and self.reputation and ability_key(name) == "reputation":
            return Ability("Reputation", Kind.SKILL, self.reputation)
        lines = {line.name: line for line in self.weapons}
        named = spoken.same(name, lines) if own else spoken.alike(name, lines)
        skills = [self._skill_name(line) for line in self.weapons]
        if len(named) == 1:
            line = lines[named[0]]
            shared = skills.count(skill := self._skill_name(line)) > 1
            return Ability(line.name if shared else skill, Kind.SKILL, self._chance(line))
        if not own and len(alike := spoken.alike(name, self.skills)) == 1:
            own = self.rated(alike[0], Kind.SKILL)
        if not own or own.name not in skills:
            return own
        tied = (line for line, skill in zip(self.weapons, skills, strict=True) if skill == own.name)
        chances = set(map(self._chance, tied))
        return own._replace(value=chances.pop()) if len(chances) == 1 else own

    def weapon_lines(self) -> list[WeaponLine]:
        """List the sheet's weapons: its own lines, and one for each other skill with a weapon."""
        used = {self._skill_name(line) for line in self.weapons}
        others = [name for name in self.skills if name not in used and weapons.is_weapon(name)]
        kept = (name for name in others if not self.is_put_away(name))
        return [*self.weapons, *(WeaponLine(name=name) for name in kept)]

    def is_put_away(self, name: str) -> bool:
        return bool(self.put_away and spoken.alike(name, self.put_away))

    def held(self, name: str) -> Weapon | None:
        """Find the weapon of just this name, unless it has been struck out."""
        line = next((each for each in self.weapons if each.name == name), None)
        if line is None and self.is_put_away(name):
            return None
        return self.wielding(line or WeaponLine(name=name), self.body())

    def arms(self) -> list[Weapon]:
        """List the weapons that the character fights with: the sheet's, and a fist."""
        lines = self.weapon_lines()
        if not any(weapons.row_for(line.name) == "Fist" for line in lines):
            lines.append(WeaponLine(name="Fist"))
        whole = self.body()
        return [self.wielding(line, whole) for line in lines]

    def wielding(self, line: WeaponLine, whole: Body) -> Weapon:
        """Fill in a weapon's line for this character, whose `body` is `whole`."""
        weapon = weapons.wielded(line, self._skill_name(line), self._chance(line), whole)
        if not self.spell_bonuses:
            return weapon
        rank = weapon.strike_rank + self.spell_bonuses.get(STRIKE_RANK, 0)
        if line.strike_rank is not None:
            plain = self.without_spells().body()
            rank += whole.dex_rank - plain.dex_rank
            rank += (whole.siz_rank - plain.siz_rank) * (weapon.use is Use.MELEE)
        return weapon._replace(strike_rank=max(0, rank))

    def _skill_name(self, line: WeaponLine) -> str:
        if (name := line.skill or line.name) in self.skills:
            return name
        found = spoken.alike(name, self.skills)
        return found[0] if len(found) == 1 else name

    def _skill_for(self, line: WeaponLine) -> Ability:
        if (name := self._skill_name(line)) in self.skills:
            return self.rated(name, Kind.SKILL)
        base = self.at_base_chance(weapons.row_for(name) or name)
        return Ability(name, Kind.SKILL, base.value if base else 0)

    def _chance(self, line: WeaponLine) -> int:
        skill = self._skill_for(line)
        if line.chance is None:
            return skill.value
        return line.chance + skill.value - self.skills.get(skill.name, skill.value)

"""The roll to cast a spell: POW for spirit magic, and one of its Runes for Rune magic."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from rules import names
from rules.campaign.characters import hero_points
from rules.campaign.core import Act, Choice, Emphasis, Question
from rules.campaign.magic import paying as fuels
from rules.campaign.magic.casting import Casting
from rules.campaign.magic.paying import Fuel
from rules.campaign.mundane import current_skirmish, wounding
from rules.campaign.quest import ability_menus, gods_silence
from rules.campaign.rolls import Attempt, Consequence, roll
from rules.campaign.techniques import figures
from rules.d100.check import Check
from rules.d100.levels import Style
from rules.errors import Refusal
from rules.events import Tone
from rules.heroquest.silence import is_cult_of
from rules.heroquest.spells import Magic, added_mp_spent, cast_at
from rules.sheets.abilities import Kind
from rules.sheets.character import Character


class Invocation(Consequence, stored_as="spell.invocation"):
    """A spell that is being rolled for. An opponent's has no `fuel`, and costs nothing."""

    casting: Casting
    magic: Magic
    fuel: Fuel | None = None
    cost: int = 0
    added: int = 0
    """The caster's own MP that are added to Rune magic."""
    modifier: int = 0

    def check(self, act: Act) -> None:
        """Refuse it if it can't be paid for, or can't be cast at this moment."""
        caster = act.get(Character, self.casting.caster)
        if lack := self._shortage(act, caster, self.cost, self.added):
            raise Refusal(lack)
        if self.magic is Magic.RUNE:
            identity = self.fuel is Fuel.HERO_POINTS and fuels.full_identity(act, caster.id)
            gods_silence.check(act, caster, identity.figure.name if identity else caster.sheet.cult)
        self.casting.check_timing(act)
        if not hero_points.in_god_time(act, caster.id):
            spell, on_self = self.casting.mundane, self.casting.target == caster.id
            wounding.check_fit(act, caster, healing_self=bool(spell and spell.heals and on_self))

    def _bills(self, cost: int, added: int) -> dict[Fuel, int]:
        owed = ((self.fuel, cost), (Fuel.OWN_MP, added))
        return {fuel: amount for fuel, amount in owed if self.fuel and fuel and amount}

    def _shortage(self, act: Act, caster: Character, cost: int, added: int) -> str | None:
        lacks = (fuels.shortage(act, caster, *bill) for bill in self._bills(cost, added).items())
        return next(filter(None, lacks), None)

    def begin(self, act: Act, rune: str | None) -> None:
        """Roll now, unless the caster has first to pick a Rune."""
        caster = act.get(Character, self.casting.caster)
        if self.magic is Magic.SPIRIT:
            if rune:
                raise Refusal("Spirit magic is rolled with POW. Leave out “rune”.")
            self.roll_with(act, "POW")
        elif rune:
            if (ability := caster.sheet.ability(rune)).kind is not Kind.RUNE:
                raise Refusal(f"{ability.name} is no Rune. Name one of the spell's Runes.")
            self.roll_with(act, ability.name)
        elif len(runes := _runes(act, caster)[0]) == 1:
            self.roll_with(act, runes[0])
        elif runes:
            act.ask(WhichRune(invocation=self))
        else:
            raise Refusal(f"Rune magic is rolled with a Rune, and {caster.name} has none.")

    def roll_with(self, act: Act, ability: str) -> None:
        reserve = self.cost if self.fuel is Fuel.HERO_POINTS else 0
        attempt = Attempt(character=self.casting.caster, ability=ability, reserve=reserve)
        if not hero_points.in_god_time(act, self.casting.caster):
            attempt = attempt.but(style=Style.RUNEQUEST)
        roll(act, attempt.plus("modifier", self.modifier), then=self)

    def affects(self) -> tuple[int, ...]:
        return (self.casting.target,)

    def worth(self, check: Check, side: int) -> tuple[int, ...]:
        """Where Hero Points pay, a critical is worth buying only for less than it saves."""
        works, paid = cast_at(check.level(), self.magic)
        spent = check.sides[0].spent if self.fuel is Fuel.HERO_POINTS else 0
        return works, -self.cost * paid - spent

    def apply(self, act: Act, check: Check) -> None:
        name, (works, paid) = self.casting.spell.name, cast_at(check.level(), self.magic)
        caster = act.find(Character, self.casting.caster)
        owed = self.cost * paid, added_mp_spent(check.level(), self.added)
        if caster and self._shortage(act, caster, *owed):
            act.say(f"{name} fails: what was to pay for it is gone.", tone=Tone.BAD)
            return
        for fuel, amount in self._bills(*owed).items():
            fuels.pay(act, act.get(Character, self.casting.caster), fuel, amount, name)
        nothing = f"no {self.fuel}" if self.added else "nothing"
        free = f", and costs {nothing}" if self.fuel and not paid else ""
        if free or not works:
            act.say(f"{name} {'works' if works else 'fails'}{free}.")
        if works:
            self.casting.release(act)
        news = f"{check.sides[0].name}'s {name} {'works' if works else 'fails'}."
        current_skirmish.bring_down(act, self.casting.caster, news)


def _runes(act: Act, caster: Character) -> tuple[list[str], int]:
    """The caster's Runes, their god's first and then by rating; and how many are the god's."""
    sheet, identity = caster.sheet, fuels.full_identity(act, caster.id)
    worshipped = (each for each in figures.everyone(act) if is_cult_of(sheet.cult, each.name))
    god = identity.figure if identity else next(worshipped, None)
    divine: Iterable[str] = god.runes if god else ()
    held = [
        a.name
        for a in sheet.abilities(Kind.RUNE)
        if a.value and (a.name != "Mastery" or a.name in divine)
    ]
    held.sort(key=lambda name: (name not in divine, -sheet.value(name)))
    return held, sum(name in divine for name in held)


class WhichRune(Question, stored_as="spell.rune"):
    """Godtime doesn't know a spell's Runes, so the caster picks one."""

    fleeting: ClassVar[bool] = True

    invocation: Invocation

    def _caster(self, act: Act) -> Character:
        return act.get(Character, self.invocation.casting.caster)

    def text(self, act: Act) -> str:
        return (
            f"{self._caster(act).name} to roll one of {self.invocation.casting.spell.name}'s Runes."
        )

    def choices(self, act: Act) -> Iterator[Choice]:
        caster = self._caster(act)
        runes, divine = _runes(act, caster)
        for at, rune in enumerate(runes):
            chance = ability_menus.chance(act, Attempt(character=caster.id, ability=rune))
            label = f"Roll {rune} {chance}%" if caster.owner else f"Roll {rune}"
            emphasis = Emphasis.PLAIN if at else Emphasis.MAIN
            menu = "Another Rune…" if at >= max(1, divine) else None
            yield Choice(names.key(rune), label, [caster.owner], emphasis, menu)
        yield Choice("cancel", "Don't cast it", [caster.owner], cautious=True)

    def answer(self, act: Act, key: str, *texts: str) -> None:
        if key == "cancel":
            self.lapse(act)
            return
        self.invocation.check(act)
        runes, _ = _runes(act, self._caster(act))
        self.invocation.roll_with(act, next(each for each in runes if names.key(each) == key))

    def lapse(self, act: Act) -> None:
        act.say(f"{self.invocation.casting.spell.name} is not cast, and costs nothing.")

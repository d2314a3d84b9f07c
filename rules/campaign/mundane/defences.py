"""The answer to an attack: a parry, a dodge or none, and all that the blow then does."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, NamedTuple

from rules import names, tags
from rules.campaign.characters import lookup
from rules.campaign.core import Act, Choice, Emphasis, PickList, Question, TextBox
from rules.campaign.core.cards import Prompt
from rules.campaign.mundane import (
    armoury,
    current_skirmish,
    experience,
    remedies,
    running_spells,
    visibility,
    wounding,
)
from rules.campaign.quest import ability_menus
from rules.campaign.rolls import Attempt, attempts, roll_text
from rules.d100.check import Check, Roller
from rules.d100.levels import Level, Style
from rules.errors import NotFound
from rules.events import Topic
from rules.mundane import blows
from rules.mundane.blows import Armament, Exchanged, Might, Wear
from rules.mundane.foes import UNNAMED_WEAPON
from rules.mundane.injuries import Injuries
from rules.mundane.wear import WornWeapons
from rules.sheets import spoken
from rules.sheets.body import Location
from rules.sheets.character import Character, Status
from rules.sheets.weapons import Use, Weapon
from rules.spells.effects import Deed
from rules.tags import Tag
from rules.words import count, modifier_in

DODGE = "Dodge"
_TAKE, _MODIFIED = "take", "other"
_MOST_PARRIES = 20
_MIGHTS = {Might.NORMAL: "damage", Might.SPECIAL: "special damage", Might.MAXIMUM: "maximum damage"}


class Guard(NamedTuple):
    """One way to defend: with a weapon, or else by a dodge."""

    attempt: Attempt
    weapon: Weapon | None = None

    @property
    def name(self) -> str:
        return self.weapon.name if self.weapon else DODGE


def with_weapon(character: Character, weapon: Weapon) -> Attempt:
    """Attempt an attack or a parry. It earns its experience check once both sides have rolled."""
    ability = character.sheet.rating(weapon.name).name
    return Attempt(
        character=character.id, ability=ability, chance=weapon.chance, style=Style.RUNEQUEST
    )


def roll_damage(act: Act, wielder: Character, armament: Armament, might: Might, at: str) -> int:
    """Roll and tell a weapon's damage. `at` ends the sentence."""
    total, working = armament.roll(might, act.dice)
    text = f"{wielder.name} deals {total} {_MIGHTS[might]}{at}"
    act.say_roll(text, working, hidden=wielder.owner is None)
    return total


def tell_fumble(act: Act, roller: Roller, level: Level) -> None:
    if level is Level.FUMBLE:
        act.say(f"{roller.name} fumbles: the {act.if_gm('GM', 'table')} says what comes of it.")


def unanswered(act: Act, defender: int) -> dict[int, "Defence"]:
    """The attacks on a character that have yet to be answered, by their cards."""
    waiting = act.all(Prompt, tags.character(defender))
    return {each.card: each.question for each in waiting if isinstance(each.question, Defence)}


def withdraw(act: Act, defender: int) -> None:
    act.lapse(tags.character(defender), lambda each: isinstance(each.question, Defence))


class Defence(Question, stored_as="mundane.defence"):
    """An attack that has been rolled. No spell that is cast after that changes it."""

    fleeting: ClassVar[bool] = True

    attack: Roller
    armament: Armament
    defender: int
    ward: int = 0
    """The armour that spells gave the defender as the attack was rolled."""

    @property
    def hits(self) -> bool:
        return self._undefended.level().succeeded

    @property
    def _undefended(self) -> Check:
        return Check(sides=(self.attack,), style=Style.RUNEQUEST)

    def _attacker(self, act: Act) -> Character:
        return act.get(Character, self.attack.character or 0)

    def text(self, act: Act) -> str:
        name = act.get(Character, self.defender).name
        if self.hits:
            return f"{name} to parry, dodge or take the blow."
        return f"{name} is missed, but may parry to damage the weapon, at the risk of a fumble."

    def _guards(self, act: Act) -> dict[str, Guard]:
        """The parries, the best of the weapon in hand and any shield first, and then the dodge."""
        defender = act.get(Character, self.defender)
        if not wounding.can_fight(act, defender):
            return {}
        skirmish, worn = (
            current_skirmish.of(act, defender.id),
            lookup.part(act, WornWeapons, defender.id),
        )
        place = skirmish.place_of(defender.id) if skirmish else None
        weapon = armoury.in_hand(act, defender, place.weapon) if place else None
        held, earlier = weapon and weapon.name, place.defences if place else 0
        usable = [w for w in defender.sheet.arms() if w.use is Use.MELEE and worn.left(w)]
        at_hand = {e.name for e in usable if not held or e.name == held or blows.is_shield(e)}
        usable.sort(key=lambda e: (blows.is_fist(e), e.name not in at_hand, -e.chance))
        guards = [
            Guard(running_spells.parry_chance(act, with_weapon(defender, each), each), each)
            for each in usable[:_MOST_PARRIES]
            if not running_spells.forbidding(act, defender.id, Deed.PARRY)
        ]
        if not running_spells.forbidding(act, defender.id, Deed.DODGE):
            guards.append(Guard(Attempt(character=defender.id, ability=DODGE)))
        label, penalty = f"for {count(earlier, 'earlier defence')}", blows.FURTHER_DEFENCE * earlier
        return {
            names.key(each.name) if each.weapon else "dodge": each._replace(
                attempt=each.attempt.plus(label, penalty)
            )
            for each in guards
        }

    def choices(self, act: Act) -> Iterator[Choice]:
        defender, guards = act.get(Character, self.defender), self._guards(act)
        who, worn = [defender.owner], lookup.part(act, WornWeapons, defender.id)
        chances = {key: ability_menus.chance(act, each.attempt) for key, each in guards.items()}
        buttons = dict.fromkeys([*list(guards)[:1], *list(guards)[-1:]])
        # Which of the two is the better is one of a hidden character's numbers.
        ranked = sorted(buttons, key=lambda key: -chances[key]) if defender.owner else list(buttons)
        usual, labels = ranked[0] if ranked and self.hits else _TAKE, {}
        for key, guard in guards.items():
            labels[key] = label = f"{guard.name} {chances[key]}%" if defender.owner else guard.name
            if key in buttons:
                emphasis = Emphasis.MAIN if key == usual else Emphasis.PLAIN
                parry = "Parry" if label == UNNAMED_WEAPON else f"Parry: {label}"
                cautious = key == usual and not self._could_kill(act, defender)
                label = parry if guard.weapon else label
                yield Choice(key, label, who, emphasis, cautious=cautious, harmless=True)
            elif guard.weapon:
                size = f", {worn.left(guard.weapon)} HP" if defender.owner else ""
                yield Choice(key, label + size, who, menu="Another defence…", harmless=True)
        taking = "Take it" if self.hits else "Take it: no harm"
        emphasis = Emphasis.MAIN if usual == _TAKE else Emphasis.PLAIN
        yield Choice(_TAKE, taking, who, emphasis, cautious=not self.hits)
        if guards:
            boxes = [PickList("Defence", labels, ranked[0]), TextBox("Modifier", "−20", limit=6)]
            yield Choice(_MODIFIED, "With a modifier", who, menu="Another defence…", boxes=boxes)

    def _could_kill(self, act: Act, defender: Character) -> bool:
        """Whether the worst that could come of it is death by the end of the round."""
        if not (cell := blows.exchanged(self._undefended.level(), None)):
            return False
        body, injuries = defender.sheet.body(), lookup.part(act, Injuries, defender.id)
        most = self.armament.roll(cell.might, None).total
        spots = injuries.exposed(body).locations
        worst = (injuries.hit(body, each, most - self._armour(each, cell)) for each in spots)
        return any(each.after_round().doomed(body) for each in worst)

    def _armour(self, spot: Location, cell: Exchanged) -> int:
        return 0 if cell.ignores_armour else spot.armour + self.ward

    def answer(self, act: Act, key: str, *texts: str) -> None:
        guards = self._guards(act)
        guard = guards.get(key)
        if key == _MODIFIED:
            guard = names.pick_whole(texts[0], guards, "defence")
            modifier = modifier_in(texts[-1])
            guard = guard._replace(attempt=guard.attempt.plus("modifier", modifier))
        before = lookup.part(act, Injuries, self.defender)
        self.settle(act, guard)
        current_skirmish.bring_down(act, self.defender, self._news(act, before))

    def _news(self, act: Act, before: Injuries) -> str:
        defender = act.get(Character, self.defender)
        for hurt in lookup.part(act, Injuries, defender.id).hurts:
            if wound := hurt.damage - before.at(hurt.location).damage:
                size = f" for {wound}" if defender.owner else ""
                return f"{self.attack.name} wounds {defender.name}{size}: {hurt.title}."
        return f"{self.attack.name} does {defender.name} no harm."

    def lapse(self, act: Act) -> None:
        if self.hits:
            act.say("Play has moved on, and the blow is not worked out.")
        else:
            self.settle(act, None)

    def rollers(self) -> tuple[int, ...]:
        """A miss need not hold anybody up."""
        return () if self.hits else (self.attack.character or 0, self.defender)

    def tags(self) -> Iterable[Tag]:
        return (tags.character(self.defender),)

    def wait_or_settle(self, act: Act) -> None:
        tell_fumble(act, self.attack, self._undefended.level())
        if self._guards(act):
            act.ask(self)
        else:
            self.settle(act, None)

    def settle(self, act: Act, guard: Guard | None) -> None:
        attacker, defender = self._attacker(act), act.get(Character, self.defender)
        check = self._defend(act, guard) if guard else self._undefended
        parrying = guard.weapon if guard else None
        defence = check.level(1) if guard else None
        cell = blows.exchanged(check.level(), defence, parried=bool(parrying))
        if cell is None or defender.status is not Status.ACTIVE:
            dodged = guard and check.level().succeeded
            act.say(f"{defender.name} dodges it." if dodged else "No harm is done.")
        elif parrying and cell.countered:
            self._counter(act, defender, parrying, cell)
        else:
            self._land(act, defender, parrying, cell)
        if check.level().succeeded:
            experience.earn(act, attacker.id, self.attack.ability)
        if guard and check.level(1).succeeded:
            experience.earn(act, defender.id, guard.attempt.ability)
        running_spells.was_attacked(act, defender.id)

    def _defend(self, act: Act, guard: Guard) -> Check:
        """Roll the defence. A chance over 100 may then change the level of the attack."""
        act.settle_open_roll(self.defender)
        roller = attempts.make(act, guard.attempt)
        roller = roller.but(ability="parry" if guard.weapon else "dodge")
        check = Check(sides=(self.attack, roller), style=Style.RUNEQUEST)
        if (skirmish := current_skirmish.of(act, self.defender)) and (
            was := skirmish.place_of(self.defender)
        ):
            current_skirmish.note(act, self.defender, defences=was.defences + 1)
        roll_text.tell_side(act, check, 1)
        if check.level() is not self._undefended.level():
            act.say("What a chance has over 100 comes off both, so the attack is judged again.")
            roll_text.tell_side(act, check, 0)
            tell_fumble(act, self.attack, check.level())
        tell_fumble(act, roller, check.level(1))
        return check

    def _counter(self, act: Act, defender: Character, parrying: Weapon, cell: Exchanged) -> None:
        attacker = self._attacker(act)
        act.say(f"{defender.name} turns the blow.")
        try:
            struck = attacker.sheet.weapon(self.armament.name)
        except NotFound:
            return
        if cell.wear and parrying.damage and struck.use is Use.MELEE:
            armament = running_spells.armament(act, defender.id, parrying)
            at = f" to {attacker.name}'s {struck.name}"
            damage = roll_damage(act, defender, armament, cell.might, at)
            _batter(act, attacker, struck, damage, cell.wear)

    def _land(
        self, act: Act, defender: Character, parrying: Weapon | None, cell: Exchanged
    ) -> None:
        at = ", past any armour" if cell.ignores_armour else ""
        damage = roll_damage(act, self._attacker(act), self.armament, cell.might, at)
        if parrying and cell.wear:
            held = lookup.part(act, WornWeapons, defender.id).left(parrying)
            stops = f"{defender.name}'s {parrying.name} stops"
            if damage > held:
                text = f"{stops} {held}, and {damage - held} gets through."
                visibility.tell(act, defender, text, seen=f"{stops} only some of it.")
            else:
                act.say(f"{stops} it.")
            _batter(act, defender, parrying, damage, cell.wear)
            damage -= held
        if damage > 0 and act.get(Character, defender.id).status is Status.ACTIVE:
            face = act.dice.die(20)
            spot = wounding.exposed(act, defender).location_at(face)
            wounding.strike(act, defender, damage, spot, self._armour(spot, cell), f" (D20 {face})")
        if defender.owner and lookup.part(act, Injuries, defender.id).worst_first():
            act.offer(f"Heal {defender.name}", remedies.show(defender.id))


def _batter(act: Act, owner: Character, weapon: Weapon, damage: int, wear: Wear) -> None:
    """Take off a struck weapon what it loses. A fist's hit points are its arm's."""
    worn = lookup.part(act, WornWeapons, owner.id)
    if not (loss := wear.loss(damage, worn.left(weapon))):
        return
    arms = (e for e in wounding.exposed(act, owner).locations if "arm" in spoken.words(e.name))
    if blows.is_fist(weapon) and (arm := next(arms, None)) and owner.status is Status.ACTIVE:
        wounding.strike(act, owner, loss, arm, 0)
        return
    left, whose = (
        act.save(worn.plus(weapon.name, loss)).left(weapon),
        f"{owner.name}'s {weapon.name}",
    )
    if left:
        text = f"{whose} is down to {left} of {weapon.hit_points} HP."
        visibility.tell(act, owner, text, seen=f"{whose} is damaged.")
    else:
        act.say(f"{whose} is broken, and can't be used.", Topic.LOSS)

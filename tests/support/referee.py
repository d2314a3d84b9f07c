"""Replays a skirmish from its journal's dice, by the rules' tables and with none of the bot's code.

It takes from the journal only who attacked whom, where rounds ended, and who was set aside.
"""

import json
import re
from collections import Counter, deque
from copy import deepcopy
from dataclasses import dataclass, field

CRITICAL, SPECIAL, SUCCESS, FAILURE, FUMBLE = range(5)
PARRY = [
    row.split("|")
    for row in (
        "N P1|M! P1|M! Pa|M!|M!",
        "N A1|N P1|S Px|S|S",
        "S Ax|N A1|N P1|N|N",
        "S Aa|S Ax|N A1|-|N",
        "S Aa|S Ax|N A1|-|-",
    )
]
DODGE = [row.split() for row in ("- S S! M! M!", "- - S S S", "- - - N N")]
FACES = [
    *["Right Leg"] * 4,
    *["Left Leg"] * 4,
    *["Abdomen"] * 3,
    "Chest",
    *["Right Arm"] * 3,
    *["Left Arm"] * 3,
    *["Head"] * 2,
]
VITAL = ("Abdomen", "Chest", "Head")


def level(die, chance):
    chance = max(0, chance)
    if die >= min(100, 101 - (100 - chance + 10) // 20):
        return FUMBLE
    if die >= 96:
        return FAILURE
    if die <= max(1, (chance + 10) // 20):
        return CRITICAL
    if die <= max(1, (2 * chance + 5) // 10):
        return SPECIAL
    return SUCCESS if die <= max(5, chance) else FAILURE


@dataclass
class Arm:
    name: str
    chance: int
    sides: int
    plus: int
    rank: int
    points: int
    crushes: bool = False
    shoots: bool = False


@dataclass
class Body:
    """A humanoid. `arms` are its weapon and then any shield, and `bonus` is a die's sides."""

    points: int
    armour: int
    dex: int
    dodge: int
    bonus: int
    arms: list
    stance: str = "best"
    is_foe: bool = False
    spare: Arm | None = None
    """What an archer draws once they can't shoot."""
    wounds: Counter = field(default_factory=Counter)
    shocked: bool = False
    maimed: bool = False
    dead: bool = False
    aside: bool = False
    defences: int = 0

    def full(self, place):
        usual = max(2, -(-self.points // 3))
        return usual + (place == "Chest") - place.endswith("Arm")

    def times(self, place):
        return self.wounds[place] // self.full(place)

    @property
    def left(self):
        return self.points - self.wounds.total()

    @property
    def bleeding(self):
        return sum(self.times(place) >= 2 for place in VITAL)

    @property
    def able(self):
        felled = self.times("Head") or self.times("Chest") or self.times("Abdomen") >= 2
        return not (felled or self.left <= 2 or self.shocked or self.dead or self.aside)

    @property
    def held(self):
        """What is unbroken and, for a foe, has the sound arms that it needs."""
        useless = sum(self.times(each) > 0 for each in ("Left Arm", "Right Arm")) * self.is_foe
        if useless == 2:
            return []
        return [e for e in ([self.spare] if useless and self.spare else self.arms) if e.points]

    @property
    def weapon(self):
        return self.held[0]

    def take(self, place, damage):
        full = self.full(place)
        if place in VITAL:
            self.wounds[place] += damage
            self.dead |= self.times(place) >= 3
        else:
            self.wounds[place] += min(damage, 2 * full)
            self.shocked |= damage >= 2 * full
            self.maimed |= damage >= 3 * full


class Referee:
    def __init__(self, bodies, silent=None):
        self.bodies, self.silent = deepcopy(bodies), silent
        self.dice, self.last, self.attacks = deque(), (0, -99), 0

    def replay(self, table):
        """Go through every entry that stands, and compare the result with what is stored."""
        for (body,) in table.sql(
            "SELECT body FROM journal WHERE state = 'standing' ORDER BY number"
        ):
            entry = json.loads(body)
            self.dice.extend(entry.get("dice", ()))
            for event in entry.get("events", ()):
                self._follow(event["text"])
            assert not self.dice, f"no rule calls for the dice {self.dice} of {entry}"
        self._compare(table)
        return self

    def _follow(self, text):
        if found := re.fullmatch(r"([\w ]+) attacks ([\w ]+)\.", text):
            self._attack(self.bodies[found[1]], self.bodies[found[2]], found[2] == self.silent)
        elif re.fullmatch(r"Round \d+ is over\.", text):
            self._end_round()

    def _die(self, sides):
        rolled, face = self.dice.popleft()
        assert rolled == sides
        return face

    def _damage(self, wielder, arm, might):
        die = (lambda sides: sides) if might == "M" else self._die
        twice = might != "N" and not arm.crushes
        total = sum(die(arm.sides) + arm.plus for _ in range(1 + twice))
        if wielder.bonus and not arm.shoots:
            total += die(wielder.bonus) + wielder.bonus * (might != "N" and arm.crushes)
        return total

    def _guard(self, defender, arm):
        """Give the defence's chance, and its weapon if it is a parry."""
        ready = [e for e in defender.held if not (e.shoots or arm.shoots)]
        parry = max(ready, key=lambda each: each.chance, default=None)
        penalty = 20 * defender.defences
        if parry and defender.stance != "dodge":
            is_likelier = max(0, parry.chance - penalty) >= max(0, defender.dodge - penalty)
            if is_likelier or defender.stance == "parry":
                return parry.chance - penalty, parry
        return defender.dodge - penalty, None

    def _attack(self, attacker, defender, is_silent):
        arm, self.attacks = attacker.weapon, self.attacks + 1
        assert attacker.able
        assert defender.able
        assert (arm.rank, -attacker.dex) >= self.last, "somebody acted out of their rank"
        self.last = (arm.rank, -attacker.dex)
        if (attack := level(self._die(100), arm.chance)) >= FAILURE:
            return
        chance, parry = self._guard(defender, arm)
        defender.defences += 1
        cell = (PARRY if parry else DODGE)[attack][level(self._die(100), chance)]
        if cell == "-":
            return
        if " A" in cell:
            wear(arm, self._damage(defender, parry, cell[0]), cell[-1])
            return
        damage = self._damage(attacker, arm, cell[0])
        if " P" in cell:
            held = parry.points
            wear(parry, damage, cell[-1])
            damage -= held
        if damage > 0:
            place = FACES[self._die(20) - 1]
            self._wound(defender, place, damage - defender.armour * ("!" not in cell), is_silent)

    def _wound(self, defender, place, damage, is_silent):
        if damage <= 0:
            return
        after = deepcopy(defender)
        after.take(place, damage)
        if is_silent and (after.dead or after.maimed or after.bleeding or after.left <= 0):
            defender.aside = True
        else:
            defender.take(place, damage)

    def _end_round(self):
        self.last = (0, -99)
        for each in (each for each in self.bodies.values() if not each.dead):
            each.wounds[""] += each.bleeding
            each.defences, each.dead = 0, each.left <= 0

    def _compare(self, table):
        hurts = {each["id"]: each["hurts"] for each in table.records("injuries")}
        is_over = not table.records("skirmish")
        for name, body in self.bodies.items():
            if is_over and not body.dead and (body.left <= 0 or body.bleeding):
                continue  # The end of a skirmish may spare them.
            stored = table.record("character", name)
            wounds = {
                each["location"]: sum(wound["damage"] for wound in each["wounds"])
                for each in hurts.get(stored["id"], ())
            }
            assert (name, wounds, stored["status"] == "dead") == (name, +body.wounds, body.dead)


def wear(arm, damage, how):
    excess = max(0, damage - arm.points)
    arm.points = max(0, arm.points - {"1": min(1, excess), "x": excess, "a": damage}[how])

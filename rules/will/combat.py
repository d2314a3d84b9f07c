"""Combat in pulses of 18 strike ranks (SR). A blow is a task, opposed by a parry."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import count
from typing import Annotated, Self

from pydantic import Field, NonNegativeInt

from rules import tags
from rules.d100.check import Term
from rules.dice import Formula
from rules.errors import Refusal
from rules.model import Frozen, Name, Record
from rules.names import fold
from rules.rounding import divided_up
from rules.sheets.sheet import Sheet
from rules.tags import Tag
from rules.will.arms import PULSE, KeptArms, SheetArms
from rules.will.difficulty import Stance
from rules.will.options import Options
from rules.will.planes import Place
from rules.will.scales import Scale
from rules.will.skills import Skill
from rules.will.tasks import TaskRoll

PUSH = 50
DIFFICULTY = {Scale.PERCENT: 100, Scale.POINTS: 3}
MAX_FIGHTERS = 60

Steps = Annotated[int, Field(ge=0, lt=PULSE)]


class Side(StrEnum):
    """Whom a fighter stands with."""

    PARTY = "party"
    FOES = "foes"


PUSH_TERM, PARRY_TERM = "push", "parry"
"""The labels of the terms of a blow that depend on its defender."""


class Tactics(Frozen):
    """A fighter's standing declaration. Push is in percent on either scale."""

    push: NonNegativeInt = PUSH
    stance: Stance = Stance.FLAT
    rush_in: Steps = 0
    rush_blow: Steps = 0
    delay: Steps = 0
    focus: Steps = 0

    def __str__(self) -> str:
        steps = {
            "rushing in": self.rush_in,
            "rushing the blow": self.rush_blow,
            "delaying": self.delay,
            "focusing": self.focus,
        }
        parts = [f"{name} {taken}" for name, taken in steps.items() if taken]
        parts += [] if self.stance is Stance.FLAT else [self.stance]
        parts += [] if self.push == PUSH else [f"push {self.push}" if self.push else "in panic"]
        return ", ".join(parts)


class Fighter(Frozen):
    """A character, or someone whom the GM made up for this fight."""

    name: Name
    side: Side
    character: int | None = None
    attack: Skill
    parry: Skill
    will: NonNegativeInt = 0
    """The Will of a fighter who is no character."""
    strike_rank: int = Field(ge=1, le=PULSE)
    head_start: Steps = 0
    weapon: Formula | None = None
    iron: bool = False
    armour: NonNegativeInt = 0
    hit_points: int = Field(ge=1)
    damage: NonNegativeInt = 0
    withdrawn: bool = False
    from_sheet: SheetArms = SheetArms()
    """What a character's sheet said when their arms were last settled."""

    tactics: Tactics = Field(default_factory=Tactics)
    target: int | None = None
    engaged: bool = False
    """Whether they have closed the distance."""
    next_rank: int | None = None
    pending: int = 0
    """What the timing of their next blow adds to it, in percent."""

    @property
    def standing(self) -> bool:
        return self.damage < self.hit_points and not self.withdrawn

    def following(self, sheet: Sheet) -> Self:
        """Take in every edit of their sheet since their arms were last settled."""
        attack, parry = self.from_sheet.still_held(sheet, self.attack.name, self.parry.name)
        return self.but(
            attack=self.attack.but(name=attack),
            parry=self.parry.but(name=parry),
            **self.from_sheet.updates(sheet, attack),
        )

    def kept_arms(self) -> KeptArms:
        attack, parry = (
            each.name if each.value is None else str(each.value)
            for each in (self.attack, self.parry)
        )
        kept = self.model_dump(include={"strike_rank", "weapon", "armour", "iron", "from_sheet"})
        return KeptArms(id=self.character or 0, attack=attack, parry=parry, **kept)


class Fight(Record, stored_as="will.fight"):
    """A fight. Fighters are known by their place in the list, and pulse 0 is before it begins."""

    channel: int
    card: int = 0
    place: Place = Field(default_factory=Place)
    scale: Scale = Scale.PERCENT
    hazards: NonNegativeInt = 0
    distance: Steps = 0
    fighters: tuple[Fighter, ...] = Field(default=(), max_length=MAX_FIGHTERS)
    pulse: NonNegativeInt = 0
    rank: NonNegativeInt = 0
    due: tuple[int, ...] = ()
    """Who has yet to strike on this SR. Equal SR are simultaneous, so the fallen stay in it."""
    over: bool = False

    def tags(self) -> Iterable[Tag]:
        return () if self.over else (tags.channel(self.channel),)

    def changed(self, who: int, **changes: object) -> Self:
        fighters = list(self.fighters)
        fighters[who] = fighters[who].but(**changes)
        return self.but(fighters=tuple(fighters))

    def standing(self, side: Side | None = None) -> list[int]:
        return [i for i, f in enumerate(self.fighters) if f.standing and side in (None, f.side)]

    def enemies(self, who: int) -> list[int]:
        side = self.fighters[who].side
        return [each for each in self.standing() if self.fighters[each].side is not side]

    def target_of(self, who: int) -> int | None:
        """Find a fighter's target: their choice while it stands, or else share out the enemies."""
        fighter, enemies = self.fighters[who], self.enemies(who)
        if fighter.target in enemies or not enemies:
            return fighter.target
        allies = [i for i, each in enumerate(self.fighters) if each.side is fighter.side]
        return enemies[allies.index(who) % len(enemies)]

    @property
    def decided(self) -> bool:
        return bool(self.pulse) and not self.due and not all(map(self.standing, Side))

    @property
    def difficulty(self) -> int:
        return DIFFICULTY[self.scale] + self.hazards + self.place.added(self.scale)


def usual_hit_points(sheet: Sheet) -> int:
    return max(1, divided_up(sheet.value("CON") + sheet.value("SIZ"), 2))


def check_tactics(fight: Fight, fighter: Fighter, tactics: Tactics) -> None:
    if fighter.strike_rank - tactics.rush_blow + tactics.delay + tactics.focus > PULSE:
        raise Refusal(f"That blow would take more than a pulse's {PULSE} SR. Take fewer steps.")
    if tactics.rush_in > fight.distance:
        raise Refusal(f"The sides start {fight.distance} SR apart, so that is the most to rush in.")


def schedule(fight: Fight, who: int) -> Fight:
    """Time a fighter's next blow from the present SR, by what both sides have declared."""
    fighter, own = fight.fighters[who], fight.fighters[who].tactics
    facing = [fight.fighters[i].tactics for i in fight.enemies(who) if fight.target_of(i) == who]
    delayed = max((each.delay for each in facing), default=0)
    wait = min(PULSE, fighter.strike_rank - own.rush_blow + own.focus + own.delay + delayed)
    wait = max(1, wait)
    pending = 5 * own.focus - 10 * own.rush_blow - 15 * own.delay - 5 * delayed
    if not fighter.engaged:
        rushed = max((each.rush_in for each in facing), default=0)
        wait += max(0, fight.distance - own.rush_in - rushed) - fighter.head_start
        pending += 10 * rushed
    rank = fight.rank + max(1, wait)
    next_rank = rank if rank <= PULSE else None
    target = fight.target_of(who)
    return fight.changed(who, next_rank=next_rank, pending=pending, engaged=True, target=target)


def begin_pulse(fight: Fight) -> Fight:
    """Start a new pulse. Unused SR do not carry over."""
    fight = fight.but(pulse=fight.pulse + 1, rank=0)
    for who in fight.standing():
        fight = schedule(fight, who)
    return advance(fight)


def advance(fight: Fight) -> Fight:
    """Move to the next SR on which somebody strikes. If nobody is then due, the pulse is over."""
    if fight.due or fight.decided:
        return fight
    coming = {i: rank for i in fight.standing() if (rank := fight.fighters[i].next_rank)}
    rank = min(coming.values(), default=PULSE)
    return fight.but(rank=rank, due=tuple(who for who in coming if coming[who] == rank))


def joined(fight: Fight, newcomers: Sequence[Fighter]) -> Fight:
    """Add fighters, numbering any who share a name. In mid-pulse they start from the present SR."""
    for fighter in newcomers:
        taken = {fold(each.name) for each in fight.fighters}
        numbered = (f"{fighter.name[:70]} {number}" for number in count(1))
        if len(newcomers) > 1 or fold(fighter.name) in taken:
            fighter = fighter.but(name=next(name for name in numbered if fold(name) not in taken))
        fight = fight.but(fighters=(*fight.fighters, fighter))
        if fight.due:
            fight = schedule(fight, len(fight.fighters) - 1)
    return fight


def adjusted(fight: Fight, who: int, **changes: object) -> Fight:
    """Change a fighter other than by a blow. One who is taken out of the fight loses their turn."""
    stood, fight = fight.fighters[who].standing, fight.changed(who, **changes)
    if not fight.due or stood == fight.fighters[who].standing:
        return fight
    if not stood:
        return fight if who in fight.due else schedule(fight, who)
    due = tuple(each for each in fight.due if each != who and fight.enemies(each))
    return advance(fight.but(due=due))


def blow(
    fight: Fight,
    who: int,
    target: int,
    attack: Sequence[Term],
    parry: Sequence[Term],
    options: Options,
) -> TaskRoll:
    """Set up a blow. `attack` and `parry` start with the skill, and the higher push helps both."""
    attacker, defender, scale = fight.fighters[who], fight.fighters[target], fight.scale
    pushes = [scale.of_percent(each.tactics.push) for each in (attacker, defender)]
    if options.capped_push:
        pushes = [min(pushes[0], attack[0].value), min(pushes[1], parry[0].value)]
    others = (
        Term(label=PUSH_TERM, value=max(pushes)),
        Term(label="timing", value=scale.of_percent(attacker.pending)),
        Term(label=PARRY_TERM, value=-sum(term.value for term in parry)),
    )
    return TaskRoll(
        terms=(*attack, *(term for term in others if term.value)),
        difficulty=fight.difficulty,
        options=options.but(setbacks=False),
        scale=scale,
        stance=attacker.tactics.stance,
        tool=attacker.weapon,
        armour=defender.armour,
    )


def wound(net: int, attacker: Fighter, *, fey: bool) -> int:
    """Work out a blow's damage. Iron does double to the attuned fey, after armour."""
    return 2 * net if fey and attacker.iron else net


def struck(fight: Fight, who: int, target: int, damage: int) -> Fight:
    """Apply a blow, time the next, and move on if it was the last of this SR."""
    fight = fight.changed(target, damage=fight.fighters[target].damage + damage)
    fight = fight.changed(who, target=target).but(due=tuple(i for i in fight.due if i != who))
    return advance(schedule(fight, who))

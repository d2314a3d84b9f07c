"""Tasks: a total each round, turned into effect, and effect into progress."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Self

from pydantic import Field, NonNegativeInt

from rules.d100.check import Term
from rules.dice import Dice, Formula, Rolled, parse
from rules.errors import Refusal
from rules.model import Frozen
from rules.rounding import divided_up
from rules.will.difficulty import LEVEL_DIE, Stance, chance_over, dice_for
from rules.will.options import Options
from rules.will.planes import Place
from rules.will.scales import POINT, Scale
from rules.will.skills import Skill

MAX_DIFFICULTY = 1_000
MAX_LEVEL = 50
MAX_GOAL = 100_000
_CRITICAL_DIE = 20

Amount = Annotated[int, Field(ge=-9_999, le=9_999)]


class Omen(StrEnum):
    """What a roll shows besides its effect. The GM says what comes of it."""

    FUMBLE = "fumble"
    BLUNDER = "blunder"
    CRITICAL = "critical"


@dataclass(frozen=True)
class TaskResult:
    """One round's roll. `effect` has a conditional tool's dice in it, and `net` armour too."""

    faces: tuple[int, ...]
    tool: Rolled | None
    total: int
    effect: int
    net: int
    omens: tuple[Omen, ...]


@dataclass(frozen=True)
class TaskRoll:
    """All that goes into one roll. `terms` are the skill and whatever adds to or opposes it."""

    terms: tuple[Term, ...]
    difficulty: int
    options: Options
    scale: Scale = Scale.PERCENT
    stance: Stance = Stance.FLAT
    tool: Formula | None = None
    """The dice of a conditional tool, such as a weapon."""
    armour: int = 0

    @property
    def dice(self) -> tuple[int, ...]:
        return dice_for(self.difficulty, self.scale, self.stance, self.options)

    @property
    def subtracted(self) -> int:
        return self.difficulty * (LEVEL_DIE if self.scale is Scale.POINTS else 1)

    @property
    def constant(self) -> int:
        return sum(term.value for term in self.terms) - self.subtracted

    @property
    def chance(self) -> Fraction:
        """Give the chance of a positive total, without the tool."""
        return chance_over(self.dice, -self.constant)

    def roll(self, dice: Dice) -> TaskResult:
        faces = tuple(dice.die(sides) for sides in self.dice)
        total, tool = self.constant + sum(faces), None
        if self.tool and (total > 0 or self.scale is Scale.POINTS):
            tool = parse(self.tool).roll(dice)
        if self.scale is Scale.POINTS:
            total = effect = total + (tool.total if tool else 0)
        elif total > 0:
            effect = max(0, divided_up(total, POINT) + (tool.total if tool else 0))
        else:
            effect = -divided_up(-total, POINT)
        if effect < 0 and not self.options.setbacks:
            effect = 0
        net = max(0, effect - self.armour) if effect > 0 else effect
        return TaskResult(faces, tool, total, effect, net, self._omens(faces, total))

    def _omens(self, faces: tuple[int, ...], total: int) -> tuple[Omen, ...]:
        if self.scale is Scale.POINTS:
            low, on_d20 = sum(faces) == len(faces), False
        else:
            low = sum(faces) <= divided_up(self.difficulty, 20)
            on_d20 = self.difficulty == _CRITICAL_DIE and self.stance is not Stance.FLAT
        shown = {
            Omen.FUMBLE: self.options.fumbles and faces and low and total < 0,
            Omen.BLUNDER: on_d20 and sum(faces) == 1,
            Omen.CRITICAL: on_d20 and sum(faces) == _CRITICAL_DIE,
        }
        return tuple(omen for omen in Omen if shown[omen])


class TaskEnding(StrEnum):
    """How a task came to a stop."""

    DONE = "done"
    FAILED = "failed"
    GIVEN_UP = "given up"


class Progress(Frozen):
    """A task's progress. With no goal, it goes on for as long as its upkeep is met."""

    goal: int | None = Field(default=None, ge=1, le=MAX_GOAL)
    upkeep: NonNegativeInt = 0
    points: int = Field(default=0, ge=0, le=10**9)
    rounds: NonNegativeInt = 0
    ending: TaskEnding | None = None

    def after(self, net: int) -> Self:
        """Add a round's effect, after armour, to the progress."""
        points, ending = self.points + net - self.upkeep, None
        if points < 0 and self.upkeep:
            ending = TaskEnding.FAILED
        elif self.goal is not None and points >= self.goal:
            ending = TaskEnding.DONE
        return self.but(points=max(0, points), rounds=self.rounds + 1, ending=ending)


class Task(Frozen):
    """Something that is worked at, round by round. `tools` are the cumulative ones."""

    skill: Skill
    character: int | None = None
    base: int = Field(ge=0, le=MAX_DIFFICULTY)
    hazards: int = Field(default=0, ge=0, le=MAX_DIFFICULTY)
    place: Place = Field(default_factory=Place)
    scale: Scale = Scale.PERCENT
    stance: Stance = Stance.FLAT
    tools: Amount = 0
    tool: Formula | None = None
    modifier: Amount = 0
    push: NonNegativeInt = 0
    opposing: Amount = 0
    armour: NonNegativeInt = 0
    progress: Progress = Field(default_factory=Progress)
    hidden: bool = False
    """Whether its numbers are the GM's secret."""

    @property
    def difficulty(self) -> int:
        return self.base + self.hazards + self.place.added(self.scale)

    def check(self, options: Options) -> None:
        if self.scale is Scale.POINTS and self.base + self.hazards > MAX_LEVEL:
            raise Refusal(f"On the point scale a difficulty is a level, of {MAX_LEVEL} at most.")
        if self.push and not options.pushed_tasks:
            raise Refusal(
                "Only combat can be pushed here.", if_gm="The GM's /will options changes that."
            )

    def trial(self, own: Sequence[Term], options: Options) -> TaskRoll:
        """Set up the task's next roll. `own` is what the doer brings, starting with the skill."""
        others = {
            "tools": self.tools,
            "modifier": self.modifier,
            "push": min(self.push, own[0].value) if options.capped_push else self.push,
            "opposing": -self.opposing,
        }
        terms = (*own, *(Term(label=k, value=value) for k, value in others.items() if value))
        return TaskRoll(
            terms, self.difficulty, options, self.scale, self.stance, self.tool, self.armour
        )

"""Putting a task's roll, or a blow's, into words."""

from rules.d100.check import summed
from rules.will.combat import PARRY_TERM, PUSH_TERM
from rules.will.difficulty import spelt
from rules.will.scales import POINT, Scale
from rules.will.tasks import Omen, TaskResult, TaskRoll
from rules.words import number

_FACES_SHOWN = 9


def working(trial: TaskRoll, result: TaskResult) -> str:
    """Write a roll's sum: `Climb 60 + 1D20 [12] − 20 = 52; ÷ 5 = 11; − 2 armour = 9`."""
    text = summed(trial.terms) + _dice(trial, result)
    tool = f" + {trial.tool} {result.tool.working}" if result.tool else ""
    if trial.scale is Scale.POINTS:
        text += f"{tool} = {number(result.total)}"
    else:
        text += f" = {number(result.total)}"
        text += f"; ÷ {POINT}{tool} = {number(result.effect)}" if result.effect else ""
    if result.net != result.effect:
        text += f"; − {trial.armour} armour = {result.net}"
    return text


def omens(result: TaskResult, *, veiled: bool) -> list[str]:
    severity = "" if veiled else f" of severity {-result.total}"
    told = {
        Omen.FUMBLE: f"A fumble{severity}!",
        Omen.BLUNDER: "A blunder!",
        Omen.CRITICAL: "A critical!",
    }
    return [f"{told[omen]} What comes of it is narrated." for omen in result.omens]


def own_part(trial: TaskRoll, result: TaskResult) -> str:
    """Write the attacker's side of a blow's sum, with no total, since the parry is secret."""
    terms = [term for term in trial.terms if term.label not in (PARRY_TERM, PUSH_TERM)]
    return f"{summed(terms)}{_dice(trial, result)} + push − parry"


def _dice(trial: TaskRoll, result: TaskResult) -> str:
    faces = list(result.faces) if len(result.faces) <= _FACES_SHOWN else [sum(result.faces)]
    return f" + {spelt(trial.dice)} {faces} − {trial.subtracted}" if faces else ""

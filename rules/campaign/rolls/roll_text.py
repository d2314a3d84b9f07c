"""A D100 roll in words."""

from rules.campaign.core import Act
from rules.d100.check import Check
from rules.d100.levels import Level, Verdict
from rules.events import Tone, Topic

_TONES = {
    Level.CRITICAL: Tone.TRIUMPH,
    Level.SPECIAL: Tone.GOOD,
    Level.SUCCESS: Tone.GOOD,
    Level.FAILURE: Tone.BAD,
    Level.FUMBLE: Tone.DISASTER,
}


def tell_side(act: Act, check: Check, index: int) -> None:
    """One side's die, level and sum. Of a hidden side, the channel learns just the level."""
    side, level = check.sides[index], check.level(index)
    who = ", ".join(filter(None, (side.name, side.ability)))
    result = f"{who}: {side.die} → {level}" if who else f"{side.die} → {level}"
    working = side.working
    if check.opposed and check.chance(index) != side.chance:
        # The excess is the other side's number, less 100.
        secret_excess = check.sides[1 - index].hidden and not side.hidden
        working += ", less any excess" if secret_excess else f", judged at {check.chance(index)}"
    tone = None if index or side.hidden else _TONES[level]
    seen = f"{who}: {level}" if who else str(level)
    act.say_roll(result, working, hidden=side.hidden, tone=tone, seen=seen)


def verdict(check: Check) -> str:
    """Who has won an opposed roll."""
    match check.verdict():
        case Verdict.WIN:
            return f"{check.sides[0].name or 'The roller'} wins"
        case Verdict.LOSS:
            return f"{check.sides[1].name} wins"
        case Verdict.TIE:
            return "It is a tie"
    return "Nobody wins"


def tell_verdict(act: Act, check: Check) -> None:
    tone = {Verdict.WIN: Tone.GOOD, Verdict.LOSS: Tone.BAD}.get(check.verdict())
    act.say(f"{verdict(check)}.", Topic.ROLL, tone=tone)

"""How far a rune lets a skill go."""

from rules.will.oppositions import CONTROL, Rune
from rules.will.options import LimitMethod, Options
from rules.will.planes import Plane
from rules.will.runes import Runes
from rules.will.scales import Scale


def control_rune(runes: Runes) -> Rune:
    """Find the highest of Mastery, Fate and Luck. Between equals, the one with more factors."""
    return max(CONTROL, key=lambda rune: (runes[rune].potential, runes[rune].factor))


def skill_limit(runes: Runes, rune: Rune, presence: int, options: Options, scale: Scale) -> int:
    """Work out the limit of the skills that `rune` governs, given the presence in it."""
    if runes[rune].severed:
        return 0
    base, control = runes[rune].potential, runes[control_rune(runes)].potential
    if options.limit_method is LimitMethod.HIGHER:
        base = max(base, control)
    elif options.limit_method is not LimitMethod.BASIC:
        base += control
    if scale is Scale.POINTS:
        return max(0, base + 2 * runes[rune].factor + presence // 50)
    return max(
        0, (5 if options.low_limits else 10) * base + 20 * runes[rune].factor + presence // 10
    )


def control_bonus(runes: Runes, plane: Plane, options: Options) -> int:
    """Work out the points that sum-plus adds to every result."""
    reaches = plane is Plane.MUNDANE or (plane is Plane.GRAY_ZONE and options.gray_sum_plus)
    if options.limit_method is not LimitMethod.SUM_PLUS or not reaches:
        return 0
    return max(0, runes[control_rune(runes)].factor)

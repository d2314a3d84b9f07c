"""Life and resolve: losing MP and DP, and the Wounds and Despair of those who are ejected."""

from dataclasses import dataclass

from rules.d100.levels import Level
from rules.dice import Dice
from rules.heroquest.quest import Quester, Standing
from rules.heroquest.trouble_kinds import TroubleKind
from rules.names import fold
from rules.sheets.abilities import Ability, Kind
from rules.sheets.sheet import Sheet, Vital
from rules.words import count

TABLE_NAME = {Vital.MP: "Wound", Vital.DP: "Despair"}

_STRICKEN = ("STR", "CON", "DEX", "SIZ", "INT", "CHA")
_FATES = (
    (TroubleKind.DISASTER, "disaster or failed crops"),
    (TroubleKind.RAIDS, "raids"),
    (TroubleKind.SPIRITS, "bad spirits"),
    (TroubleKind.SILENCE, "the failing of one god's magic"),
    (TroubleKind.CHAOS, "an attack by Chaos"),
    (TroubleKind.CHAOS, "an attack by Chaos"),
)
_PERCENT_LOST = 20


def left(sheet: Sheet, quester: Quester | None, vital: Vital) -> int:
    """Count the MP, temporary ones included, or the DP that a character has left."""
    return sheet.current(vital) + (quester.temporary_mp if quester and vital is Vital.MP else 0)


def lose(sheet: Sheet, temporary_mp: int, vital: Vital, points: int) -> tuple[Sheet, int, int]:
    """Take a loss, temporary MP first. Return the sheet, those MP, and how far below 0 it went."""
    absorbed = min(points, temporary_mp) if vital is Vital.MP else 0
    remaining = sheet.current(vital) - (points - absorbed)
    return sheet.with_current(vital, remaining), temporary_mp - absorbed, max(0, -remaining)


def hurt(
    sheet: Sheet, quester: Quester | None, vital: Vital, points: int
) -> tuple[Sheet, Quester | None]:
    """Take a loss off a character. A quester's MP below zero add up until they have some."""
    after, temporary, below = lose(sheet, quester.temporary_mp if quester else 0, vital, points)
    if quester is None:
        return after, None
    sunk = 0 if left(sheet, quester, Vital.MP) else quester.mp_below_zero
    return after, quester.but(
        temporary_mp=temporary, mp_below_zero=sunk + below * (vital is Vital.MP)
    )


def at_zero(sheet: Sheet, quester: Quester) -> Vital | None:
    """Say which of MP and DP calls for a roll at zero, if either does. MP come first."""
    return next((each for each in Vital if not left(sheet, quester, each)), None)


def revived(sheet: Sheet, *vitals: Vital) -> Sheet:
    """Give a sheet at least 1 point of each."""
    for vital in vitals:
        sheet = sheet.with_current(vital, max(1, sheet.current(vital)))
    return sheet


def rolled_at_zero(sheet: Sheet, quester: Quester, vital: Vital) -> str:
    """Name the ability that is rolled at zero: POW, or the Passion that drives the quester."""
    if vital is Vital.MP:
        return "POW"
    strongest = highest(sheet, Kind.PASSION)
    return quester.passion or (strongest.name if strongest else "Passion")


def standing_after(level: Level, vital: Vital) -> Standing:
    """Look up what the roll at zero MP or DP leaves a quester able to do."""
    return {
        Level.CRITICAL: Standing.ACTIVE,
        Level.SUCCESS: Standing.HELPLESS if vital is Vital.MP else Standing.AIMLESS,
        Level.FAILURE: Standing.EJECTED,
        Level.FUMBLE: Standing.GONE,
    }[level.in_tables]


def highest(sheet: Sheet, kind: Kind) -> Ability | None:
    """Find a sheet's highest ability of a kind. Between equals, it is the first by name."""
    return min(sheet.abilities(kind), key=lambda each: (-each.value, fold(each.name)), default=None)


@dataclass(frozen=True)
class Harm:
    """A rolled Wound or Despair. A `fate` falls on the community; a `geas` is the GM's to word."""

    die: int
    sheet: Sheet
    text: str
    fate: TroubleKind | None = None
    geas: bool = False


def roll_harm(sheet: Sheet, vital: Vital, dice: Dice) -> Harm:
    """Roll a Wound for MP, or a Despair for DP."""
    die, wound = dice.die(20), vital is Vital.MP
    if die <= 8:
        kind_of_fate, fate = _FATES[dice.die(6) - 1]
        return Harm(die, sheet, f"the community suffers {fate}", kind_of_fate)
    if die <= 10:
        lost = _lower(sheet, sheet.ability("POW" if wound else "CHA"), dice.die(6))
    elif die <= 12:
        lost = _drain(sheet, dice) if wound else _lower(sheet, sheet.ability("INT"), dice.die(6))
    elif die <= 14:
        lost = _strike(sheet, dice) if wound else _drain(sheet, dice)
    elif die <= 18:
        kind = Kind.PASSION if die <= 16 else Kind.RUNE
        lost = _lower(sheet, highest(sheet, kind), _PERCENT_LOST)
    else:
        return Harm(die, sheet, "a cult geas", geas=True)
    return Harm(die, *lost)


def _lower(sheet: Sheet, ability: Ability | None, amount: int) -> tuple[Sheet, str]:
    if ability is None:
        return sheet, "they have no Passion to lose"
    sheet = sheet.lowered(ability, amount)
    return sheet, f"{ability.name} {ability.value} → {sheet.value(ability.name)}"


def _strike(sheet: Sheet, dice: Dice) -> tuple[Sheet, str]:
    amount = dice.die(3)
    return _lower(sheet, sheet.ability(_STRICKEN[dice.die(6) - 1]), amount)


def _drain(sheet: Sheet, dice: Dice) -> tuple[Sheet, str]:
    most = max(0, sheet.max_rune_points - dice.die(6))
    drained = sheet.but(max_rune_points=most, rune_points=min(most, sheet.rune_points))
    return drained, f"Rune magic {sheet.max_rune_points} → {count(most, 'point')}"

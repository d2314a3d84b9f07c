"""Weapons: a sheet's lines, and the table that gives whatever a line leaves out."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules.dice import Formula
from rules.model import Frozen, Name
from rules.sheets import spoken
from rules.sheets.body import NO_BONUS, Body, HitPoints, Points

MAX_WEAPONS = 50


class DamageType(StrEnum):
    """What a special success does."""

    IMPALING = "impaling"
    SLASHING = "slashing"
    CRUSHING = "crushing"


class Use(StrEnum):
    """How a weapon strikes. Thrown, it adds half of the damage bonus; shot, none."""

    MELEE = "melee"
    THROWN = "thrown"
    SHOT = "shot"


class WeaponLine(Frozen):
    """A weapon as a sheet prints it. Where a value is None, the rules give it."""

    name: Name
    skill: Name | None = None
    """The skill that it goes with, if that is not called as the weapon is."""
    chance: Points | None = None
    """The chance before gifts. It moves with the skill, and if None it is the skill's."""
    damage: Formula | None = None
    """The weapon's own damage, without the damage bonus."""
    adds_bonus: bool = True
    """False if the sheet's line has no damage bonus in its sum, though the wielder has one."""
    type: DamageType | None = None
    use: Use | None = None
    strike_rank: Points | None = None
    """The total strike rank, with the ranks for DEX and SIZ."""
    hit_points: HitPoints | None = None


class Weapon(NamedTuple):
    """An undamaged weapon in somebody's hand, with every value known."""

    name: str
    skill: str
    """What earns the experience check. `Sheet.raised` on it raises `chance` too."""
    chance: int
    damage: str | None
    """The weapon's own dice, or None if neither the sheet nor the table gives them."""
    bonus: str
    """The whole damage bonus, or `NO_BONUS`. For a thrown weapon, the roll of it is halved."""
    type: DamageType
    use: Use
    strike_rank: int
    hit_points: int | None
    """Its hit points, or None for what can't be struck, as a sling can't."""

    @property
    def full_damage(self) -> str:
        """The weapon's dice and the damage bonus, as one formula for a sheet to show."""
        if self.damage is None or self.bonus == NO_BONUS:
            return self.damage or ""
        bonus = self.bonus if self.bonus.startswith("−") else f"+{self.bonus}"
        return f"{self.damage}{bonus}{'/2' * (self.use is Use.THROWN)}"


class Usual(NamedTuple):
    """A row of the table. `rank` is the weapon's own, which a missile doesn't have."""

    damage: str | None
    type: DamageType
    rank: int
    hit_points: int | None
    use: Use = Use.MELEE


TABLE = {
    "Broadsword": Usual("1D8+1", DamageType.SLASHING, 2, 12),
    "Dagger": Usual("1D4+2", DamageType.SLASHING, 4, 6),
    "1H Battle Axe": Usual("1D8+2", DamageType.SLASHING, 3, 8),
    "Greatsword": Usual("2D8", DamageType.SLASHING, 1, 12),
    "1H Short Spear": Usual("1D6+1", DamageType.IMPALING, 2, 10),
    "2H Long Spear": Usual("1D10+1", DamageType.IMPALING, 0, 10),
    "Heavy Mace": Usual("1D8+2", DamageType.CRUSHING, 3, 10),
    "Fist": Usual("1D3", DamageType.CRUSHING, 4, None),
    "Javelin": Usual("1D10", DamageType.IMPALING, 0, 8, Use.THROWN),
    "Composite Bow": Usual("1D8+1", DamageType.IMPALING, 0, 7, Use.SHOT),
    "Sling": Usual("1D8", DamageType.CRUSHING, 0, None, Use.SHOT),
    "Small Shield": Usual("1D3", DamageType.CRUSHING, 3, 8),
    "Medium Shield": Usual("1D4", DamageType.CRUSHING, 3, 12),
    "Large Shield": Usual("1D6", DamageType.CRUSHING, 3, 16),
}
"""The usual values of each weapon. A fist has the hit points of its arm."""
OTHER = Usual(None, DamageType.SLASHING, 3, 8)
_USED_OTHERWISE = {
    ("Javelin", Use.MELEE): Usual("1D6", DamageType.IMPALING, 2, 8),
    ("Dagger", Use.THROWN): Usual("1D4", DamageType.IMPALING, 0, 6, Use.THROWN),
}
_KINDS = {
    DamageType.CRUSHING: spoken.words("mace maul hammer club staff stave shield"),
    DamageType.IMPALING: spoken.words("spear pike lance bow crossbow arbalest"),
}

_USES = {
    Use.MELEE: frozenset({"melee"}),
    Use.THROWN: frozenset({"thrown", "javelin", "dart", "rock"}),
    Use.SHOT: frozenset({"bow", "crossbow", "sling", "arbalest", "blowgun"}),
}
_MANNERS = frozenset({"melee", "thrown", "missile", "ranged"})
_THROWABLE = spoken.words("dagger knife axe spear hammer club")
_NOUNS = spoken.words(
    "sword axe spear mace hammer maul club flail staff dagger knife sickle scythe kopis rapier "
    "scimitar rhomphaia pike lance trident halberd whip lasso shield javelin dart bow crossbow "
    "sling arbalest blowgun fist kick grapple butt bite claw gore sting trample peck hoof"
)


def is_weapon(name: str) -> bool:
    """Whether a name has a weapon's in it, and is not a craft, a lore or the like."""
    said = spoken.words(name)
    return bool(said & _NOUNS) and not said & {"craft", "lore", "dance", "dancing", "play", "sing"}


def plain_name(name: str) -> str:
    """Strip a weapon's name of how it is used: `Javelin (thrown)` becomes `javelin`."""
    return " ".join(sorted(spoken.words(name) - _MANNERS))


@lru_cache(maxsize=1024)
def row_for(name: str) -> str | None:
    """Find the table's name for a weapon, however the sheet spells it: `Iron broadsword`, say."""
    said = spoken.words(name)
    fitting = (row for row in TABLE if spoken.words(row) - spoken.HANDS <= said)
    return next((row for row in fitting if not spoken.words(row) | said >= spoken.HANDS), None)


def use_of(name: str) -> Use:
    """Tell how a weapon is used from its name."""
    return next((use for use, signs in _USES.items() if signs & spoken.words(name)), Use.MELEE)


def manner_in(heading: str) -> Use | None:
    """Tell whether a heading is of melee weapons or of missiles, which `THROWN` stands for."""
    said = spoken.words(heading) & _MANNERS
    if "melee" in said:
        return Use.MELEE if len(said) == 1 else None
    return Use.THROWN if said else None


def use_under(heading: str, name: str) -> Use:
    """Tell a weapon's use under a heading such as `Ranged Attacks`. A sword is no missile."""
    own, manner, said = use_of(name), manner_in(heading), spoken.words(name)
    if said & _MANNERS or manner is None or own is Use.SHOT:
        return own
    if manner is Use.MELEE:
        return Use.MELEE if "javelin" in said else own
    if own is Use.THROWN or (said & _THROWABLE and not said & {"2h", "long", "great", "battle"}):
        return Use.THROWN
    return own if is_weapon(name) else Use.THROWN if "thrown" in spoken.words(heading) else Use.SHOT


def _of_its_kind(*called: str) -> Usual:
    """Guess the row of a weapon that the table lacks, from its own name or its skill's."""
    types = (each for name in called for each, kind in _KINDS.items() if kind & spoken.words(name))
    return OTHER._replace(type=next(types, OTHER.type))


def wielded(line: WeaponLine, skill: str, chance: int, body: Body) -> Weapon:
    """Fill in a line from the table, and from the body of whoever holds the weapon."""
    row = row_for(line.name) or row_for(skill)
    use = line.use or use_of(line.name)
    usual = _USED_OTHERWISE.get((row, use), TABLE[row]) if row else _of_its_kind(line.name, skill)
    rank = body.dex_rank
    if use is Use.MELEE:
        rank += body.siz_rank + (usual.rank if usual.use is Use.MELEE else OTHER.rank)
    hit_points = usual.hit_points
    if row == "Fist":
        arms = (each for each in body.locations if "arm" in spoken.words(each.name))
        hit_points = next(arms, body.locations[0]).hit_points or None
    return Weapon(
        line.name,
        skill,
        chance,
        line.damage or usual.damage,
        body.damage_bonus if line.adds_bonus and use is not Use.SHOT else NO_BONUS,
        line.type or usual.type,
        use,
        rank if line.strike_rank is None else line.strike_rank,
        line.hit_points or hit_points,
    )

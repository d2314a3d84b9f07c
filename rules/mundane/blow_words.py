"""Words a blow as a sentence of a round's passage, from the lines in `blow_words.toml`."""

import re
import tomllib
from enum import StrEnum
from functools import cache
from importlib.resources import files

from rules.mundane.foes import UNNAMED_WEAPON
from rules.sheets import weapons

_NOT_SPOKEN = re.compile(r"\b[12]H\b|\(.*?\)|[x×]?\b[0-9]+\b|[x×][0-9]+", re.IGNORECASE)


class Beat(StrEnum):
    """What came of a blow. Its value names its lines in the file."""

    CUT = "cut"
    STAB = "stab"
    CRUSH = "crush"
    MISSILE = "missile"
    MAUL = "maul"
    MIGHTY = "mighty"
    ARMOUR = "armour"
    PARRIED = "parried"
    TURNED = "turned"
    NOTCHED = "notched"
    REPAID = "repaid"
    DODGED = "dodged"
    GRAZE = "graze"


@cache
def lines(beat: Beat) -> tuple[str, ...]:
    return tuple(tomllib.loads((files(__package__) / "blow_words.toml").read_text("utf-8"))[beat])


def clause(beat: Beat, turn: int, **names: str) -> str:
    """Fill in one of a beat's lines, without a full stop. Each `turn` gives the next."""
    choices = lines(beat)
    return choices[turn % len(choices)].format(**names)


def in_a_sentence(weapon: str) -> str:
    """Write a weapon's name as prose does: `battle axe` for `1H Battle Axe`."""
    plain = " ".join(_NOT_SPOKEN.sub("", weapon).split()) or weapon
    return plain.lower() if weapons.is_weapon(plain) or plain == UNNAMED_WEAPON else plain

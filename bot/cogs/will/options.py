"""Defines the option types that the commands of Will and force share."""

from typing import Annotated, TypeAlias

from discord.app_commands import Range

from bot.options import OneOf, Suggested
from rules.will import difficulty, oppositions, planes
from rules.will.arms import PULSE

Rune: TypeAlias = Annotated[str, Suggested([*oppositions.Rune, *oppositions.BLENDS])]
Plane: TypeAlias = Annotated[planes.Plane, OneOf(planes.Plane)]
Depth: TypeAlias = Range[int, 0, planes.MAX_DEPTH]
Stance: TypeAlias = Annotated[difficulty.Stance, OneOf(difficulty.Stance)]
StrikeRank: TypeAlias = Range[int, 1, PULSE]
Steps: TypeAlias = Range[int, 0, PULSE - 1]

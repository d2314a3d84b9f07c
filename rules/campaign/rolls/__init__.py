"""D100 rolls in a campaign: working out the chance, the open roll, and what follows from it."""

from rules.campaign.rolls.attempts import Attempt, Points, add_boost
from rules.campaign.rolls.calls import call_for, oppose
from rules.campaign.rolls.open_roll import Consequence, RollStake, roll

__all__ = [
    "Attempt",
    "Consequence",
    "Points",
    "RollStake",
    "add_boost",
    "call_for",
    "oppose",
    "roll",
]

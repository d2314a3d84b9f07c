"""Defines the option types of `/herowars`."""

from typing import Annotated, TypeAlias

from discord.app_commands import Range

from bot.options import OneOf, Suggested
from rules.campaign.characters import lookup
from rules.campaign.herowars import attempts, current_contest, sheets
from rules.herowars import extended, ratings
from rules.model import NAME_LIMIT, TEXT_LIMIT

Rollable: TypeAlias = Annotated[
    str, Suggested(lambda given: attempts.rollable(given.character), NAME_LIMIT, takes_others=True)
]
"""A rating, or an ability of the command's `character`."""
Resistance: TypeAlias = Annotated[
    str, Suggested(lookup.visible_names(), 2 * NAME_LIMIT, takes_others=True)
]
Actor: TypeAlias = Annotated[str, Suggested(current_contest.actor_names())]
Contestant: TypeAlias = Annotated[str, Suggested(current_contest.contestant_names())]
Ally: TypeAlias = Annotated[str, Suggested(current_contest.ally_names())]
Kind: TypeAlias = Annotated[ratings.RatingKind, OneOf(ratings.RatingKind)]
Side: TypeAlias = Annotated[extended.Side, OneOf(extended.Side)]
Rank: TypeAlias = Range[int, 0, 100]
Levels: TypeAlias = Range[int, 1, ratings.MAX_RATING // 5]
Backers: TypeAlias = Annotated[
    str,
    Suggested(
        lambda given: sheets.backers(given.character), TEXT_LIMIT, takes_others=True, several=True
    ),
]

"""Defines the option types of `/cult`."""

from typing import Annotated, TypeAlias

from discord.app_commands import Range

from bot.options import OneOf, Suggested
from rules.campaign.cults import access, orders
from rules.cults.cult import Temperament
from rules.cults.holdings import MAX_PRICE
from rules.cults.orders import MAX_ACTIONS, MAX_ORDERS, Recurrence
from rules.cults.tables import SPECIALS
from rules.heroquest.support import Temple
from rules.model import NAME_LIMIT

_MOST_MEMBERS = 1_000_000

MyCult: TypeAlias = Annotated[str, Suggested(access.controlled_names())]
AnyCult: TypeAlias = Annotated[str, Suggested(access.cult_names())]
Myth: TypeAlias = Annotated[str, Suggested(orders.myth_names(), NAME_LIMIT, takes_others=True)]
Special: TypeAlias = Annotated[str, Suggested([each.value for each in SPECIALS])]
Rank: TypeAlias = Annotated[Temple, OneOf(Temple)]
Steward: TypeAlias = Annotated[Temperament, OneOf(Temperament)]
Stands: TypeAlias = Annotated[Recurrence, OneOf(Recurrence)]

Members: TypeAlias = Range[int, 0, _MOST_MEMBERS]
MembersChange: TypeAlias = Range[int, -_MOST_MEMBERS, _MOST_MEMBERS]
Funds: TypeAlias = Range[int, -MAX_PRICE, MAX_PRICE]
Pennies: TypeAlias = Range[int, 0, MAX_PRICE]
Mythic: TypeAlias = Range[int, -9_999, 9_999]
Times: TypeAlias = Range[int, 1, MAX_ACTIONS]
Place: TypeAlias = Range[int, 1, MAX_ORDERS]

"""What the GM stakes on a mission: a prize, a victim who loses it, and a line of news."""

import re

from rules import names
from rules.campaign.core import Act, PickList, TextBox
from rules.campaign.core.forms import Box
from rules.campaign.world import communities
from rules.cults.holdings import MAX_PRICE, Item
from rules.cults.ledger import Stock
from rules.cults.orders import Spoils
from rules.errors import Refusal
from rules.model import NAME_LIMIT, TEXT_LIMIT
from rules.words import whole_number

_EXAMPLES = "5,000 Funds; 20 members; 2 Mythic; or Iron Horn POW 4"
_STOCK = re.compile(r"([0-9][0-9, ]*?) *(funds|members?|mythic)", re.IGNORECASE)
_ITEM = re.compile(r"(.+?)[ ,(]+POW *([0-9]+)\)?", re.IGNORECASE)
_MOST = {"funds": MAX_PRICE, "members": 1_000_000, "mythic": 9_999}


def boxes(act: Act, spoils: Spoils | None) -> list[Box]:
    now = spoils or Spoils()
    victim, known = communities.find(act, now.victim), communities.living_names(act)
    amounts = (f"{amount:,} {name}" for name, amount in now.prize if amount)
    prize = str(now.item or next(amounts, ""))
    return [
        TextBox("Prize", _EXAMPLES, prize, NAME_LIMIT + 12, required=False),
        PickList.of_names(
            "Victim, who loses it", known, victim.name if victim else "", required=False
        ),
        TextBox("News, if it succeeds", "All will hear this", now.news, TEXT_LIMIT, required=False),
    ]


def read(act: Act, prize: str = "", victim: str = "", news: str = "") -> Spoils | None:
    """Read a mission's spoils from the GM's form."""
    spoils, prize = Spoils(news=names.tidy(news)), names.tidy(prize)
    if found := _STOCK.fullmatch(prize):
        what = next(name for name in _MOST if name.startswith(names.fold(found[2])))
        spoils = spoils.but(prize=Stock(**{what: whole_number(found[1], 1, _MOST[what])}))
    elif found := _ITEM.fullmatch(prize):
        spoils = spoils.but(item=Item(name=found[1], power=whole_number(found[2], 1, 9_999)))
    elif prize:
        raise Refusal(f"“{prize}” is no prize that I can read. Write one of these: {_EXAMPLES}.")
    if victim.strip():
        spoils = spoils.but(victim=communities.pick(act, victim).id)
    return None if spoils == Spoils() else spoils

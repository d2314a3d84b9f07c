"""Encodes a request in the 100 characters that a button, a menu option or a form can carry."""

import json
import re
from typing import NamedTuple
from zlib import crc32

from pydantic_core import to_json

from bot.cards.text import width
from rules.campaign.core import Offer
from rules.campaign.core.requests import Argument

BUTTON = r"g[0-9a-f]*:([0-9]*):([0-9]*):([\w.]+):(.*)"
MENU = r"m:[0-9]+"
_LIMIT = 100


class Address(NamedTuple):
    """Names a click's step and arguments, the campaign that offered it, and the page to show."""

    campaign: int | None
    page: int | None
    step: str
    args: list[Argument]


def form_mark(serial: int) -> str:
    """Make the part of a form's id that is new each time: phones show the text an id first had."""
    return f"{crc32(str(serial).encode()):x}"


def encode(
    offer: Offer, campaign: int | None, page: int | None = None, mark: str = ""
) -> str | None:
    """Write a request as an id, or return None if it won't fit."""
    args = to_json(offer.args).decode()[1:-1]
    text = f"g{mark}:{campaign or ''}:{'' if page is None else page}:{offer.step}:{args}"
    return text if width(text) <= _LIMIT else None


def decode(custom_id: str) -> Address | None:
    if not (found := re.fullmatch(BUTTON, custom_id)):
        return None
    campaign, page = (int(number) if number else None for number in found.group(1, 2))
    return Address(campaign, page, found[3], json.loads(f"[{found[4]}]"))

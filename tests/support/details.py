"""Reads what a card's Details button opens, without the click that would disturb a test."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

from bot import cards
from bot.cards import custom_ids, general, pages
from rules.campaign.core import Act, Caller, details
from rules.campaign.core.requests import revive
from rules.dice import Dice
from rules.errors import Refusal
from rules.store import campaigns


def is_button(item):
    return item.get("label") == details.LABEL and f":{details.show(0).name}:" in _address(item)


def _address(item):
    return item.get("custom_id") or item["value"]


def behind(card):
    """Run the button's own request, as a bystander or as the one to whom the card is private.

    The glossary is left out, as it tells nothing of what happened.
    """
    # On a crowded card, buttons spill into a menu.
    entries = (option for item in card.controls for option in item.get("options", ()))
    button = next(filter(is_button, (*card.controls, *entries)), None)
    if button is None:
        return ""
    address, message = custom_ids.decode(_address(button)), card.message._message
    reader = int(message.interaction_metadata["user"]["id"]) if card.private else 1
    with closing(sqlite3.connect(card.message._env.bot.campaigns.database.path)) as db:
        act = Act(db, Caller(user=reader, channel=message.channel_id), Dice(Random(0)))
        act.enter(campaigns.find(db, address.campaign))
        try:
            layout = cards.draw(revive(address.step, address.args).run(act))
        except Refusal:
            return ""
    fields = [each for each in layout.fields if each.heading != general.TERMS]
    parts = [
        part
        for page in pages.paginate(replace(layout, fields=fields))
        for part in (page.description, *(f"{name}\n{text}" for name, text, _ in page.fields))
    ]
    return "\n".join(filter(None, (layout.title, *parts, layout.footer)))

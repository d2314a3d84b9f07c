"""What the channels show of each live card, against a drawing of it made from scratch."""

import sqlite3
from contextlib import closing

import discord

from bot import cards
from bot.cards.message import compose
from rules.campaign.core import prompts
from rules.campaign.core.campaigns import unattended
from rules.campaign.core.cards import Card

_STATE = "SELECT count(*), (SELECT total(length(body)) FROM records) FROM journal"
"""A copy is drawn again only once this, or the copy itself, has changed."""


def stale(table):
    """Each copy that differs. A card is live while it waits, or its game goes on."""
    found = []
    with closing(sqlite3.connect(table.database)) as db:
        sql = "SELECT campaign, channel, message, card FROM posts WHERE card IS NOT NULL"
        acts, state = {}, db.execute(_STATE).fetchall()
        for campaign, channel, message, card_id in db.execute(sql).fetchall():
            posted = table.env.backend.messages.get(channel, {}).get(message)
            act = acts.get(campaign) or acts.setdefault(campaign, unattended(db, campaign))
            if posted is None or not act.in_campaign:
                continue
            shown = _read(posted.embeds[0], posted.components)
            if table.checked.get(message) == (state, shown):
                continue
            table.checked[message], card = (state, shown), act.find(Card, card_id)
            if card is None or card.secret:
                found.append(f"card {card_id} is gone, but shows {shown}")
            elif "Waiting for" in shown or _is_live(act, card):
                view = prompts.show(act, card, stored=True, forgiving=True)
                fresh = compose(cards.draw(view), campaign)
                if (
                    table.env.backend.channels[channel].type
                    == discord.ChannelType.private_thread.value
                ):
                    veiled = {user for user in fresh.mentioned if f"<@{user}>" not in str(shown)}
                    fresh = fresh.not_mentioning(veiled)
                drawn = _read(
                    fresh.embed.to_dict(), fresh.view.to_components() if fresh.view else []
                )
                found += [f"{shown}\nshould be\n{drawn}"] * (shown != drawn)
    return found


def _is_live(act, card):
    sql = "SELECT 1 FROM tags WHERE campaign = ? AND kind = 'prompt' AND tag = ?"
    waits = act.connection.execute(sql, (act.campaign.id, f"card:{card.id}")).fetchone()
    return waits or (card.panel and card.panel.goes_on(act))


def _read(embed, rows):
    controls = [item for row in rows for item in row["components"]]
    return [
        embed.get("title"),
        embed.get("description"),
        *(field[part] for field in embed.get("fields", ()) for part in ("name", "value")),
        *((item.get("label"), item["custom_id"]) for item in controls),
        *((each["label"], each["value"]) for item in controls for each in item.get("options", ())),
    ]
